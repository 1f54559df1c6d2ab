"""The Good, the Bad and the Ugly's part in a match with less luck."""

import numpy as np

from standpat.kernels import high, tables
from standpat.kernels.arrays import Strengths
from standpat.matches.runouts import SAMPLES, Deals

# After each card, in tenths of a small bet: near the fit to matches between the styles.
BETS_TO_COME = (45, 70, 15, 5)


def strengths(deals: Deals) -> Strengths:
    found = np.empty((len(deals.rows), SAMPLES), np.int32)
    for own, out in zip(deals.rows, found, strict=True):
        high.rank_deals(deals.cards, own, out, tables.high_tables())
    return found
