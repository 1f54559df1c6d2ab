"""Starting hands: ``strong``'s mix, the simple chart made from it, and what that costs."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from math import hypot
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from standpat.coach.charts.ordering import in_order, order_of
from standpat.coach.charts.sheet import CALL, FOLD, Cell, Cost, Form, Grid, Play, Sheet
from standpat.coach.studying.line import link_of
from standpat.coach.wording import percent
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.odds.rounding import adding_up
from standpat.solver.estimates import gain_by_playing
from standpat.solver.study import Study

Square = TypeVar("Square", bound=Hashable)

_STYLES = {"simple": "Simple", "mixed": "Mixed"}
_ROLLOUTS = 60_000
# With no calls, what a call counts for towards raising. It is a trap or else a marginal hand.
_CALL_AS_RAISE = 0.6
_RAISING = 0.4  # Under a half, since the best hands are often slow-played.
_SIMPLE_NOTE = (
    "The cost is measured by playing hands out against opponents who go on as strong does and do "
    "not adjust. One mbb is a thousandth of a small bet."
)
_MIXED_NOTE = (
    "Where strong folds a better hand more often than a worse one, both show their average. It "
    "slow-plays, so some of the best hands only call."
)


class Hands(NamedTuple, Generic[Square]):
    """How a game's holdings fall into a chart's squares."""

    square_of: Callable[[Study, str], Square]
    is_as_good: Callable[[Square, Square], bool]
    words: str  # Such as "all hands here".


class Starting(Generic[Square]):
    """Each of ``studies`` is the same decision, with other cards face up."""

    def __init__(
        self, form: Form, studies: Sequence[Study], hands: Hands[Square], *, may_call: bool
    ) -> None:
        self._is_simple = form.choose("style", "Style", _STYLES, as_tabs=True) == "simple"
        self._studies, self._words, self._wants_cost = studies, hands.words, form.wants_cost
        self._places = dict[Square, int]()
        self._links = dict[Square, str]()
        self._squares = [self._squares_in(study, hands) for study in studies]
        sums = np.zeros((len(self._places), 3))
        for study, squares in zip(studies, self._squares, strict=True):
            deals = study.position.holdings(study.position.hand.turn).deals
            np.add.at(sums, squares, deals[:, None] * study.position.chances[:, :3])
        self._weights, order = sums.sum(1), order_of([*self._places], hands.is_as_good)
        _, calls, raises = sums.T / self._weights
        plays = in_order(calls + raises, self._weights, order)
        raising = np.divide(raises, calls + raises, np.zeros(len(sums)), where=calls + raises > 0)
        self._mixed = np.column_stack([1 - plays, plays * (1 - raising), plays * raising])
        if may_call:
            choices = (plays > 0.5) * (1 + (in_order(raises, self._weights, order) > _RAISING))
        else:
            choices = 2 * (in_order(raises + _CALL_AS_RAISE * calls, self._weights, order) > 0.5)
        self._simple: Floats = np.eye(CHOICES)[choices]

    def cell(self, name: str, square: Square) -> Cell | None:
        """None where there is no such hand."""
        if square not in self._places:
            return None
        shares = (self._shares[self._places[square]].round(3) + 0.0).tolist()
        return Cell(name, shares, self._links[square])

    def sheet(self, grids: list[Grid], notes: list[str], story: str, raising: str) -> Sheet:
        """``raising`` is the play's name, such as "Complete"."""
        shares = np.average(self._shares, 0, self._weights).clip(0, 1).tolist()
        who = "This chart" if self._is_simple else "The strong bot"
        summary = share_played(shares, who, self._words, f"{raising.lower()}s")
        notes = [*notes, *[_MIXED_NOTE] * (not self._is_simple), _SIMPLE_NOTE]
        plays, cost = [FOLD, CALL, Play(raising, "R", "bold")], self._wants_cost and self._cost()
        return Sheet(summary, grids, notes, plays, [story], cost or None)

    @property
    def _shares(self) -> Floats:
        return self._simple[:, :3] if self._is_simple else self._mixed

    def _squares_in(self, study: Study, hands: Hands[Square]) -> Ints:
        """The place of each holding's square. One that cannot be dealt has no weight anywhere."""
        names, deals, _ = study.position.holdings(study.position.hand.turn)
        places, squares = self._places, np.zeros(len(names), np.int64)
        link = link_of(study.position.public)
        for holding in np.flatnonzero(deals).tolist():
            if (square := hands.square_of(study, names[holding])) not in places:
                places[square] = len(places)
                self._links[square] = str(replace(link, hand=names[holding]))
            squares[holding] = places[square]
        return squares

    def _cost(self) -> Cost:
        studies, each = self._studies, _ROLLOUTS // len(self._studies)
        gains = [
            gain_by_playing(study.position, self._simple[squares], each, seed)
            for seed, (study, squares) in enumerate(zip(studies, self._squares, strict=True))
        ]
        scale = 1000 / studies[0].position.hand.small_bet / len(studies)
        mbb = round(-scale * sum(gain.chips for gain in gains))
        ci95 = round(1.96 * scale * hypot(*(gain.stderr for gain in gains)))
        result = f"{'costs' if mbb >= 0 else 'gains'} {abs(mbb)}\N{NBSP}±\N{NBSP}{ci95}"
        words = f"Beside the mix, the simple chart {result} mbb each time you are in this spot."
        return Cost(mbb, ci95, words)


def share_played(shares: Sequence[float], who: str, what: str, raises: str) -> str:
    """For shares that are of folding, calling and raising."""
    fold, call, more = adding_up(shares)
    if not call or not more:
        rest = ", and folds the rest" * bool(fold)
        return f"{who} {'calls' if call else raises} with {percent(call + more)} of {what}{rest}."
    return (
        f"{who} plays {percent(1 - fold)} of {what}: "
        f"it {raises} with {percent(more)} and calls with {percent(call)}."
    )
