"""What the betting needs to know about a game's cards.

A seat's *range* is a weight for each holding that it might have. A holding's *chance* is how often
its owner can expect it to win, on the scale of a two-handed pot, where a half is average.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import log2
from random import Random

from standpat.poker.view import PokerView

Weights = Sequence[float]
Ranges = Mapping[int, Weights]
# The ways in which one's own hand may end up: how likely each is, and how often it then wins.
Outlook = list[tuple[float, float]]
# Gives the outlook when each opponent stays in with just the given share of each holding.
Showdown = Callable[[Ranges], Outlook]


class Model(ABC):
    """One game's cards, as the seat whose ``view`` it is knows them."""

    # How much of its share of the pot a hand that calls a raise in the first round goes on to win.
    first_round_yield = 1.0
    # How much thinner than usual a bet can be, where the hands that fold give up a large share.
    thinness = 0.0

    def __init__(self, view: PokerView, random: Random) -> None:
        assert view.seat is not None
        self.view, self.seat, self.random = view, view.seat, random

    @abstractmethod
    def place(self) -> float:
        """The share of all starting hands that are better than this seat's."""

    @abstractmethod
    def dealt(self, seat: int) -> Weights:
        """A seat's range before it has acted."""

    @abstractmethod
    def places(self, seat: int) -> Sequence[float]:
        """What ``place`` is for each of a seat's holdings."""

    @abstractmethod
    def advance(self, seat: int, street: int, ranges: list[Weights]) -> list[Weights]:
        """Some views of a seat's range, after the cards that come before this round of betting."""

    @abstractmethod
    def hurdle(self, seat: int, street: int, weights: Weights) -> Sequence[float]:
        """How often each grade of hand beats this range."""

    @abstractmethod
    def chances(self, seat: int, street: int, hurdles: list[Sequence[float]]) -> list[float]:
        """Each holding's chance against all these ranges."""

    @abstractmethod
    def showdown(self, ranges: Ranges) -> Showdown:
        """This seat's real cards against its opponents' ranges."""

    def threat(self, seat: int, other: int) -> float:
        """How many ordinary opponents ``other`` counts as, to a seat that would open the pot."""
        return 1.0

    def reads(self, street: int) -> bool:
        """Whether this round's betting is worth the time that it takes to read."""
        return True

    def is_beaten(self) -> bool:
        """Whether, with no cards to come, what an opponent shows is already too good."""
        return False

    def is_lock(self) -> bool:
        """Whether the hand is all but sure of some of the pot, once ``showdown`` has been asked."""
        return False

    def is_snowing(self) -> bool:
        return False


def equity(outlook: Outlook) -> float:
    return sum([likely * wins for likely, wins in outlook])


def two_handed(share: float, opponents: int) -> float:
    """A share of the pot as a chance: a third against two opponents is a half."""
    return float(max(share, 0.0) ** (1 / log2(opponents + 1)))


def scaled(weights: Weights) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
