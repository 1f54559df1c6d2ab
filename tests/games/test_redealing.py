"""Dealing a whole hand from one seat's view."""

import random
from collections import Counter

import pytest

from standpat import InputError, Stakes, deal, deal_from
from standpat.games.catalog import VARIANTS
from standpat.poker.events import Reshuffled


def views(game, seed, pick=None, **table):
    hand, chance = deal(game, seed=seed, **table), random.Random(seed)
    while not hand.is_over:
        yield hand.view(hand.turn)
        staying = [move for move in hand.legal_moves if move.action != "fold"]
        hand.play((pick or chance.choice)(hand.legal_moves if chance.random() < 0.2 else staying))


def assert_fits(view, seed):
    hand = deal_from(view, seed)
    again = hand.view(view.seat)
    # When a second reshuffle comes depends on whose discards were passed over.
    first, second = (
        [e for e in each.events if not isinstance(e, Reshuffled)] for each in (view, again)
    )
    assert (first, view.legal_moves) == (second, again.legal_moves)
    while not hand.is_over:
        hand.play(hand.legal_moves[0])
    assert sum(hand.payoffs) == 0


@pytest.mark.parametrize("game", VARIANTS)
def test_the_seat_cannot_tell_the_new_hand_from_its_own(game):
    for seed, players in enumerate((2, 3, VARIANTS[game].most)):
        for view in list(views(game, seed, players=players, stacks=150))[::4]:
            assert_fits(view, seed)


def test_at_no_limit_and_through_reshuffles_too():
    for view in views("gbu", 1, players=3, stakes=Stakes(limit="no")):
        assert_fits(view, 1)
    greedy = lambda moves: max(moves, key=lambda m: (len(m.cards), m.action in ("call", "check")))  # noqa: E731
    played = list(views("badugi", 2, greedy, players=8))
    assert sum(isinstance(event, Reshuffled) for event in played[-1].events) > 1
    for view in played[::3]:
        assert_fits(view, 3)


def test_every_card_that_may_be_hidden_is_as_likely_and_the_bads_rank_is_not():
    hand = deal("gbu", 2, deck="As2d5h 3c4d9c 7s 3d")
    while len(hand.view(0).board) < 2:
        hand.play("call" if hand.view(hand.turn).to_call else "check")
    view = hand.view(0)
    downs = Counter(c for seed in range(800) for c in deal_from(view, seed).view(1).cards)
    assert downs.pop("9c") == 800
    assert len(downs) == 52 - len(view.seen) - 2
    assert not {"3h", "3s"} & downs.keys()
    assert max(downs.values()) < 40
    assert deal_from(view, 5).view(1).cards == deal_from(view, 5).view(1).cards


def test_what_is_not_a_view_of_poker_in_play_is_refused():
    hand = deal("badugi", 2)
    for given, cause in ((hand, "seat's view"), (deal("baibuu").view(0), "poker")):
        with pytest.raises(InputError, match=cause):
            deal_from(given)
    hand.play("fold")
    with pytest.raises(InputError, match="over"):
        deal_from(hand.view(0))


def test_printing_a_hand_or_a_view_shows_no_hidden_card():
    hand = deal("razz", stacks=[200, 35], deck="As2d3h 7c8cKd")
    hand.play("bring in")
    assert repr(hand) == "<Hand of razz: stacks (198, 28), seat 0 to move, after seat 1's bring in>"
    assert repr(hand.view(0)) == (
        "<PokerView of razz for seat 0: Third street; pot 9; 0: As 2d 3h, 1: ?? ?? Kd; "
        "may fold / call 5 / complete to 10>"
    )
    assert repr(deal("baibuu", 1).view(None)) == "<BaiBuuView of baibuu for a watcher: wagers [0]>"
