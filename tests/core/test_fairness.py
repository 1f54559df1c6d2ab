"""Chi-squared tests of the dealer.

The seeded runs are exact repeats. The system's randomness can't be seeded, so the bounds are
wide enough that a fair dealer fails less than once in a million runs.
"""

import itertools
import math
import random
from collections import Counter

import pytest

import standpat
from standpat.core.cards import DECK
from standpat.core.dealer import Dealer

DEALERS = pytest.mark.parametrize("seed", [1, None], ids=["seeded", "system"])


def deviations(counts, cells):
    """How far counts are from even, in standard deviations (Wilson and Hilferty's transform)."""
    expected = sum(counts.values()) / len(cells)
    statistic = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    variance = 2 / (9 * (len(cells) - 1))
    return ((statistic / (len(cells) - 1)) ** (1 / 3) - 1 + variance) / math.sqrt(variance)


def worst_position(dealer):
    decks = [dealer.cards(52, frozenset()) for _ in range(2600)]
    return max(abs(deviations(Counter(cards), DECK)) for cards in zip(*decks, strict=True))


@DEALERS
def test_every_card_is_as_likely_in_every_place_of_the_deck(seed):
    assert worst_position(Dealer(seed)) < 6


@DEALERS
def test_a_card_says_nothing_of_the_next(seed):
    dealer = Dealer(seed)
    pairs = Counter(tuple(dealer.cards(2, frozenset())) for _ in range(60_000))
    assert abs(deviations(pairs, list(itertools.permutations(DECK, 2)))) < 6


@DEALERS
def test_all_216_rolls_are_as_likely(seed):
    dealer = Dealer(seed)
    rolls = Counter(dealer.dice() for _ in range(40_000))
    assert abs(deviations(rolls, list(itertools.product(range(1, 7), repeat=3)))) < 6


def test_a_replacement_is_any_unseen_card():
    deck = "As2s3s4s 5s6s7s8s"
    drawn = Counter()
    for seed in range(4400):
        hand = standpat.deal("badugi", 2, seed=seed, deck=deck)
        for move in ("call", "check", "discard As"):
            hand.play(move)
        drawn[hand.view(0).cards[-1]] += 1
    unseen = [card for card in DECK if card not in deck]
    assert set(drawn) == set(unseen)
    assert abs(deviations(drawn, unseen)) < 4


def test_the_usual_remainder_bias_would_be_caught():
    class Biased(random.Random):
        def getrandbits(self, bits):
            return super().getrandbits(bits) % 52

    dealer, biased = Dealer(), Biased(1)
    dealer.source = lambda seat: biased
    assert worst_position(dealer) > 6


def test_an_unseeded_dealer_uses_the_system():
    assert isinstance(Dealer().source(None), random.SystemRandom)
