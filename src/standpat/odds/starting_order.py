"""The order of starting hands that a range such as ``top20`` follows."""

from functools import lru_cache
from itertools import chain, combinations

import numpy as np

from standpat.core.cards import DECK
from standpat.kernels.arrays import Array, Cards, Ints
from standpat.odds import shape
from standpat.odds.rows import are_suited, badugi_shapes, by_blocks, low_ranks
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant

_RANKS = (1 << 13) - 1


def are_in_top(game: Variant, rows: Cards, percent: float) -> Array:
    """Of all first deals from a full deck. Hands that tie with the last are in too."""
    scores, shares = _ladder(game)
    least = scores[shares.searchsorted(percent / 100 - 1e-12)]
    return np.asarray(_scores(game, rows) >= least)


@lru_cache(maxsize=16)
def _ladder(game: Variant) -> tuple[Ints, Array]:
    """Each score from the best down, and the share of deals that are at least so good."""
    size = shape.first_deal(game)
    deals = np.fromiter(chain.from_iterable(combinations(range(len(DECK)), size)), np.uint8)
    scores, counts = np.unique(_scores(game, deals.reshape(-1, size)), return_counts=True)
    return scores[::-1], counts[::-1].cumsum() / counts.sum()


def _scores(game: Variant, rows: Cards) -> Ints:
    """Greater is better."""
    return by_blocks(rows, _high if shape.plays_high(game) else lambda block: _low(game, block))


def _high(rows: Cards) -> Ints:
    ranks = (rows >> 2).astype(np.int64)
    copies = (ranks[:, :, None] == ranks[:, None, :]).sum(2)
    ordered, places = np.sort(copies << 4 | ranks), np.arange(rows.shape[1])
    shapes, kickers = ((ordered >> 4) << 3 * places).sum(1), ((ordered & 15) << 4 * places).sum(1)
    return np.asarray((shapes << 20 | kickers) << 1 | are_suited(rows))


def _low(game: Variant, rows: Cards) -> Ints:
    half = shape.low_half(game)
    assert half
    order, is_badugi = shape.rank_order(half.ranking), shape.is_badugi(half.ranking)
    lows = badugi_shapes(half.ranking, rows)[1] if is_badugi else low_ranks(half.ranking, rows)
    sizes, full = np.bitwise_count(lows).astype(np.int64), half.ranking.size
    if not game.steps_of(Draw):
        return sizes << 13 | _RANKS - lows
    is_made = sizes >= full
    if shape.straights_count(half.ranking):
        is_made &= (lows != (lows & -lows) * 31) & ~are_suited(rows)
    kept = lows & (2 << order.index("8")) - 1
    cards = np.minimum(np.bitwise_count(kept), full - 1).astype(np.int64)
    drawing = (2 * cards << 13 | _RANKS - kept) << 13 | _RANKS - lows
    # A good pat hand comes before any draw, and a rough one after the one-card draws.
    is_good = lows < 2 << order.index("T" if is_badugi else "9")
    is_pat = is_made & (lows < 2 << order.index(shape.usual_pat(game, is_last=True) or order[-1]))
    pat = np.where(is_good, 2 * full, 2 * full - 3) << 26 | _RANKS - lows
    return np.asarray(np.where(is_pat, np.maximum(pat, drawing), drawing))
