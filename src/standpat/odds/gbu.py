"""The Good, the Bad and the Ugly, played out from any point."""

import numpy as np

from standpat.kernels import high, tables
from standpat.kernels.arrays import Cards, Strengths
from standpat.odds.layout import Layout, Play, as_rows, require_room
from standpat.odds.notation import ANY
from standpat.odds.ranges import UP
from standpat.odds.spot import Spot


def play(spot: Spot) -> Play:
    require_room(spot, 3 + 4 * len(spot.seats))
    layout = Layout(spot)
    table = layout.place(-1, spot.board, ()) + layout.deal(3 - len(spot.board), ordered=True)
    hands = []
    for place, seat in enumerate(spot.seats):
        slots = (*seat.slots, ANY)[:4]
        dealt = layout.deal(slots[:UP].count(ANY))
        dealt += layout.deal(slots[UP:].count(ANY), ordered=True)
        hands.append(layout.place(place, slots, dealt) + table)
    rows = as_rows(hands)

    def showdown(cards: Cards, _first: int, _key: np.uint64, out: Strengths) -> None:
        for own, strengths in zip(rows, out, strict=True):
            high.rank_deals(cards, own, strengths, tables.high_tables())

    return Play(layout, showdown, cost=10 * len(rows))
