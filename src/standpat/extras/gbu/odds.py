"""The Good, the Bad and the Ugly, played out from any point."""

import numpy as np

from standpat.core.cards import RANKS
from standpat.kernels import high, tables
from standpat.kernels.arrays import Cards, Strengths
from standpat.kernels.tiles import N, own_tile
from standpat.odds.notation import ANY
from standpat.odds.plan import DealPlan, Play, as_rows, require_room
from standpat.odds.spot import Spot

UP = 2  # The up-card's place in a hand.


def rank_hands(cards: Cards, wild: str | None, out: Strengths) -> bool:
    rank, aside = RANKS.index(wild) if wild else high.NO_WILD, np.empty(N, np.uint16)
    return high.rank_hands(cards, out, rank, own_tile(), aside, tables.high_tables())


def play(spot: Spot) -> Play:
    require_room(spot, 3 + 4 * len(spot.seats))
    plan = DealPlan(spot)
    table = plan.place(-1, spot.board, ()) + plan.deal(3 - len(spot.board), ordered=True)
    hands = []
    for place, seat in enumerate(spot.seats):
        slots = (*seat.slots, ANY)[:4]
        dealt = plan.deal(slots[:UP].count(ANY))
        dealt += plan.deal(slots[UP:].count(ANY), ordered=True)
        hands.append(plan.place(place, slots, dealt) + table)
    rows = as_rows(hands)

    def showdown(cards: Cards, _first: int, _key: np.uint64, out: Strengths) -> None:
        for own, strengths in zip(rows, out, strict=True):
            high.rank_deals(cards, own, strengths, tables.high_tables())

    return Play(plan, showdown, cost=10 * len(rows))
