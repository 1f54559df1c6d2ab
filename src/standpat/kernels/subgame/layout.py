"""The arrays that describe a subgame to the kernels. ``solver.subgame.plans`` builds them.

Each seat has a *row* of floats, one for each holding, for its start in a round and for each of its
choices. Ranges, regrets, strategies and values are arrays of such rows, all laid out alike.
"""

from typing import NamedTuple

from standpat.kernels.arrays import Array, Ints

VECTOR = 8  # Rows are padded to a multiple of this.
LANES = 32  # Endings that are valued together.

# A turn's columns: the row before it, the row of its first choice, how many choices there are,
# the rows' width, and whether its policy is locked. With no choices it is the deal of a down card.
BEFORE, FIRST, CHOICES, WIDTH, IS_LOCKED = range(5)
# A batch's columns: its round, the lanes in use, and whether hands are shown.
ROUND, USED, IS_SHOWDOWN = range(3)
LEARN, FOLLOW, RESPOND = range(3)


class Plan(NamedTuple):
    """One seat's turns in the order of play, and the endings, in batches of ``LANES``."""

    turns: Ints
    batches: Ints
    own_rows: Ints  # By batch and lane.
    other_rows: Ints
    chips: Array  # What the seat wins on average over a win and a loss,
    stakes: Array  # and what a win adds to that.


class Cards(NamedTuple):
    """One seat's holdings. A holding is listed as the subsets of its cards."""

    sizes: Ints  # By round: where it starts in ``subsets``, the holdings, and the subsets of each.
    subsets: Array
    factors: Array
    # The last round from worst to best: each holding of the seat's, with a share of zero, among
    # the other seat's. One of those that ties comes twice, with half its mass before and after.
    order: Array
    shares: Array
    dealt_from: Array  # The down card between the rounds, as a sparse matrix.
    dealt_to: Array
    dealt_chances: Array


class Rows(NamedTuple):
    policy: Array  # Regrets, or a strategy. Choices are made in proportion to it.
    sums: Array  # How often each choice has been made, for the average strategy.
    reach: Array  # The mass of each holding that comes this way.
    values: Array  # Counterfactual.


class Scratch(NamedTuple):
    """With ``LANES`` floats for each holding, or for each subset."""

    masses: Array
    values: Array
    subsets: Array
