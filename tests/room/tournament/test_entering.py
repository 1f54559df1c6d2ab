import pytest

from standpat.room.errors import RefusedError
from tests.support.tournament import Event, level


def test_it_needs_two_to_start(event):
    ann = event.hold(1, start=False)
    with pytest.raises(RefusedError, match="two players"):
        ann.send("start")
    event.join("Bob")
    assert not event.open.tables[0].table.in_play
    ann.send("start")
    assert event.table_of("Bob").in_play


def test_computers_fill_the_field_but_take_nobodys_place(event):
    ann = event.hold(3, players=5, computers=4)
    assert sorted(ann.column("computer").values()) == [False] * 3 + [True] * 2


def test_a_host_may_direct_without_playing(event):
    event.plan(player=None, computers=2)
    ann = event.visit("Ann")
    with pytest.raises(RefusedError, match="Nobody has entered"):
        ann.send("start")
    event.join("Bob")
    ann.send("start")
    assert (ann.you["host"], ann.you["entered"], ann.tournament["left"]) == (True, False, 3)


def test_nobody_enters_a_full_field_or_twice_or_by_a_taken_name(event):
    ann = event.hold(2, players=3, start=False)
    with pytest.raises(RefusedError, match="in this tournament"):
        event.visit("Cy").send("enter", name="bob")
    ann.send("enter", name="Annie")
    event.join("Cy")
    with pytest.raises(RefusedError, match="full"):
        event.join("Di")
    event.pages["Bob"].send("leave")
    event.join("Di")
    assert set(ann.standings) == {"Ann", "Cy", "Di"}


def test_seats_are_drawn_at_random(tmp_path):
    draws = []
    for seed in range(4):
        (folder := tmp_path / str(seed)).mkdir()
        event = Event(folder, seed)
        event.hold(7, table_size=4)
        draws.append(str(event.seating()))
        assert sorted(map(len, event.seating())) == [3, 4]
        event.room.store.close()
    assert len(set(draws)) == 4


def test_a_late_entry_has_a_full_stack_and_adds_to_the_prizes(event):
    ann = event.hold(2, late_levels=1)
    event.join("Cy")
    assert (ann.column("stack")["Cy"], sum(ann.tournament["prizes"])) == (1000, 300)
    event.fold_round("Ann")
    event.next_hand()
    assert len(event.table_of("Cy").state.hand.entrants) == 3
    ann.send("next_level", level=1, on_break=False)
    with pytest.raises(RefusedError, match="closed"):
        event.join("Di")


def test_entry_stays_open_through_the_break_after_its_last_level(event):
    levels = [level(10, break_after=5), level(20, break_after=5), level(40)]
    ann = event.hold(2, late_levels=1, levels=levels)
    ann.send("next_level", level=1, on_break=False)
    event.join("Cy")
    assert (ann.tournament["entry_open"], ann.column("stack")["Cy"]) == (True, 1000)
    ann.send("next_level", level=2, on_break=True)
    with pytest.raises(RefusedError, match="closed"):
        event.join("Di")
    ann.send("next_level", level=2, on_break=False)
    with pytest.raises(RefusedError, match="cannot be opened again"):
        ann.send("restructure", structure={"late_levels": 2})


def test_a_late_entry_opens_another_table_when_all_are_full(event):
    event.hold(4, table_size=4, late_levels=1)
    event.join("Ed")
    event.fold_round("Ann")
    event.next_hand()
    assert sorted(map(len, event.seating())) == [2, 3]
    assert all(table.in_play for table in event.tables)


def test_a_player_may_enter_again_as_often_as_the_host_allows(event):
    ann = event.hold(3, late_levels=1, re_entries=1)
    bob = event.pages["Bob"]
    event.knock_out("Ann", "Bob")
    assert (bob.you["place"], bob.you["can_enter"]) == (3, True)
    bob.send("enter")
    assert (bob.you["place"], ann.column("entries")["Bob"]) == (None, 2)
    assert (sum(ann.column("stack").values()), sum(ann.tournament["prizes"])) == (4000, 400)
    event.next_hand()
    event.knock_out("Ann", "Bob")
    assert not bob.you["can_enter"]
    with pytest.raises(RefusedError):
        bob.send("enter")


@pytest.mark.parametrize("answer", ["enter", "leave", None])
def test_nobody_wins_while_the_last_one_out_may_still_enter_again(event, answer):
    ann = event.hold(2, late_levels=1, re_entries=1)
    event.knock_out("Ann", "Bob")
    event.next_hand()
    assert (ann.tournament["stage"], ann.tournament["last_call_ms"] > 0) == ("playing", True)
    if answer:
        event.pages["Bob"].send(answer)
    else:
        event.wait(ann.tournament["last_call_ms"] / 1000 + 1)
    assert ann.tournament["stage"] == ("playing" if answer == "enter" else "finished")


@pytest.mark.parametrize("start", [False, True])
def test_someone_who_is_removed_cannot_come_back(event, start):
    ann = event.hold(3, start=start, late_levels=1, re_entries=1)
    ann.send("remove", name="Bob")
    assert event.pages["Bob"].heard[-1]["fatal"]
    with pytest.raises(RefusedError, match="removed"):
        event.visit("Bob")
