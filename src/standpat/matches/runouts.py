"""Each hand's share of the pot if nobody bet again, by sampling the cards to come."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.kernels import ace_to_five, badugi, dealing, draws, high, tables, tally
from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.tiles import own_tile
from standpat.odds.spot import ANY_BADUGI

SAMPLES = 1024
WHOLE_POT = SAMPLES * tally.POT  # Shares are whole numbers, so they add up the same anywhere.


class Position(NamedTuple):
    """Live hands and the board at their full length, with ``??`` for each card to come.

    ``gone`` is every card that has left the deck. In Badugi, ``draws`` more follow once the hands
    are full, and take ``stub`` cards from the deck before they reshuffle.
    """

    hands: list[list[Card]]
    board: list[Card]
    gone: frozenset[Card]
    draws: int = 0
    stub: int = 0


def shares(game: str, position: Position, key: int) -> list[int]:
    """Of ``WHOLE_POT``. Over all keys, the mean is the exact share."""
    known = sorted(position.gone, key=lambda card: -card.code)
    places = {card: row for row, card in enumerate(known)}
    fresh = iter(range(len(known), len(DECK) + 1))

    def rows_of(cards: Sequence[Card]) -> list[int]:
        return [next(fresh) if card is UNKNOWN else places[card] for card in cards]

    board = rows_of(position.board)
    rows = np.array([rows_of(hand) + board for hand in position.hands], np.int64)
    top = next(fresh)
    cards = np.empty((top + position.stub, SAMPLES), np.uint8)
    cards[: len(known)] = np.array([card.code for card in known])[:, None]
    dealing.random_places(cards, len(known), np.uint64(key), 0)
    dealing.settle(cards, len(known), len(known))
    if position.draws:
        cards, rows = _drawn(cards, rows, top, position.draws, np.uint64(key))
    sums = np.zeros((len(rows), 4), np.int64)
    scratch = np.empty((2, tally.TILE), np.int32)
    tally.count_results(_strengths(game, cards, rows), np.empty(0, np.int32), scratch, sums)
    return list(sums[:, 2].tolist())


def _drawn(cards: Cards, rows: Ints, top: int, count: int, key: np.uint64) -> tuple[Cards, Ints]:
    pats = np.full((count, len(rows)), ANY_BADUGI, np.int64)
    scratch, finals = np.empty((2, len(rows)), np.int64), np.empty((rows.size, SAMPLES), np.uint8)
    draws.play_draws(cards, rows, top, pats, key, 0, scratch, finals, tables.keep_tables())
    return finals, np.arange(rows.size, dtype=np.int64).reshape(rows.shape)


def _strengths(game: str, cards: Cards, rows: Ints) -> Strengths:
    strengths = np.empty((len(rows), SAMPLES), np.int32)
    for own, out in zip(rows, strengths, strict=True):
        if game == "gbu":
            high.rank_deals(cards, own, out, tables.high_tables())
        else:
            (ace_to_five if game == "razz" else badugi).rank_deals(cards, own, out, own_tile())
    return strengths
