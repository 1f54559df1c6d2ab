"""How an unfinished hand will end up, under one ranking."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Array

Drawing = int | Array  # How many cards short of ``Future.held`` all the hands are, or each is.


class Future(NamedTuple):
    """What is ahead of a hand of ``held`` cards. Its draws are taken to come first."""

    held: int
    draws: tuple[int, ...] = ()  # The most cards that each may change.
    to_come: int = 0
    wild: int = 0  # The wild cards, as a set.


class Forecast(ABC):
    """Final hands are put in a few dozen *grades*, worst first.

    Under a qualifier, grade 0 is every hand that fails it.
    """

    made: Array  # Whether each grade is a hand that players stand pat on.
    usual: Array  # How often each grade beats an ordinary hand at this game's showdown.

    @abstractmethod
    def grades(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        """For each hand, the chance of each grade."""

    @abstractmethod
    def worth(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        """The mean of ``prize`` over each hand's grades."""


def prize(usual: Array) -> Array:
    """What each grade is worth. Sure winners win bets too, so they count for more."""
    return usual**2


def beats(shares: Array) -> Array:
    """How often each grade beats a hand with these chances of each. A tie counts as half."""
    return np.asarray((shares.cumsum() - shares / 2) / shares.sum())
