"""How much a solve tells apart. The round in play always has all 1,092 holdings."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import cache

import numpy as np

from standpat.extras.badugi.trained import buckets
from standpat.extras.badugi.trained.draws import draws_between
from standpat.extras.badugi.trained.values import VALUES, Ranks
from standpat.kernels.arrays import Floats, Ints
from standpat.solver.tabular.draws import Draws

_ROUNDS = 4
_FEW_TOPS = """
A 4A 2A T2A 82A 72A 65A 62A 54A 52A 42A 32A KT2A K32A Q32A J32A T32A 932A 862A 832A 732A 632A 532A
"""
# By holding, how many cards it draws if it keeps a badugi, and otherwise nines or lower.
_WANTED = np.array([0 if len(ranks) == 4 else 4 - sum(r <= 9 for r in ranks) for ranks in VALUES])


class Detail(Enum):
    """Of the later rounds."""

    COARSE = auto()  # 85 buckets in the third round, and 24 in the last.
    USUAL = auto()  # The heads-up table's 235 and 48.
    FINE = auto()  # 235 and 200.
    EXACT = auto()


@cache
def abstraction(detail: Detail, rounds: int) -> tuple[Ints, Draws]:
    """For the last few rounds: each holding's bucket in each, and the draws between them."""
    found = (buckets.exact_buckets if detail is Detail.EXACT else buckets.strategy_buckets)(rounds)
    if detail is Detail.COARSE:
        found[1:], found[-1] = buckets.numbered(_roughly), buckets.by_order(_FEW_TOPS)
    elif detail is Detail.FINE:
        found[-1] = buckets.numbered(_finely)
    found[0] = np.arange(len(VALUES))
    return found, draws_between(found, _ROUNDS - rounds)


def most_drawn(held: Floats, detail: Detail, is_wide: bool) -> int:
    """The largest draw that a range has much use for, from 1 to 3."""
    if held[_WANTED >= 3].sum() > (0.3 if detail is Detail.COARSE else 0.01 if is_wide else 0.05):
        return 3
    return 2 if is_wide or held[_WANTED >= 2].sum() > 0.02 else 1


def _roughly(ranks: Ranks) -> Hashable:
    if len(ranks) == 1:
        return 0
    *_, second, top = ranks
    if len(ranks) == 2:
        return 2, min(top, 9), min(second, 2) if top <= 5 else second > 4
    if top <= 7:
        return len(ranks), top, second
    if len(ranks) == 3:
        return 3, min(top, 11), max(second, 4) // 2 if second < 8 else 9
    return 4, top, min(max(second, 4), 9)


def _finely(ranks: Ranks) -> Hashable:
    """A run of holdings in showdown order."""
    told = len(ranks) if ranks[-1] <= 7 else 2 if len(ranks) == 4 or ranks[-1] <= 10 else 1
    return len(ranks), ranks[-told:]
