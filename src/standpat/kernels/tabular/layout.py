"""The arrays that describe a game to the kernels. ``solver.tabular.tree`` has the terms."""

from typing import NamedTuple

from standpat.kernels.arrays import Array, Ints

# A node's kinds, and its columns.
BET, DRAW, FOLD, SHOWDOWN, NEXT = range(5)
KIND, STREET, SEAT, FIRST, MOVES, CHIPS, ROW, SHORT_ROW = range(8)

MOST_MOVES = 5
VECTOR = 8  # Every row is padded to a multiple of this many floats.
# A stored chance is a byte: so many parts of WHOLE, or AS_GROUP to play as the spot's group does.
WHOLE, AS_GROUP = 240, 255


class GameArrays(NamedTuple):
    """A *range* is a row of floats with a place for each class of hand, padded with zeros.

    The last street's classes go from worst to best. A draw is one or two sparse matrices, each
    stored as a list, for every eight outputs, of inputs and their eight weights.
    """

    nodes: Ints
    root: Ints
    following: Ints
    paid: Ints
    widths: Ints  # By street.
    blocking: float  # 1 if both players cannot hold the same class, and otherwise 0.
    draws: Ints  # By street, cards drawn and direction: two matrices, or one and then -1.
    matrices: Ints  # Each one's first list and its number of outputs.
    lists: Ints  # Where each list starts.
    inputs: Array
    weights: Array


class CfrState(NamedTuple):
    """Regrets and the average strategy, with a row for each move, and one iteration's settings."""

    starts: Ints
    regrets: Array
    sums: Array  # How often each class has come here and made the move, weighted by iteration.
    iteration: int
    positive_discount: float
    negative_discount: float
    weight: float
    tremble: float
    rare: float  # A line that the opponent takes less often than this is only sampled.


class FixedStrategy(NamedTuple):
    """A fixed strategy, as bytes with each node's last row left out."""

    codes: Array
    starts: Ints
    group_starts: Ints  # By spot, where its group's strategy starts in ``codes``.
    widths: Ints
    buckets: Ints  # By street and class, the place in a row of ``codes``.
    response: Array  # Unless empty, the best moves are written here, laid out as ``codes``.
