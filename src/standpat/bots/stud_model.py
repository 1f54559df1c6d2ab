"""What Razz and The Good, the Bad and the Ugly share: hole cards that stay, graded on one scale."""

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from operator import mul, sub
from random import Random
from typing import NamedTuple

from standpat.bots.model import Model, Outlook, Ranges, Weights
from standpat.poker.view import PokerView

GRADES = 80


class GradedModel(Model):
    """A holding's grade, from 0 up to ``GRADES``, says how good a hand it should end up as."""

    # By street: the lead in grades that the cards to come can still overturn.
    luck: tuple[int, ...]

    def __init__(self, view: PokerView, random: Random) -> None:
        super().__init__(view, random)
        self._grades: dict[tuple[int, int], list[int]] = {}

    @abstractmethod
    def grade(self, seat: int, street: int) -> list[int]:
        """The grade of each of a seat's holdings."""

    def grades(self, seat: int, street: int) -> list[int]:
        if (seat, street) not in self._grades:
            self._grades[seat, street] = self.grade(seat, street)
        return self._grades[seat, street]

    def hurdle(self, seat: int, street: int, weights: Weights) -> Sequence[float]:
        shares = [0.0] * GRADES
        for grade, weight in zip(self.grades(seat, street), weights, strict=True):
            shares[grade] += weight
        beats = [up_to - share / 2 for up_to, share in zip(accumulate(shares), shares, strict=True)]
        reach = self.luck[street] // 2
        return _smoothed(beats, reach) if reach else beats

    def chances(self, seat: int, street: int, hurdles: list[Sequence[float]]) -> list[float]:
        beats = hurdles[0]
        if len(hurdles) > 1:
            for hurdle in hurdles[1:]:
                beats = list(map(mul, beats, hurdle))
            root = 1 / len(hurdles)
            beats = [abs(share) ** root for share in beats]
        return [beats[grade] for grade in self.grades(seat, street)]


def _smoothed(beats: list[float], reach: int) -> list[float]:
    """Two moving averages, with nothing beaten below the scale and everything above it."""
    span = 2 * reach + 1
    sums = list(accumulate([0.0] * (span + 1) + beats + [1.0] * (span - 1)))
    sums = list(accumulate(map(sub, sums[span:], sums)))
    scale = 1 / span**2
    return [total * scale for total in map(sub, sums[span:], sums)]


class Finals(NamedTuple):
    """Hands that an opponent may end up with, weakest first, and the holding behind each."""

    strengths: Sequence[int]
    holdings: Sequence[int]
    weights: Sequence[float]


def finals(strengths: Sequence[int], holdings: Sequence[int], weights: Weights = ()) -> Finals:
    order = sorted(range(len(strengths)), key=strengths.__getitem__)
    return Finals(
        [strengths[i] for i in order],
        [holdings[i] for i in order],
        [weights[i] for i in order] if weights else [1.0] * len(order),
    )


def face_off(mine: Mapping[int, float], theirs: Mapping[int, Finals], stays: Ranges) -> Outlook:
    """How each hand that this seat may end up with fares. A tie counts as half a win."""
    wins = [1.0] * len(mine)
    for seat, (strengths, holdings, weights) in theirs.items():
        if stay := stays.get(seat):
            weights = [w * stay[holding] for w, holding in zip(weights, holdings, strict=True)]
        below = [0.0, *accumulate(weights)]
        double = 2 * below[-1]
        wins = [
            win
            * (below[bisect_left(strengths, own)] + below[bisect_right(strengths, own)])
            / double
            for win, own in zip(wins, mine, strict=True)
        ]
    return list(zip(mine.values(), wins, strict=True))


def spread(weights: Weights, count: int, random: Random) -> list[int]:
    """Holdings in proportion to their weights, at even steps so that luck plays little part."""
    edges = list(accumulate(weights))
    step, start = edges[-1] / count, random.random() * 0.999
    return [bisect_right(edges, (start + place) * step) for place in range(count)]
