import pytest

from tests.simulation.auditor import cards_in
from tests.support.tournament import level

WINNER_TAKES_ALL = {"prizes": [100.0]}


def big_blind(table):
    entrants = table.state.hand.entrants
    return entrants[len(entrants) > 2].name


def sizes(event):
    return sorted(map(len, event.seating()))


def test_an_absent_player_is_dealt_in_posts_and_is_folded(event):
    ann = event.hold(3)
    event.fold_round("Ann")
    event.pages["Bob"].send("sit_out", out=True)
    before = ann.column("stack")["Bob"]
    for _ in range(3):
        event.next_hand()
        assert len(event.table_of("Bob").state.hand.entrants) == 3
        event.play("Ann", lambda name, view: "raise 30" if name == "Ann" else "fold")
    assert (ann.column("stack")["Bob"], ann.column("absent")["Bob"]) == (before - 15, True)
    event.pages["Bob"].send("sit_out", out=False)
    assert not ann.column("absent")["Bob"]


def test_it_ends_even_if_nobody_ever_moves(event):
    ann = event.hold(5, table_size=3, stack=50, levels=[level(10, 1)], evening={"clock": 5})
    event.wait(3600)
    assert (ann.tournament["stage"], min(ann.column("place").values())) == ("finished", 1)


def test_tables_are_balanced_and_the_movers_page_follows_and_says_why(event):
    event.hold(10, table_size=5, **WINNER_TAKES_ALL)
    short, full = event.seating()
    event.knock_out(*short[:3])
    assert sizes(event) == [3, 5]  # Nobody is taken from a hand.
    event.fold_round(full[0])
    event.next_hand()
    assert sizes(event) == [4, 4]
    (mover,) = set(full) & set(event.seating()[0])
    page = event.pages[mover]
    (why,) = (m["moved"] for m in page.heard if m["type"] == "tournament" and m["moved"])
    assert "moved" in why
    assert page.update["table"]["id"] == event.table_of(mover).state.id
    assert event.restart().column("table")[mover] == 1
    assert event.pages[mover].update["table"]["id"] == event.table_of(mover).state.id


def test_the_big_blind_goes_round_everyone_after_a_move(event):
    event.hold(8, table_size=4, **WINNER_TAKES_ALL)
    short, full = event.seating()
    event.knock_out(*short[:3])
    event.fold_round(full[0])
    paid = []
    for _ in range(3):
        event.next_hand()
        paid += map(big_blind, event.tables)
        for names in event.seating():
            event.fold_round(names[0])
    assert sorted(paid) == sorted([short[0], short[3], *full])


def test_a_table_is_broken_as_soon_as_the_rest_have_room(event):
    ann = event.hold(7, table_size=3, **WINNER_TAKES_ALL)
    assert sizes(event) == [2, 2, 3]
    first, *others = event.seating()
    event.knock_out(*first[:2])
    for names in others:
        event.fold_round(names[0])
    event.next_hand()
    assert (sizes(event), len(ann.tournament["tables"])) == ([3, 3], 2)
    assert sum(ann.column("stack").values()) == 7000


def test_the_bubble_is_played_hand_for_hand(event):
    ann = event.hold(6, table_size=3, prizes=[25.0] * 4)
    one, two = event.seating()
    assert not ann.tournament["hand_for_hand"]
    event.knock_out(*one[:2])
    event.fold_round(two[0])
    event.next_hand()
    assert ann.tournament["hand_for_hand"]
    for _ in range(2):
        event.fold_round(one[0])
        event.wait(100)
        assert [table.in_play for table in event.tables] == [False, True]
        event.fold_round(two[0])
        event.next_hand()
        assert [table.in_play for table in event.tables] == [True, True]
    event.fold_round(one[0])
    event.knock_out(*two[:2])
    event.next_hand()
    assert not ann.tournament["hand_for_hand"]


@pytest.mark.parametrize("felt", [True, False])
def test_a_watcher_or_a_clock_gets_no_card_from_any_table(event, felt):
    event.hold(6, table_size=3)
    page = event.visit("Stranger", felt=felt)
    for number, names in enumerate(event.seating(), 1):
        page.send("visit", table=number)
        event.fold_round(names[0])
    tables = {m["table"]["id"] for m in page.heard if m["type"] == "update"}
    assert len(tables) == 2 * felt
    assert not cards_in(str(page.heard).replace("'", '"'))
    assert cards_in(str(event.pages["Ann"].heard).replace("'", '"'))


def test_a_seat_moves_to_another_device_and_the_old_one_sees_no_more(event):
    event.hold(6, table_size=3)
    old = event.pages["Bob"]
    phone = event.visit("Phone", old.send("move_seat"))
    assert (phone.you["name"], phone.you["still_in"], old.you["entered"]) == ("Bob", True, False)
    assert phone.update["table"]["id"] == event.table_of("Bob").state.id
    assert not cards_in(str(old.update).replace("'", '"'))


def test_at_the_final_table_the_big_blind_goes_to_someone_who_has_not_just_had_it(event):
    event.hold(4, table_size=3, **WINNER_TAKES_ALL)
    one, two = event.seating()
    paid = [big_blind(table) for table in event.tables]
    event.knock_out(paid[0], *set(one) - {paid[0]})
    event.fold_round(two[0])
    event.next_hand()
    assert {big_blind(event.tables[0])} == set(two) - {paid[1]}
