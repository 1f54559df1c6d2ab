"""Ranking many hands at once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from standpat.core.cards import DECK, RANKS, require_distinct
from standpat.core.errors import InputError
from standpat.core.numbers import plain
from standpat.games.arguments import described, is_list, list_of
from standpat.games.catalog import GAMES
from standpat.games.ranking import read_hand, wild_ranks
from standpat.kernels import ace_to_five, badugi, high, tables
from standpat.kernels.arrays import BLANK, Cards, Strengths
from standpat.kernels.tiles import N, own_tile
from standpat.odds.notation import MOST_CARDS, poker_game


def rank_many(
    game: str, hands: NDArray[Any] | Iterable[str], *, wild: str | None = None
) -> Strengths:
    """The ``strength`` of each hand, as ``rank`` gives it.

    ``hands`` is an array with a row of ``Card.code`` for each hand, or the hands as text.
    It is fastest as ``uint8``, with four cards a row in Badugi and seven in the other games.
    """
    key, title = (found := poker_game(game)).key, found.title
    wild = wild_ranks(GAMES[key], wild)
    width = MOST_CARDS[key]
    codes = _codes(key, hands, width)
    if not 1 <= codes.shape[1] <= width:
        raise InputError(f"A hand of {title} has 1 to {width} cards, not {codes.shape[1]}.")
    short = width - codes.shape[1]
    if short or (codes.dtype != np.uint8 and codes.size and (codes.min() < 0 or codes.max() > 51)):
        _refuse_faults(codes)
    cards = np.ascontiguousarray(codes, np.uint8)
    if short and key == "razz":
        return tables.razz_strengths(tables.CARD_KEYS[cards].sum(1))
    if short:
        # A repeated card never counts in Badugi.
        filler = cards[:, :1] if key == "badugi" else np.full((len(cards), 1), BLANK, np.uint8)
        cards = np.hstack([cards, *[filler] * short])
    strengths = np.empty(len(cards), np.int32)
    if not _rank(key, cards, wild, strengths) and not short:
        _refuse_faults(codes)
    return strengths


def _rank(game: str, cards: Cards, wild: str | None, out: Strengths) -> bool:
    flat = cards.reshape(-1)
    flat.flags.writeable = False  # Or a read-only array would be compiled for all over again.
    if game == "badugi":
        return badugi.rank_hands(flat, out, own_tile())
    if game == "razz":
        return ace_to_five.rank_hands(flat, out, own_tile())
    rank, aside = RANKS.index(wild) if wild else high.NO_WILD, np.empty(N, np.uint16)
    return high.rank_hands(flat, out, rank, own_tile(), aside, tables.high_tables())


def _codes(game: str, hands: NDArray[Any] | Iterable[Any], width: int) -> NDArray[Any]:
    if not isinstance(hands, np.ndarray) or hands.dtype.kind in "UO":
        if isinstance(hands, str):
            raise InputError("Give a list of hands, or use rank for one.")
        if not is_list(hands):
            raise InputError(f"Give a list or an array of hands, not {described(hands)}.")
        rows = [_row(game, hand) for hand in hands]
        if len({len(row) for row in rows}) > 1:
            raise InputError("The hands must all have the same number of cards.")
        hands = np.array(rows) if rows else np.empty((0, width), np.uint8)
    if hands.ndim != 2 or hands.dtype.kind not in "iu":
        raise InputError("The hands must be whole numbers in two dimensions: a row for each hand.")
    return hands


def _row(game: str, hand: Any) -> list[Any]:
    if not isinstance(hand, str) and not is_list(hand):
        raise InputError("Each hand must be text, or a row of card codes.")
    cards = hand if isinstance(hand, str) else list_of(hand, "cards", len(DECK))
    if all(isinstance(card, str) for card in cards):
        return [card.code for card in read_hand(GAMES[game], cards)]
    for code in (codes := [plain(card) for card in cards]):
        if type(code) is not int:
            raise InputError(f"A row of card codes has whole numbers, not {described(code)}.")
    return codes


def _refuse_faults(codes: NDArray[Any]) -> None:
    ordered = np.sort(codes, axis=1)
    strange = (ordered[:, 0] < 0) | (ordered[:, -1] >= len(DECK))
    for row in np.flatnonzero(strange | (ordered[:, 1:] == ordered[:, :-1]).any(1))[:1]:
        if strange[row]:
            raise InputError(f"Row {row}: card codes are 0 to 51, not {codes[row].tolist()}.")
        try:
            require_distinct(DECK[code] for code in codes[row])
        except InputError as error:
            raise InputError(f"Row {row}: {error}") from None
