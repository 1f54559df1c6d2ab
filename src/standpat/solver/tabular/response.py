"""The best response to a fixed strategy."""

from collections.abc import Callable

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import VECTOR, FixedStrategy
from standpat.solver.tabular.codes import Bytes, TableLayout
from standpat.solver.tabular.walker import NO_FIXED, Walker

Progress = Callable[[int, int], None]


def fixed_strategy(
    layout: TableLayout, codes: Bytes, buckets: Ints, response: Bytes = NO_FIXED.response
) -> FixedStrategy:
    """``buckets`` gives, by street, the table's bucket for each of the walker's classes."""
    padded = np.pad(buckets, ((0, 0), (0, -buckets.shape[1] % VECTOR)))
    return FixedStrategy(
        codes, layout.starts, layout.group_starts, np.array(layout.widths), padded, response
    )


def respond(walker: Walker, strategy: FixedStrategy, workers: int, on_progress: Progress) -> float:
    """The chips that a best response wins in a hand, on average over both seats."""
    chips = 0.0
    for seat in (0, 1):

        def on_spot(done: int, spots: int, seat: int = seat) -> None:
            on_progress(seat * spots + done, 2 * spots)

        chips += walker.walk(seat, fixed=strategy, workers=workers, on_spot=on_spot)
    return chips / 2
