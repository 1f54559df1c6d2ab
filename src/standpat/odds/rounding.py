"""Rounding the shares of a whole so that they still add up. static/js/odds/figures.js does too."""

from collections.abc import Sequence

_NEARLY_NONE = 0.004


def adding_up(shares: Sequence[float]) -> list[float]:
    """To whole percents, by largest remainder. Only a certainty becomes exactly 0 or 1."""
    exact = [100 * share for share in shares]
    points = [int(each) for each in exact]
    nearest_first = sorted(range(len(exact)), key=lambda place: points[place] - exact[place])
    for place in nearest_first[: round(sum(exact)) - sum(points)]:
        points[place] += 1
    return [
        min(max(whole / 100, _NEARLY_NONE), 1 - _NEARLY_NONE) if 0 < share < 1 else share
        for whole, share in zip(points, shares, strict=True)
    ]
