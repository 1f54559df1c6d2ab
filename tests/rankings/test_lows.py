import itertools
import math
import random
from collections import Counter

import pytest

from standpat import rank
from standpat.core.cards import DECK, RANKS, parse_ranks
from standpat.rankings import ace_to_five, badugi


def test_badugi_deals_and_values_have_the_known_counts():
    values = [badugi.value(cards) for cards in itertools.combinations(DECK, 4)]
    sizes = Counter(len(value.plays) for value in values)
    assert sizes == {4: 17_160, 3: 154_440, 2: 96_252, 1: 2_873}
    assert Counter(len(value.plays) for value in set(values)) == {4: 715, 3: 286, 2: 78, 1: 13}


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("As Ah 2s 3d", "Three-card 3-2-A"),
        ("Ah 3h 2s 6s", "Two-card 2-A"),
        ("As 2s 3h 4d", "Three-card 4-3-A"),
        ("3d 8c Ks Kc", "Three-card K-8-3"),
        ("Kc Kd Kh Ks", "One-card K"),
    ],
)
def test_the_best_badugi_subset_plays_in_any_order(cards, name):
    assert {rank("badugi", order).name for order in itertools.permutations(cards.split())} == {name}


@pytest.mark.parametrize(
    ("game", "best_first"),
    [
        (
            "badugi",
            "4s3h2dAc 5s3h2dAc 8s7h6d5c 9s3h2dAc KsQhJdTc 3s2hAdAc KsQhJdJc 2sAhAd2h As2s3s4s",
        ),
        (
            "razz",
            "5432A 6432A 65432 97653 98765 KQJT7 AAJ87 22543 KK642 AA223 KKQQJ AAA23 AAA22 AAAA2",
        ),
    ],
)
def test_lows_are_ordered(game, best_first):
    values = [rank(game, hand) for hand in best_first.split()]
    assert all(better > worse for better, worse in itertools.pairwise(values))


def rank_hands(size):
    for ranks in itertools.combinations_with_replacement(RANKS, size):
        if ways := math.prod(math.comb(4, count) for count in Counter(ranks).values()):
            yield ace_to_five.value(parse_ranks("".join(ranks))), ways


def test_seven_card_razz_lows_have_the_known_counts():
    counts, values = Counter(), set()
    for value, ways in rank_hands(7):
        counts[value.name.rpartition(" ")[0]] += ways
        values.add(value)
    assert counts == {
        "The wheel": 781_824,
        "Six low": 3_151_360,
        "Seven low": 7_426_560,
        "Eight low": 13_171_200,
        "Nine low": 19_174_400,
        "Ten low": 23_675_904,
        "Jack low": 24_837_120,
        "Queen low": 21_457_920,
        "King low": 13_939_200,
        "One pair": 5_948_800,
        "Two pair": 219_648,
        "Full house": 624,
    }
    assert len(values) == 5_083
    assert len({value for value, _ in rank_hands(5)}) == 6_175


def test_razz_keeps_the_lowest_pair():
    aces, deuces = rank("razz", "Ac Ad Jh 8s 7c 8d 7h"), rank("razz", "2c 2d 3h 4s 5c 5d 4h")
    assert (aces.name, deuces.name) == ("One pair A-A-J-8-7", "One pair 2-2-5-4-3")
    assert aces > deuces


def test_four_queens_do_not_make_a_razz_low():
    winner = rank("razz", "Tc As 7s Ac Jc 9s 8s")
    assert winner.name == "Ten low T-9-8-7-A"
    assert winner > rank("razz", "Qc Qs Qh 6s Qd 8c 4s")


def test_razz_plays_the_best_of_its_21_fives():
    chance = random.Random(1)
    for _ in range(1500):
        cards = chance.sample(DECK[: chance.choice([12, 20, 52])], 7)
        assert ace_to_five.value(cards) == max(
            map(ace_to_five.value, itertools.combinations(cards, 5))
        )
