from itertools import combinations, product
from math import comb
from statistics import mean as average
from statistics import stdev

import pytest

from standpat import equity
from standpat.core.cards import parse_cards
from standpat.odds import deals
from standpat.odds.spot import read_spot
from standpat.rankings import ace_to_five, badugi
from tests.support.odds import assert_agrees, equities, mean, shares, unseen


@pytest.mark.parametrize(
    ("game", "text", "board", "count"),
    [
        ("badugi", "pat", "", 17_160),
        ("badugi", "patT", "", comb(10, 4) * 24),
        ("badugi", "PAT 10", "", comb(10, 4) * 24),
        ("badugi", "pat9-T", "", (comb(10, 4) - comb(8, 4)) * 24),
        ("badugi", "pat85", "", (comb(7, 4) + comb(5, 3)) * 24),
        ("badugi", "3toK", "", 154_440),
        ("badugi", "2toK/1toK", "", 96_252 + 2_873),
        ("badugi", "pat5/pat6", "", comb(6, 4) * 24),
        ("badugi", "keep3to8", "", comb(8, 3) * 24),
        ("badugi", "????=keep2", "", comb(13, 2) * 12),
        ("badugi", "A23", "", 24),
        ("badugi", "As23", "", 6),
        ("badugi", "As=pat5", "", 4 * 6),
        ("razz", "3to8", "", comb(8, 3) * 64),
        ("razz", "??7K=3to8", "", comb(7, 2) * 16),
        ("razz", "??77=3to8", "", comb(7, 2) * 16),
        ("razz", "A23/A24/3to3", "", 128),
        ("razz", "??7=A27/AA7", "", 16 + 6),
        ("gbu", "trips", "", 13 * 4 * 3),
        ("gbu", "pairA", "", (4 + 6 * 48) * 3),
        ("gbu", "suited", "", 4 * comb(13, 3) * 3),
        ("gbu", "??Kh=pair", "", 12 * 6 + 3 * 48 + 3),
        ("gbu", "??Kh=wild", "7s", comb(50, 2) - comb(47, 2)),
        ("gbu", "AAK", "", 6 * 4),
        ("gbu", "AKA", "", 4 * 4 * 3),
        ("gbu", "??Kh=AAK/QQ?", "", 12),
        ("gbu", "9?Kh", "7s9d", 3 * 46),
    ],
)
def test_a_range_holds_each_holding_that_it_names_once(game, text, board, count):
    (seat,) = read_spot(game, [text], "", board, None).seats
    assert len(seat.holdings) == count


def test_two_razz_ranges_match_dealing_every_pair_of_holdings():
    shown, deck = ("7s9sTsJsQs", "6h9hThJhKh"), parse_cards("As Ah Ad 2s 2h 3s 6s 7h 8s 8h Kd")

    def starts(board, worst):
        return [
            [*down, *board]
            for down in combinations(deck, 2)
            if len({card.low for card in (*down, board[0]) if card.low <= worst}) == 3
        ]

    results = [
        shares([ace_to_five.strength(one), ace_to_five.strength(two)])
        for one, two in product(starts(parse_cards(shown[0]), 8), starts(parse_cards(shown[1]), 6))
        if not set(one) & set(two)
    ]
    hands, dead = [f"??{shown[0]}=3to8", f"??{shown[1]}=3to6"], unseen(*shown, *deck)
    odds = equity("razz", hands, dead=dead)
    assert (odds.exact, odds.samples) == (True, len(results))
    assert equities(odds) == pytest.approx(mean(results))


CROWDED = ["pat8", "3to5", "pat"]
DECK = parse_cards("As Ad Ah 2s 2d 2c 3h 3c 3d 4s 4h 5c 8d Ks")


@pytest.fixture(scope="module")
def crowded_equities():
    hands = [(set(hand), badugi.value(hand)) for hand in combinations(DECK, 4)]
    ranges = [
        [pair for pair in hands if len(pair[1].plays) == size and pair[1].plays[0].low <= worst]
        for size, worst in ((4, 8), (3, 5), (4, 13))
    ]
    return mean(
        shares([value.strength for _, value in deal])
        for deal in product(*ranges)
        if len(deal[0][0] | deal[1][0] | deal[2][0]) == 12
    )


def force(weighted):
    def choose(sampler):
        sampler._weighted = weighted
        return 1000

    return choose


def crowded(**method):
    return equity("badugi", CROWDED, dead=unseen(*DECK), draws=0, **method)


def test_ranges_that_block_each_other_are_enumerated_without_bias(crowded_equities):
    assert equities(crowded(exact=True)) == pytest.approx(crowded_equities)


@pytest.mark.parametrize("weighted", [False, True])
def test_both_samplers_are_unbiased_and_honest_about_their_error(
    crowded_equities, weighted, monkeypatch
):
    monkeypatch.setattr(deals.Sampler, "_choose_method", force(weighted))
    odds = crowded(samples=200_000, seed=1)
    assert odds.samples == 200_000
    assert_agrees(odds, crowded_equities)
    runs = [crowded(samples=2000, seed=seed).players[0] for seed in range(60)]
    assert stdev(p.equity for p in runs) == pytest.approx(average(p.stderr for p in runs), rel=0.3)


def test_eight_tight_ranges_get_equal_shares():
    assert_agrees(equity("razz", ["3to8"] * 8, samples=30_000, seed=1), [1 / 8] * 8)


def test_a_range_longer_than_the_window_is_sampled_without_bias(monkeypatch):
    hands = ["pat5", "pat9"]
    exact = equity("badugi", hands, draws=0, exact=True)
    monkeypatch.setattr(deals.Sampler, "_choose_method", force(weighted=True))
    assert_agrees(equity("badugi", hands, draws=0, samples=200_000, seed=1), equities(exact))


def test_a_badugi_range_favours_no_suit():
    def against(hand, dead, **method):
        return equity("badugi", [hand, "3to3"], dead=dead, draws=1, **method)

    clubs, spades = against("9s8h7dTc", "4c5c6c7c8c"), against("9c8d7hTs", "4s5s6s7s8s")
    assert clubs.exact
    assert equities(clubs) == pytest.approx(equities(spades), abs=1e-12)
    assert_agrees(against("9s8h7dTc", "4c5c6c7c8c", samples=500_000, seed=1), equities(clubs))


def test_a_hand_against_a_razz_range_is_counted_exactly():
    assert round(equity("razz", ["A23", "3to8"], exact=True).players[0].equity, 4) == 0.5579
