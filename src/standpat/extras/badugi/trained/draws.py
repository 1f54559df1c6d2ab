"""The model's draws, for a game in which each street's buckets are the classes of hand."""

import numpy as np

from standpat.extras.badugi.trained import model
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.tabular.layout import MOST_MOVES
from standpat.solver.tabular.draws import Draws, sparse_draws


def draws_between(buckets: Ints, first: int = 0) -> Draws:
    """``buckets`` has a row for each street, the first of which comes after ``first`` draws."""
    draws = []
    for street in range(len(buckets) - 1):
        # A bucket draws as its values do, weighted by how often each is held.
        here, held = buckets[street], model.usual_hands(first + street)
        shares = held / np.bincount(here, held)[here]
        draws.append([_factors(here, shares, n, buckets[street + 1]) for n in range(MOST_MOVES)])
    return sparse_draws(draws)


def _factors(buckets: Ints, shares: Floats, cards: int, following: Ints) -> list[Floats]:
    """A draw as one matrix, or as two by way of the kept cards, whichever is less work."""
    if not cards:
        return [_added(buckets, following, shares)]
    kept, made = model.draw_of(cards)
    keeping = _added(buckets, kept, shares)
    # Buckets that keep the same cards share a row.
    rows: dict[bytes, int] = {}
    which = np.array([rows.setdefault(row.tobytes(), len(rows)) for row in keeping])
    keeps = keeping[np.unique(which, return_index=True)[1]]
    made = keeps @ np.array([np.bincount(following, row) for row in made])
    sizes = np.count_nonzero(made, axis=1)
    if len(which) + sizes.sum() <= sizes[which].sum():
        return [np.eye(len(keeps))[which], made]
    return [made[which]]


def _added(rows: Ints, columns: Ints, amounts: Floats) -> Floats:
    matrix = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(matrix, (rows, columns), amounts)
    return matrix
