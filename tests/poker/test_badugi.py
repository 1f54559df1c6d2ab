import random

import pytest

from standpat import Move, deal
from tests.support.poker import check_down, events, play, refused


def at_the_draw():
    return play(deal("badugi", 2, deck="Ac2d3hKh 5s6s7s8s 4s 9c9d"), "call, check")


def test_a_player_gets_their_cards_before_the_next_draws_and_all_see_how_many():
    hand = play(at_the_draw(), "discard Kh")
    assert hand.view(0).cards == ("Ac", "2d", "3h", "4s")
    assert (hand.turn, hand.view(1).draws, hand.view(1).hands[0]) == (1, [[1], []], ["??"] * 4)


def test_all_sixteen_discards_are_offered():
    assert len({frozenset(move.cards) for move in at_the_draw().legal_moves}) == 16


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("discard AcAc", "Ac is named twice"),
        ("discard Kh 5s", "5s is not in the hand"),
        ("discard Ac2d3hKhQs", "at most 4"),
        ("check", "discard or stand pat"),
    ],
)
def test_a_refused_draw_changes_nothing(move, why):
    refused(at_the_draw(), move, why)


def test_all_in_hands_stay_down_until_the_last_draw_is_over():
    hand = play(deal("badugi", stacks=[10, 10]), "call, pat, pat, pat, pat, pat")
    assert not events(hand, "Shown")
    assert len(events(play(hand, "pat"), "Shown")) == 2


@pytest.mark.parametrize(("players", "folding"), [(6, 0), (8, 0), (8, 0.1)])
def test_the_deck_is_used_up_before_a_reshuffle_and_nobody_gets_their_own_discard(players, folding):
    reshuffles = 0
    for seed in range(60):
        hand, chance = deal("badugi", players, seed=seed), random.Random(seed)
        thrown = [set() for _ in range(players)]
        while not hand.is_over:
            seat, moves = hand.turn, hand.legal_moves
            if moves[0].action != "stand pat":
                hand.play(moves[0] if chance.random() < folding else moves[-1])
                continue
            thrown[seat] |= set(hand.view(seat).cards)
            hand.play(Move("discard", cards=hand.view(seat).cards))
            assert not thrown[seat] & set(hand.view(seat).cards)
            live = hand.view(None).live
            assert len({card for s in live for card in hand.view(s).cards}) == 4 * len(live)
        dealt = hand.dealer.dealt
        assert len(set(dealt[:52])) == len(dealt[:52])
        assert bool(events(hand, "Reshuffled")) == (len(dealt) > 52)
        reshuffles += len(events(hand, "Reshuffled"))
        assert sum(check_down(hand).payoffs) == 0
    assert reshuffles > 10
