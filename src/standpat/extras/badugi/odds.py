"""Badugi, played out over the draws to come."""

from collections.abc import Sequence

import numpy as np

from standpat.core.cards import Card
from standpat.kernels import badugi, badugi_draws, tables
from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.tiles import own_tile
from standpat.kernels.workspace import workspace
from standpat.odds.notation import ALWAYS_PAT, ANY
from standpat.odds.plan import RESHUFFLE, DealPlan, Play, as_rows, require_room
from standpat.odds.rows import badugi_shapes
from standpat.odds.spot import ANY_BADUGI, RANGED, Seat, Spot
from standpat.rankings.badugi import counting_cards
from standpat.rankings.catalog import RANKINGS


def rank_hands(cards: Cards, _wild: str | None, out: Strengths) -> bool:
    return badugi.rank_hands(cards, out, own_tile())


def kept(cards: Sequence[Card], worst_pat: int = ANY_BADUGI) -> tuple[Card, ...]:
    counting = counting_cards(cards)
    breaks = len(counting) == 4 and sum(1 << card.low - 1 for card in counting) > worst_pat
    return counting[1:] if breaks else counting


def play(spot: Spot) -> Play | None:
    if any(ALWAYS_PAT in seat.worst_pats for seat in spot.seats):
        return None
    held = sum(len(seat.slots) for seat in spot.seats)
    require_room(spot, held)
    # A short hand's missing cards have left the deck too, and may or may not be named as dead.
    stub = min(spot.room - held, 52 - 4 * len(spot.seats))
    wanted = sum(_most_drawn(seat) for seat in spot.seats)
    plan = DealPlan(spot)
    if spot.draws == 0 or wanted == 0:
        return _showdown(plan, [seat.slots for seat in spot.seats])
    if spot.draws == 1 and wanted <= stub and all(seat.is_known for seat in spot.seats):
        keeps = [kept(seat.cards, seat.worst_pats[0]) for seat in spot.seats]
        return _showdown(plan, [(*keep, ANY, ANY, ANY)[:4] for keep in keeps])
    return _draws(spot, plan, min(wanted, stub), RESHUFFLE if wanted > stub else None)


def _most_drawn(seat: Seat) -> int:
    """A hand never loses a counting card, unless it is a badugi that gets broken."""
    if not seat.worst_pats:
        return 0
    hands = np.array([[card.code for card in seat.cards]], np.uint8)
    if seat.holdings is not None:
        hands = np.hstack([hands.repeat(len(seat.holdings), 0), seat.holdings])
        sizes, lows = badugi_shapes(RANKINGS["badugi"], hands)
        short = 4 - int(sizes.min()) or int(lows.max() > min(seat.worst_pats))
    else:
        short = min(3, 4 - len(kept(seat.cards, min(seat.worst_pats))))
    return short * len(seat.worst_pats)


def _four(rows: list[int]) -> list[int]:
    """A repeated card never counts, so it can stand for a missing one."""
    return rows + rows[-1:] * (4 - len(rows))


def _rank(cards: Cards, rows: Ints, out: Strengths) -> None:
    for own, strengths in zip(rows, out, strict=True):
        badugi.rank_deals(cards, own, strengths, own_tile())


def _showdown(plan: DealPlan, hands: list[tuple[str, ...]]) -> Play:
    """Nothing is left to decide: each unknown slot gets a card."""
    rows = as_rows([
        _four(plan.place(seat, slots, plan.deal(slots.count(ANY))))
        for seat, slots in enumerate(hands)
    ])  # fmt: skip
    return Play(plan, lambda cards, _first, _key, out: _rank(cards, rows, out), len(rows))


def _draws(spot: Spot, plan: DealPlan, stub: int, sampled_only: str | None) -> Play:
    hands = []
    for place, seat in enumerate(spot.seats):
        dealt = plan.deal(seat.slots.count(ANY), ordered=True)
        hands.append(_four(plan.place(place, seat.slots, dealt)))
        if seat.slots.count(RANGED) > 1 and _most_drawn(seat) and seat.has_pairs:
            plan.shuffled.add(plan.first_rows[place])
    rows, top = as_rows(hands), plan.rows
    plan.deal(stub, ordered=True)
    worst_pats = as_rows([seat.worst_pats for seat in spot.seats]).T.copy()
    final_rows = np.arange(rows.size, dtype=np.int64).reshape(rows.shape)

    def showdown(cards: Cards, first: int, key: np.uint64, out: Strengths) -> None:
        scratch = np.empty((2, len(rows)), np.int64)
        finals = workspace("finals", (rows.size, cards.shape[1]), np.uint8)
        keeps = tables.keep_tables()
        badugi_draws.play_draws(cards, rows, top, worst_pats, key, first, scratch, finals, keeps)
        _rank(finals, final_rows, out)

    return Play(plan, showdown, len(rows) * (8 + 15 * spot.draws), sampled_only)
