"""The strengths from bits put hands in the same order as the plain definitions."""

import random
from itertools import pairwise

import pytest

from standpat.core.cards import DECK
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.play import discards_for
from standpat.kernels.limit_engine.strengths import (
    ace_to_five_strength,
    badugi_strength,
    counting_cards,
    high_strength,
)
from standpat.rankings import ace_to_five, badugi, high


def hands(size, number=1500):
    """Many come from a few ranks or suits, where the rare hands are."""
    chance = random.Random(size)
    for _ in range(number):
        ranks = chance.sample(range(13), chance.choice([2, 3, 4, 6, 13]))
        deck = [card for card in DECK if card.code // 4 in ranks]
        if chance.random() < 0.25:
            deck = [card for card in DECK if card.suit == "s" or card.rank == "7"]
        yield chance.sample(deck, size)


def assert_same_order(pairs):
    pairs = sorted(set(pairs))
    assert all(a < c and b < d for (a, b), (c, d) in pairwise(pairs))


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 7])
def test_razz(size):
    assert_same_order(
        (ace_to_five.strength(h), ace_to_five_strength(bits_of(h))) for h in hands(size)
    )


def test_badugi():
    assert_same_order(
        (badugi.value(h).strength, badugi_strength(counting_cards(bits_of(h)))) for h in hands(4)
    )


def test_high_hands_of_any_size_with_wild_cards():
    pairs = []
    for size in range(2, 8):
        for cards in hands(size):
            wild = cards[0].rank if cards[1].code % 3 else "7"
            wilds = bits_of(card for card in DECK if card.rank == wild)
            pairs.append((high.value(cards, wild).strength, high_strength(bits_of(cards), wilds)))
    assert_same_order(pairs)


def test_a_draw_keeps_the_lowest_cards_that_count():
    for cards in hands(4, 300):
        counting = [card.low for card in badugi.counting_cards(cards)][::-1]
        for number in range(4 - len(counting), 5):
            kept = set(cards) - set(cards_of(discards_for(bits_of(cards), number)))
            assert [card.low for card in badugi.counting_cards([*kept])][::-1] == counting[
                : 4 - number
            ]
            assert len(kept) == 4 - number
