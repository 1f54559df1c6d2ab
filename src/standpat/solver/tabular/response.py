"""How much the best possible opponent wins, in the model without card removal."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import Stored
from standpat.solver.tabular.buckets import exact_buckets
from standpat.solver.tabular.codes import Bytes, Layout
from standpat.solver.tabular.game import NOT_STORED, Walker, badugi_walker
from standpat.solver.tabular.table import HeadsUpTable
from standpat.solver.tabular.tree import SMALL_BET

Progress = Callable[[int, int], None]


class Response(NamedTuple):
    """Thousandths of a small bet a hand, over both seats, give or take ``ci95``."""

    mbb: float
    ci95: float
    method: str


def respond_to_table(table: HeadsUpTable, workers: int, on_progress: Progress) -> Response:
    layout = table.layout
    walker = badugi_walker(layout.tree, exact_buckets(len(layout.buckets)))
    chips = respond(walker, stored(layout, table.codes(), layout.buckets), workers, on_progress)
    return Response(
        1000 * chips / SMALL_BET,
        0.0,
        "An exact best response in the model without card removal, which tells all 1,092 hand "
        "values apart and may draw any number of cards.",
    )


def stored(
    layout: Layout, codes: Bytes, buckets: Ints, response: Bytes = NOT_STORED.response
) -> Stored:
    """``buckets`` gives, by street, the table's bucket for each of the walker's classes."""
    padded = np.pad(buckets, ((0, 0), (0, -buckets.shape[1] % 8)))
    return Stored(
        codes, layout.starts, layout.like_starts, np.array(layout.widths), padded, response
    )


def respond(walker: Walker, strategy: Stored, workers: int, on_progress: Progress) -> float:
    """The chips that a best response wins in a hand, on average over both seats."""
    chips = 0.0
    for seat in (0, 1):

        def on_spot(done: int, spots: int, seat: int = seat) -> None:
            on_progress(seat * spots + done, 2 * spots)

        chips += walker.walk(seat, stored=strategy, workers=workers, on_spot=on_spot)
    return chips / 2
