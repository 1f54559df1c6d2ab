"""Badugi's part in a match with less luck."""

import numpy as np

from standpat.kernels import badugi, badugi_draws, tables
from standpat.kernels.arrays import Strengths
from standpat.kernels.tiles import own_tile
from standpat.matches.runouts import SAMPLES, Deals
from standpat.odds.spot import ANY_BADUGI

# After each draw, in tenths of a small bet: near the fit to matches between the styles.
BETS_TO_COME = (40, 50, 25)


def strengths(deals: Deals) -> Strengths:
    deals = _drawn(deals) if deals.draws else deals
    found = np.empty((len(deals.rows), SAMPLES), np.int32)
    for own, out in zip(deals.rows, found, strict=True):
        badugi.rank_deals(deals.cards, own, out, own_tile())
    return found


def _drawn(deals: Deals) -> Deals:
    cards, rows, top, count, key = deals
    pats = np.full((count, len(rows)), ANY_BADUGI, np.int64)
    scratch, finals = np.empty((2, len(rows)), np.int64), np.empty((rows.size, SAMPLES), np.uint8)
    badugi_draws.play_draws(cards, rows, top, pats, key, 0, scratch, finals, tables.keep_tables())
    places = np.arange(rows.size, dtype=np.int64).reshape(rows.shape)
    return Deals(finals, places, rows.size, 0, key)
