"""Dealing a hand in play from the ranges at a position."""

from collections import Counter
from random import Random

import pytest

from standpat import InputError, deal, rank
from standpat.bots.strong import Strong
from standpat.coach.studying.link import read_link
from standpat.coach.studying.walk import study_at
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.play import discards_for
from standpat.poker import events as ev
from standpat.solver.position import Position
from standpat.solver.public import live_seats, steps_of
from standpat.solver.range_hands import dead_cards, hand_at
from standpat.solver.study import study_of

pytestmark = pytest.mark.slow


def at(text):
    return study_at(read_link(text)).position


def ranks(hand, seat):
    return "".join(sorted(card.rank for card in hand.state.layout.face_down(seat)))


def call_down(hand):
    while not hand.is_over:
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_watcher_cannot_tell_the_hand_from_the_one_that_was_played(game):
    for seed in range(4):
        real, rng, bot = deal(game, 4, seed=seed), Random(seed), Strong(seed, solves=False)
        views = []
        while not real.is_over:
            views.append(view := real.view(real.turn))
            stays = [move for move in view.legal_moves if move.action != "fold"]
            real.play(bot.act(view) if len(view.live) > 3 else stays[0])
        view = [view for view in views if view.street <= 2][-1]
        position = study_of(view).position
        hand = hand_at(position, rng)
        assert hand.turn == view.seat
        assert tuple(steps_of(view.setup, hand.state.events, hand.turn)) == position.public.steps
        assert hand.stacks == view.stacks
        call_down(hand)
        assert sum(hand.payoffs) == 0


def test_holdings_come_as_often_as_weights_deals_and_the_other_range_make_them():
    public = at("game=razz&line=5-K-bring").public
    start = Position(public)
    given = {0: {"A2": 1, "33": 2}, 1: {"A4": 1}}
    ranges = {seat: start.model.read_range(public, seat, each) for seat, each in given.items()}
    position, rng = Position(public, given=ranges), Random(1)
    seen = Counter(ranks(hand_at(position, rng), 0) for _ in range(300))
    # With an ace gone there are 12 deals of A2, and 6 of 33 at twice the weight.
    assert set(seen) == {"2A", "33"}
    assert 125 < seen["33"] < 175


def test_a_chosen_holding_is_reached_by_a_natural_draw_and_its_spare_card_varies():
    position, spare = at("game=badugi&line=raise-call-draw1-draw2"), set()
    for seed in range(8):
        hand = hand_at(position, Random(seed), {0: "A23"})
        value = rank("badugi", hand.view(0).cards)
        assert sorted(card.rank for card in value.plays) == ["2", "3", "A"]
        spare |= {card.rank for card in hand.view(0).cards if card not in value.plays}
        first = next(e for e in hand.state.events if isinstance(e, ev.Dealt) and e.seat == 0)
        drew = next(e for e in hand.state.events if isinstance(e, ev.Drew) and e.seat == 0)
        assert bits_of(drew.discards) == discards_for(bits_of(first.down), 1)
    assert len(spare) > 3


def test_the_bad_takes_just_what_the_line_says():
    position = at(
        "game=gbu&players=3&line=Ah-9c-4d-call-call-check-7h-bet-call-call-Kd.p1.Ks-bet-fold"
    )
    for seed in range(20):
        hand = hand_at(position, Random(seed))
        assert [e for e in hand.state.events if isinstance(e, ev.Lost)] == [ev.Lost(0, ("Ks",))]
        assert hand.state.live == live_seats(position.hand)


def test_a_dead_card_is_never_dealt():
    position = at("game=razz&dead=AAAA2222&line=5-K-bring-complete")
    assert len(dead_cards(position.public)) == 8
    for seed in range(10):
        call_down(hand := hand_at(position, Random(seed)))
        assert not {card.rank for cards in hand.state.layout.hands for card in cards} & {"A", "2"}


@pytest.mark.parametrize(
    ("line", "held", "why"),
    [
        ("5-K-bring-fold", {}, "The hand is over"),
        ("A-K-bring", {0: "AA", 1: "AA"}, "need the same cards"),
        ("5-K-bring-call-6-7-p2", {}, "opened by the wrong seat"),
    ],
)
def test_what_cannot_be_dealt_is_refused(line, held, why):
    position = at(f"game=razz&line={line}")
    with pytest.raises(InputError, match=why):
        hand_at(position, Random(0), held)
