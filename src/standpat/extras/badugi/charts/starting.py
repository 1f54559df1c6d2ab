"""Badugi's starting hands."""

from standpat.coach.charts.opening import BLINDS_NOTE, opening_from, study_after
from standpat.coach.charts.sheet import LOW_RANKS, Form, Grid, Row, Sheet, low_name
from standpat.coach.charts.starting import Hands, Starting
from standpat.solver.study import Study

# How many cards count, and the top one. For a draw of one or two, the next card too.
Square = tuple[int, ...]


def starting_hands(form: Form) -> Sheet:
    opening = opening_from(form)
    study = study_after("badugi", opening.players, [], opening.choices)
    hands = Hands(_square_of, is_as_good, "all hands here")
    chart = Starting(form, [study], hands, may_call=opening.is_big_blind)
    grids = [
        _by_top(chart, 4, "Badugis", "{}-high badugi"),
        _by_top_two(chart, 3, "Three-card hands", "next card: the lower it is, the smoother"),
        _by_top_two(chart, 2, "Two-card hands", "other card"),
        _by_top(chart, 1, "One-card hands", "One-card {}"),
    ]
    notes = [BLINDS_NOTE, "Each square stands for its hands, weighted by how often each is dealt."]
    return chart.sheet(grids, notes, opening.story, "Raise")


def _square_of(_study: Study, name: str) -> Square:
    ranks = [LOW_RANKS.index(rank) + 1 for rank in reversed(name)]
    return len(ranks), *ranks[: 1 if len(ranks) == 4 else 2]


def is_as_good(one: Square, other: Square) -> bool:
    """A larger hand is as good as the worst that it could keep, and any with as high a top card."""
    (size, *tops), (other_size, *other_tops) = one, other
    if size > other_size and tops[0] <= other_tops[0]:
        return True
    highest = [*tops, *range(tops[-1] - 1, 0, -1)][size - other_size : size]
    return size >= other_size and all(a <= b for a, b in zip(highest, other_tops, strict=False))


def _by_top(chart: Starting[Square], size: int, title: str, name: str) -> Grid:
    tops = range(size, 14)
    cells = [chart.cell(name.format(low_name(top)), (size, top)) for top in tops]
    return Grid(title, "By top card.", "", [*map(low_name, tops)], [Row("", [*cells])])


def _by_top_two(chart: Starting[Square], size: int, title: str, across: str) -> Grid:
    seconds = range(size - 1, 13)
    name = "Three-card {}-{}-x" if size == 3 else "Two-card {}-{}"
    rows = [
        Row(
            low_name(top),
            [chart.cell(name.format(low_name(top), low_name(n)), (size, top, n)) for n in seconds],
        )
        for top in range(size, 14)
    ]
    about = f"Down, the top card. Across, the {across}."
    return Grid(title, about, "Top card", [*map(low_name, seconds)], rows)
