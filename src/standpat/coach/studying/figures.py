"""A study's ranges as the Study page draws them: by square, and by class of hand."""

from dataclasses import dataclass
from functools import cached_property
from math import isnan

import numpy as np

from standpat.coach.studying.equity import Equities
from standpat.coach.studying.messages import Figures, StudyRange
from standpat.coach.studying.squares import Shape, Square, shape_of
from standpat.games.extras import extra
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.solver.public import choices_at
from standpat.solver.study import Study

_CURVE_POINTS = 100
_TRACE = 1e-9  # Of the likeliest holding's weight, so that what is out of the range has figures.


@dataclass(frozen=True)
class SeatRange:
    """``values`` is by holding and choice, in chips, and is only for the seat to act."""

    study: Study
    seat: int
    values: Floats | None = None
    equities: Equities | None = None

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.study.position, self.seat)

    @cached_property
    def deals(self) -> Floats:
        return self.study.position.holdings(self.seat).deals

    @cached_property
    def weights(self) -> Floats:
        """The likeliest holding's is 1."""
        weights: Floats = self.study.position.weights(self.seat) * (self.deals > 0)
        return weights / (weights.max() or 1)

    @cached_property
    def shares(self) -> Floats:
        masses = self.weights * self.deals
        shares: Floats = masses / (masses.sum() or 1)
        return shares

    def drawn(self) -> StudyRange:
        shape, position = self.shape, self.study.position
        everything = np.ones(len(self.deals), bool)
        classes: dict[bool, list[Figures]] = {False: [], True: []}
        for name, title, members, is_total in (("all", "All", everything, True), *shape.classes):
            places = np.flatnonzero(members)
            classes[is_total] += self.figures([Square(name, "", title)], places * 0, places)
        remark = getattr(extra(position.public.setup.variant, "grid"), "remark", None)
        return StudyRange(
            seat=self.seat,
            grids=shape.grids,
            squares=self.figures(shape.squares, shape.places, np.arange(len(self.deals))),
            classes=classes[False],
            totals=classes[True],
            curve=self._curve(),
            remark=remark(position, self.seat, self.shares) if remark else "",
        )

    def figures(self, groups: list[Square], members: Ints, holdings: Ints) -> list[Figures]:
        """``members`` gives each of ``holdings`` its group. One with no deals is left out."""
        position, deals = self.study.position, self.deals[holdings]
        masses = (self.weights[holdings] + _TRACE) * deals

        def sums(column: Array) -> Floats:
            return np.bincount(members, column, len(groups)).astype(float)

        def means(table: Floats | None, columns: list[int]) -> list[list[float | None]]:
            if table is None:
                return [[] for _ in groups]
            found = []
            for column in table[holdings][:, columns].T:
                known = sums(masses * ~np.isnan(column))
                found.append(sums(masses * np.nan_to_num(column)) / np.where(known, known, np.nan))
            rows = np.round(found, 5).T.tolist()
            return [[None if isnan(each) else each for each in row] for row in rows]

        is_acting, choices = self.study.seat == self.seat, choices_at(position.hand)
        unit = 10**position.public.setup.decimals
        mixes = means(position.chances if is_acting else None, choices)
        values = means(None if self.values is None else self.values / unit, choices)
        equities = means(self.equities and self.equities.by_seat[self.seat][:, None], [0])
        shares, ways, held = sums(self.shares[holdings]), sums(deals), sums(masses)
        return [
            Figures(
                id=group.id,
                label=group.label,
                words=group.words,
                share=round(float(shares[n]), 6),
                weight=round(float(held[n] / ways[n]), 4),
                mix=[chance or 0.0 for chance in mixes[n]],
                values=values[n],
                equity=equities[n][0] if equities[n] else None,
            )
            for n, group in enumerate(groups)
            if ways[n]
        ]

    def _curve(self) -> list[float]:
        if not self.equities:
            return []
        equities = self.equities.by_seat[self.seat]
        places = np.flatnonzero((self.shares > 0) & ~np.isnan(equities))
        if not len(places):
            return []
        places = places[np.argsort(equities[places])]
        running = np.cumsum(self.shares[places])
        points = (np.arange(_CURVE_POINTS) + 0.5) / _CURVE_POINTS * running[-1]
        curve: list[float] = equities[places[running.searchsorted(points)]].round(3).tolist()
        return curve
