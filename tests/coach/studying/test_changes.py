"""Building a spot by taps. Nothing here is solved."""

import pytest

import standpat
from standpat.coach.studying.changes import Change, changed
from standpat.coach.studying.link import read_link
from standpat.coach.studying.moments import moments_of
from standpat.coach.studying.outline import outline_of
from standpat.coach.studying.usual import examples_of
from standpat.core.errors import StandpatError
from standpat.history.given import history_given
from standpat.solver.trained import trained_games

FIFTH = "game=razz&line=5-7-bring-complete-call-8-3-bet-call-2-J"


def after(text, *changes):
    link, note = read_link(text), ""
    for change in changes:
        link, note = changed(link, change)
    return outline_of(link, note)


@pytest.mark.parametrize("game", trained_games(), ids=lambda game: game.key)
def test_every_example_and_every_round_skipped_to_is_a_decision(game):
    assert all(after(link)["actions"] for link in examples_of(game).values())
    for players in (2, 3, 8):
        start = f"game={game.key}&players={players}"
        for street, name in after(start)["later_rounds"]:
            spot = after(start, Change("skip", street))
            live = sum(seat["is_live"] for seat in spot["seats"])
            assert (spot["round"], live) == (name, 2 if street else players)
            assert spot["actions"]


def test_a_changed_card_keeps_the_line_and_its_edits_as_far_as_it_can():
    spot = after(f"{FIFTH}-bet&range=12.p2.3to8", Change("card", 9, "K"))
    assert spot["link"].endswith("-K-J-bet&range=12.p2.3to8")
    assert (spot["seat"], spot["note"]) == (0, "")  # The other board is now the better.
    spot = after("game=gbu&line=9c-Kh-raise-call-7d-check", Change("card", 0, "7d"))
    assert spot["link"].endswith("line=7d-Kh-raise-call")
    assert "ends sooner" in spot["note"]


def test_another_action_keeps_a_lock_in_its_round_and_drops_a_range_that_was_further_on():
    spot = after(f"{FIFTH}-bet&lock=12.call.all", Change("go", 11), Change("play", text="check"))
    assert spot["link"].endswith("-check&lock=11-bet.call.all")
    assert spot["edits"] == ["Fifth street: Seat 2 is locked to call with every hand"]
    spot = after(f"{FIFTH}-bet&range=12.p2.A2", Change("go", 11), Change("play", text="check"))
    assert (spot["edits"], "has gone" in spot["note"]) == ([], True)
    assert after(f"{FIFTH}-bet-call&at=11", Change("play", text="bet"))["link"].endswith("&at=12")


def test_strokes_join_and_text_replaces_them():
    strokes = (Change("paint", 1, "0", (square,)) for square in ("KK", "QK"))
    assert (link := after(FIFTH, *strokes)["link"]).endswith("&paint=11.p2.0.KK.QK")
    assert after(link, Change("range", 1, "A2@50/34"))["link"].endswith("J&range=11.p2.A2@50/34")
    assert after(link, Change("undo", 0))["edits"] == []


def test_a_lock_may_be_a_mix_which_is_written_without_its_unused_plays():
    spot = after(f"{FIFTH}-bet", Change("lock", text="fold:40,call:60,raise:0", squares=("KK",)))
    assert spot["link"].endswith("&lock=12.fold:40,call:60.KK")
    assert spot["edits"] == ["Fifth street: Seat 2 is locked to fold 40%, call 60% with “KK”"]
    assert after(f"{FIFTH}-bet&lock=12.fold:0,call:100.KK")["link"].endswith("=12.call.KK")


def test_the_bad_takes_the_down_cards_that_it_is_said_to():
    spot = after(
        "game=gbu&line=9c-Kh-call-check-7d-check-check", Change("card", 7, "9s", lost=(1,))
    )
    assert spot["line"][-1]["word"] == "9s.p2.9h"
    assert [seat["cards"] for seat in spot["seats"]] == [[], ["Kh"]]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (Change("play", text="fold"), "can check or bet"),
        (Change("card", 99, "K"), "no step 100"),
        (Change("card", 2, "K"), "can bring or complete"),
        (Change("paint", 5, "0", ("KK",)), "p1 to p2"),
        (Change("opponent", 0, "maniac"), "An opponent is one of"),
        (Change("table", table={"game": "razz", "dead": "5555"}), "five fives"),
    ],
)
def test_a_change_that_cannot_be_made_names_its_cause(change, cause):
    with pytest.raises(StandpatError, match=cause):
        after(FIFTH, change)


def test_a_replay_opens_at_each_decision_with_only_the_viewers_cards():
    hand = standpat.deal("badugi", 2, deck="As2d3hKh 4c5c6d7h 8s")
    for move in ("raise", "call", "discard Kh", "stand pat", "bet", "fold"):
        hand.play(move)
    moments = moments_of(history_given(hand), 0)
    assert moments["link"].endswith("line=raise-call-draw1-pat-bet-fold")
    assert [move["at"] for move in moments["moves"]] == [*range(6)]
    hands = [move["hand"] for move in moments["moves"]]
    assert hands == ["", "As2d3hKh", "As2d3hKh", "", "As2d3h8s", ""]
    for game, limit in (("stud", "fixed"), ("badugi", "pot")):
        other = standpat.deal(game, 2, stakes=standpat.Stakes(limit=limit))
        other.play(other.legal_moves[0])
        assert moments_of(history_given(other), 0) is None
