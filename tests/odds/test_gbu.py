from itertools import combinations, permutations

import pytest

from standpat import equity
from standpat.core.cards import parse_cards
from standpat.rankings.high import value
from tests.support.odds import assert_agrees, assert_near, equities, mean, played, shares, unseen


def showdown(hands, board):
    good, bad, ugly = (card.rank for card in board)
    kept = [[card for card in hand[:3] if card.rank != bad] + list(hand[3:]) for hand in hands]
    folded = [
        hand[2].rank == ugly and hand[2] in keep for hand, keep in zip(hands, kept, strict=True)
    ]
    values = [value([*keep, *board], good).strength for keep in kept]
    return shares([-1 if out else strength for out, strength in zip(folded, values, strict=True)])


@pytest.mark.parametrize("turned", range(4))
def test_exact_odds_match_playing_out_every_card_from_any_point(turned):
    texts, table = ["As7sKh", "7dKd9c"], parse_cards("9s 7h 2c")[:turned]
    deck = parse_cards("Ks 7c 9h Ad Qd Jd Td")
    hands = [parse_cards(text) for text in texts]
    results = [
        showdown([(*hands[0], order[0]), (*hands[1], order[1])], (*table, *order[2:]))
        for order in permutations(deck, 5 - turned)
    ]
    odds = equity("gbu", texts, board=table, dead=unseen(*texts, *table, *deck))
    assert (odds.exact, odds.samples) == (True, len(results))
    assert equities(odds) == pytest.approx(mean(results))


@pytest.mark.parametrize(
    ("hands", "board", "wanted"),
    [
        (["AsAdJh", "Js2d3c"], "9s 8s Jd", [0, 1]),  # Only an up-card is folded.
        (["AsAdJh", "4s2dJc"], "9s 8s Jd", [0.5, 0.5]),  # All are folded, and split.
        (["AsAdJhAc", "4s2d3c7h"], "9s Js Jd", [1, 0]),  # The Bad has already taken the jack.
        (["AsAdAh2c", "KsKd3c7h"], "9s Ac 5d", [0, 1]),  # The Bad takes down cards too.
        (["9h9d2c3d", "KsKd3c7h"], "9s 9c 5d", [0, 1]),  # It takes wild cards.
        (["2s3d7hAs", "Ks8d7c4h"], "9s Ac Jd", [1, 0]),  # It does not touch the last card.
    ],
)
def test_the_bad_and_the_ugly_follow_the_rulings(hands, board, wanted):
    assert equities(equity("gbu", hands, board=board)) == wanted


def test_the_chance_of_being_folded_counts_the_bad_as_a_reprieve():
    odds = equity("gbu", ["AsAdKh", "2c2d7c"], board="9s")
    folded = 3 / 45 * (1 - 2 / 44)
    assert odds.players[0].finishes["Folded by the Ugly"] == pytest.approx(folded)


def test_after_the_bad_an_unseen_card_is_not_of_its_rank():
    hand, board = parse_cards("AsAdKh2h"), parse_cards("9s Qd 4c")
    deck = parse_cards("Qs Qh 9h 9d 7s 7h 3c Jc")
    up = parse_cards("7c")
    results = [
        showdown([hand, (*down, *up, last)], board)
        for down in combinations(deck[2:], 2)
        for last in deck
        if last not in down
    ]
    odds = equity("gbu", [hand, "??7c"], board=board, dead=unseen(*hand, *board, *deck, *up))
    assert odds.samples == len(results)
    assert equities(odds) == pytest.approx(mean(results))


@pytest.mark.parametrize(
    ("hands", "board"),
    [(["AsAdKh", "2c2d7c"], "9s"), (["AsAdKh", "??7c"], "9s2d3d"), (["AsAdKh", "pairT"], "9s2d3d")],
)
def test_sampling_agrees_with_the_exact_answer(hands, board):
    exact = equity("gbu", hands, board=board, exact=True)
    assert_agrees(equity("gbu", hands, board=board, samples=300_000, seed=1), equities(exact))


def test_four_hands_from_the_deal_match_the_engine():
    hands = ["AsAdKh", "2c2dKc", "7s8s9s", "QhQdQs"]
    results = played("gbu", 4, " ".join(hands), 1500, lambda *_: ())
    assert_near(equities(equity("gbu", hands, samples=300_000, seed=1)), mean(results), 1500)
