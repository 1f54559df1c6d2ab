"""What the calculator answers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Chances:
    """One player's figures, as fractions. ``tie`` is the chance of sharing the pot, ``stderr`` is
    the standard error of ``equity``, and ``finishes`` gives each class of hand, best first."""

    hand: str
    win: float
    tie: float
    equity: float
    stderr: float
    finishes: dict[str, float]


@dataclass(frozen=True, slots=True)
class Odds:
    """``samples`` is the number of deals sampled or, when ``exact``, accounted for."""

    exact: bool
    samples: int
    players: tuple[Chances, ...]


@dataclass(frozen=True, slots=True)
class Outs:
    """``cards`` lists, by what they make, the next cards that improve the hand, out of ``unseen``.
    Razz, and a hand of bare ranks, give a rank for each card.
    ``finishes`` is as in ``Chances``."""

    hand: str
    holds: str
    cards: dict[str, tuple[str, ...]]
    unseen: int
    finishes: dict[str, float]
    exact: bool
    samples: int

    @property
    def count(self) -> int:
        return sum(map(len, self.cards.values()))
