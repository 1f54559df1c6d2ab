import functools
import itertools
import random
from collections import Counter

import pytest

from standpat import rank
from standpat.core.cards import DECK, RANKS
from standpat.rankings import high


@pytest.mark.parametrize(
    ("cards", "wild", "name"),
    [
        ("5c 6h 7d 9c 4d 2s Tc", "2", "Ten-high straight"),
        ("As Ad Ac Th 2d 7s 7h", "7", "Five aces"),
        ("Jd Ac Ad 7d Qd 4d Td", "3", "Flush A-Q-J-T-7"),
        ("Ad 9d 7d 4d 3s Qc", "3", "Flush A-K-9-7-4"),
        ("As 2d 3c 4h 9s Kd", "9", "Five-high straight"),
        ("Qs Kd Ac 2h 3s", None, "Ace high"),
        ("2s 2d 2c 2h", "2", "Four aces"),
        ("As Ks Qs 2h", "2", "Pair of aces"),
        ("9s 9d 5c 5h 2s", "2", "Full house, nines over fives"),
        ("Ts Js 2h 2d 2c", "2", "Royal flush"),
    ],
)
def test_wild_cards_make_the_best_hand(cards, wild, name):
    assert rank("gbu", cards, wild=wild).name == name


def test_a_sixth_card_breaks_no_tie():
    assert rank("gbu", "Jd Ac Ad 7d Qd 4d Td", wild="3") == rank("gbu", "Jd Ad 7d Qd Td")


def test_five_of_a_kind_beats_a_royal_flush():
    assert rank("gbu", "3s 3d 3c 3h 2s", wild="2") > rank("gbu", "As Ks Qs Js Ts")


def test_a_missing_kicker_is_lowest():
    assert (
        rank("gbu", "As Ad Kc Qh 2s") > rank("gbu", "As Ad Kc Qh") > rank("gbu", "As Ad Kc Jh Ts")
    )


@functools.cache
def plain_score(ranks, suited):
    groups = sorted(((n, r) for r, n in Counter(ranks).items()), reverse=True)
    shape, order = [n for n, _ in groups], [r for n, r in groups for _ in range(n)]
    order = [5, 4, 3, 2, 1] if order == [14, 5, 4, 3, 2] else order
    flush = suited and len(shape) == 5
    straight = len(shape) == 5 and order[0] - order[4] == 4
    kinds = [
        True, shape[0] == 2, shape[:2] == [2, 2], shape[0] == 3, straight, flush,
        shape == [3, 2], shape[0] == 4, straight and flush, shape == [5],
    ]  # fmt: skip
    return max(kind for kind, made in enumerate(kinds) if made), *order


def by_trying_everything(cards, wild):
    scores = []
    for five in itertools.combinations(cards, min(5, len(cards))):
        plain = [card for card in five if card.rank != wild]
        suited = len({card.suit for card in plain}) <= 1
        for extra in itertools.combinations_with_replacement(range(2, 15), len(five) - len(plain)):
            scores.append(plain_score(tuple(sorted([c.high for c in plain] + [*extra])), suited))
    return max(scores)


@pytest.mark.parametrize("wilds", range(5))
def test_the_ranking_agrees_with_trying_every_meaning_of_each_wild(wilds):
    chance = random.Random(wilds)
    for _ in range((1500, 1000, 300, 100, 40)[wilds]):
        wild = chance.choice(RANKS)
        plain = [card for card in DECK if card.rank != wild]
        pool = chance.choice([plain, plain[:16] + plain[-4:], plain[::2]])
        cards = [card for card in DECK if card.rank == wild][:wilds]
        cards += chance.sample(pool, chance.randint(4, 7) - wilds)
        value = high.value(cards, wild)
        digits = tuple(int(digit, 16) for digit in f"{value.strength:06x}".rstrip("0"))
        assert digits == by_trying_everything(cards, wild), (cards, wild)
        assert high.value(value.plays, wild) == value
        assert len(set(value.plays) & set(cards)) == min(5, len(cards))
