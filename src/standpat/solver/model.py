"""What the solver needs to know of a game. Its ``solving`` extra gives a ``Model`` as ``MODEL``.

A *holding* is what a seat has face down, with hands that play alike counted as one. A *range* has
a weight for each holding: how likely the seat is to have come this way with one particular deal of
it. Hand records here are public, so they hold no down cards.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from standpat.games.extras import extra
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.poker.variant import Variant
from standpat.solver.public import Public
from standpat.solver.strategies import Strategy

Basis = Literal["solved", "solved to this round's end", "estimate"]
Ranges = Mapping[int, Floats]  # By live seat.
# Chances that a solve must keep, each by the choices that lead to its decision from the first.
# All are in the solve's first round of betting, or at its first draw.
Locks = Mapping[tuple[int, ...], Floats]

ACCURACY = 0.002  # The usual exploitability, as a share of the pot.


class Holdings(NamedTuple):
    """Every array by holding has this order, which does not depend on the cards exposed."""

    names: Sequence[str]
    deals: Floats  # The ways to deal each. Zero for one that the seat cannot have.
    cards: Ints  # One such deal, as bits.


class Meeting(NamedTuple):
    """For each of a seat's holdings, sums over the other seat's deals, each times its weight."""

    total: Floats  # Of all that can be dealt beside it.
    edge: Floats  # Of those that it beats as the hands stand, less those that beat it.


class Solution(Protocol):
    """One decision in a solved tree. Arrays are by holding and then by choice."""

    @property
    def basis(self) -> Basis: ...

    def chances(self) -> Floats:
        """For the seat to act. A holding of no weight has a sensible row too."""

    def values(self) -> Floats:
        """The chips that each choice wins from here on, or NaN for one that the tree lacks."""

    def exploitability(self) -> float | None:
        """From this decision on, in chips: the mean of what the two best responses gain."""

    def after(self, choice: int) -> "Solution | None":
        """The next decision, or None if this solve does not cover it."""


@runtime_checkable
class DrawingSolution(Solution, Protocol):
    def value_of_draw(self, kept: int, thrown: int) -> float:
        """At a draw, the chips that any discard wins from here on. The cards are bits."""


class Model(Protocol):
    def holdings(self, hand: HandRecord, seat: int) -> Holdings: ...

    def place_of(self, hand: HandRecord, seat: int, down: int) -> int:
        """The holding that some down cards, as bits, make."""

    def read_range(self, public: Public, seat: int, given: str | Mapping[str, float]) -> Floats:
        """From range text, or from weights by the holdings' names."""

    def carried(self, before: HandRecord, after: HandRecord, seat: int, weights: Floats) -> Floats:
        """A range after one deal, to any seat, or one table card."""

    def carried_back(
        self, before: HandRecord, after: HandRecord, seat: int, worths: Floats
    ) -> Floats:
        """Each holding's sum of ``worths`` over the deals of the down cards that it gets."""

    def meeting(self, hand: HandRecord, seat: int, other: int, weights: Floats) -> Meeting:
        """``weights`` is the other seat's range."""

    def blueprint(self, public: Public, strategy: Strategy | None = None) -> Floats:
        """The chances that the trained strategies give each holding of the seat to act.

        ``strategy`` is tried before those that ship.
        """

    def has_table(self, public: Public) -> bool:
        """Whether the blueprint here is a solved table, which ``strong`` keeps to."""

    def can_solve(self, hand: HandRecord) -> bool:
        """Whether a decision with two players left is late enough to solve."""

    def solve(
        self, public: Public, ranges: Ranges, accuracy: float | None, locks: Locks | None = None
    ) -> Solution:
        """With no ``accuracy``, as nearly as is quick enough for a player at the table."""


def model_of(game: Variant) -> Model:
    model: Model = extra(game, "solving").MODEL
    return model
