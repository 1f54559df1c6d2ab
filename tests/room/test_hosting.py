import itertools

import pytest

from standpat.room.errors import RefusedError


def games_dealt(evening, pages, hands):
    games = []
    for _ in range(hands):
        games.append(pages[0].latest["scene"]["game"])
        evening.play_out(pages)
        evening.step()
    return games


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("pause", {"paused": True}), ("remove", {"name": "Ann"}), ("configure", {}), ("close", {})],
)
def test_only_the_host_has_the_hosts_powers(evening, kind, fields):
    _, bob = evening.host("Ann", "Bob")
    for page in (bob, evening.visit("Watcher")):
        with pytest.raises(RefusedError, match="Only the host"):
            page.send(kind, **fields)


def test_a_removed_player_is_folded_and_cannot_come_back(evening):
    ann, bob, cy = evening.host("Ann", "Bob", "Cy")
    ann.send("remove", name="Bob")
    games_dealt(evening, [ann, cy], 1)
    assert (bob.latest["fatal"], ann.table["seats"][1], ann.table["guests"]) == (True, None, ["Cy"])
    with pytest.raises(RefusedError, match="removed you"):
        evening.visit("Bob")
    for kind, fields in (("sit", {"name": "Robert"}), ("chat", {"text": "hello?"})):
        with pytest.raises(RefusedError, match="removed you"):
            bob.send(kind, **fields)


def test_a_removal_finds_its_player_though_the_seat_has_changed_hands(evening):
    ann, bob = evening.host("Ann", "Bob", size=2, start=False)
    bob.send("leave")
    evening.visit("Cy").send("sit", name="Cy")
    ann.send("remove", name="Bob")
    assert (ann.table["guests"], ann.table["seats"][1]["name"]) == (["Cy"], "Cy")


def test_borrowing_the_hosts_laptop_gives_no_lasting_powers(evening):
    ann, bob = evening.host("Ann", "Bob")
    phone = evening.visit("Ann's phone", ann.send("move_seat"))
    laptop = evening.visit("Ann", bob.send("move_seat"))
    bob = evening.visit("Bob", laptop.send("move_seat"))
    assert [page.you["host"] for page in (phone, laptop, bob)] == [True, True, False]
    evening.visit("Ann's tablet", phone.send("move_seat"))
    assert not phone.you["host"]


def test_a_resent_command_acts_once_for_a_host_whose_seat_has_moved(evening):
    ann, _ = evening.host("Ann", "Bob")
    evening.visit("Ann's phone", ann.send("move_seat"))
    ann.send("pause", id="first", paused=True)
    ann.send("pause", paused=False)
    ann.send("pause", id="first", paused=True)
    assert not ann.table["paused"]


def test_razz_in_a_mix_does_not_upset_who_posts_the_big_blind(evening):
    pages = evening.host("Ann", "Bob", games=["badugi", "razz"], hands_each=1)
    games_dealt(evening, pages, 8)
    posted = [hand.saved.entrants[0].name for hand in evening.room.store.finished_hands()][::2]
    assert posted in (["Ann", "Bob"] * 2, ["Bob", "Ann"] * 2)


def test_new_stakes_start_with_the_next_hand(evening):
    pages = evening.host("Ann", "Bob")
    pages[0].send("configure", settings={"small_bet": 50})
    assert pages[1].table["stakes"] == "Fixed limit 10/20"
    games_dealt(evening, pages, 1)
    assert pages[1].table["stakes"] == "Fixed limit 50/100"
    assert sorted(player["bet"] for player in pages[1].latest["scene"]["players"]) == [25, 50]


def test_a_change_of_stakes_is_announced_for_every_game_in_the_mix(evening):
    ann, bob = evening.host("Ann", "Bob", games=["baibuu", "razz", "gbu"])
    ann.send("configure", settings={"small_bet": 50})
    assert bob.latest["chat"][0]["text"].endswith("Wagers 10 to 500; Fixed limit 50/100.")


def test_closing_lets_the_hand_finish(evening):
    pages = evening.host("Ann", "Bob")
    pages[0].send("close")
    assert not pages[1].table["closed"]
    games_dealt(evening, pages, 1)
    assert pages[1].table["closed"]
    assert evening.room.tables_of("Bob") == []


def test_a_rotation_carries_the_stacks_and_razz_stays_fixed_limit(evening):
    pages = evening.host(
        "Ann", "Bob", games=["gbu", "razz", "baibuu"], hands_each=2, settings={"limit": "no"}
    )
    assert games_dealt(evening, pages, 7) == ["gbu"] * 2 + ["razz"] * 2 + ["baibuu"] * 2 + ["gbu"]
    hands = [hand.saved for hand in evening.room.store.finished_hands()]
    for last, this in itertools.pairwise(hands):
        ended = dict(zip([e.name for e in last.entrants], last.restore().stacks, strict=True))
        assert {entrant.name: entrant.stack for entrant in this.entrants} == ended


def test_dealers_choice_goes_round_the_people(evening):
    ann, bob = evening.host(
        "Ann", "Bob", games=["badugi", "razz"], mix="choice", hands_each=1, computers=1
    )
    with pytest.raises(RefusedError, match="not your turn to choose"):
        bob.send("choose", game="razz")
    with pytest.raises(RefusedError, match="not in this table's mix"):
        ann.send("choose", game="gbu")
    ann.send("choose", game="razz")
    assert games_dealt(evening, [ann, bob], 1) == ["razz"]
    assert bob.table["chooser"] == bob.you["seat"]
    evening.step()
    assert (bob.latest["scene"]["number"], bob.latest["scene"]["game"]) == (2, "badugi")


def test_a_mix_with_bai_buu_seats_six(evening):
    (ann,) = evening.host("Ann", size=8, games=["razz", "baibuu"])
    assert len(ann.table["seats"]) == 6
    (ann,) = evening.host("Ann", size=8, games=["razz"])
    with pytest.raises(RefusedError, match="Bai Buu seats 6"):
        ann.send("configure", evening={"games": ["baibuu"]})


def test_chat_reaches_everyone_once_and_survives_a_restart(evening):
    ann, bob = evening.host("Ann", "Bob")
    for _ in range(2):
        ann.send("chat", id="same", text="<b>hi</b>\nall")
    line = {"name": "Ann", "text": "<b>hi</b> all"}
    assert bob.latest["chat"] == [line]
    evening.restart()
    assert evening.visit("Bob").latest["chat"].count(line) == 1


def test_a_guest_may_host_only_so_many_tables(evening):
    for _ in range(10):
        evening.host("Ann", start=False)
    with pytest.raises(RefusedError, match="host 10 tables"):
        evening.host("Ann")
