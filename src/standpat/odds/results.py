"""What the calculator answers."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class HalfChances:
    """One player's figures for one half of a split pot, which they ``win`` alone or ``tie`` for.

    ``equity`` is the share of the whole pot that comes by this half, so a player's two add up to
    their equity. ``qualifies`` is the chance of meeting its qualifier, or 1 if it has none.
    """

    name: str
    win: float
    tie: float
    equity: float
    qualifies: float
    finishes: dict[str, float]


@dataclass(frozen=True, slots=True)
class Chances:
    """One player's figures, as fractions. ``win``, like ``scoop``, is the chance of the whole pot,
    and ``tie`` of a part of it. ``stderr`` is the standard error of ``equity``, and ``finishes``
    gives each class of hand, best first. Only a split pot has ``halves``."""

    hand: str
    win: float
    tie: float
    equity: float
    stderr: float
    finishes: dict[str, float]
    scoop: float = 0
    halves: tuple[HalfChances, ...] = ()


@dataclass(frozen=True, slots=True)
class Odds:
    """``samples`` is the number of deals sampled or, when ``exact``, accounted for."""

    exact: bool
    samples: int
    players: tuple[Chances, ...]


@dataclass(frozen=True, slots=True)
class Outs:
    """``cards`` lists, by what they make, the next cards that improve the hand, out of ``unseen``.
    A game without suits, and a hand of bare ranks, give a rank for each card.
    ``finishes`` is as in ``Chances``, and a split pot's ``halves`` give it for each by name."""

    hand: str
    holds: str
    cards: dict[str, tuple[str, ...]]
    unseen: int
    finishes: dict[str, float]
    exact: bool
    samples: int
    halves: dict[str, dict[str, float]] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return sum(map(len, self.cards.values()))
