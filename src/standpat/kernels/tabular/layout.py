"""The arrays that describe a game to the kernels. ``solver.tabular.tree`` has the terms."""

from typing import NamedTuple

from standpat.kernels.arrays import Array, Ints

# A node's kinds, and its columns.
BET, DRAW, FOLD, SHOWDOWN, NEXT = range(5)
KIND, STREET, SEAT, FIRST, MOVES, CHIPS, ROW, SHORT_ROW = range(8)

MOST_MOVES = 5
# A stored chance is a byte: so many parts of WHOLE, or AS_LIKE to play as in like spots.
WHOLE, AS_LIKE = 240, 255


class Game(NamedTuple):
    """A *range* is a row of floats with a lane for each class of hand, padded with zeros.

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


class Learning(NamedTuple):
    """What training keeps, with a row for each move, and how one iteration changes it."""

    starts: Ints
    regrets: Array
    sums: Array  # How often each class has come here and made the move, weighted by iteration.
    iteration: int
    keep_gains: float
    keep_losses: float
    weight: float
    tremble: float
    rare: float  # A line that the opponent takes less often than this is only sampled.


class Stored(NamedTuple):
    """A fixed strategy, as bytes with each node's last row left out."""

    codes: Array
    starts: Ints
    like_starts: Ints  # By spot, where its group's strategy starts in ``codes``.
    widths: Ints
    buckets: Ints  # By street and class, the place in a row of ``codes``.
    response: Array  # Unless empty, the best moves are written here, laid out as ``codes``.
