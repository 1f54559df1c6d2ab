"""Razz's part in a match with less luck."""

import numpy as np

from standpat.kernels import ace_to_five
from standpat.kernels.arrays import Strengths
from standpat.kernels.tiles import own_tile
from standpat.matches.runouts import SAMPLES, Deals

# After each street, in tenths of a small bet: near the fit to matches between the styles.
BETS_TO_COME = (20, 30, 5, 0)


def strengths(deals: Deals) -> Strengths:
    found = np.empty((len(deals.rows), SAMPLES), np.int32)
    for own, out in zip(deals.rows, found, strict=True):
        ace_to_five.rank_deals(deals.cards, own, out, own_tile())
    return found
