"""Ranking many hands at once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from standpat.core.cards import DECK, require_distinct
from standpat.core.errors import InputError
from standpat.core.numbers import plain
from standpat.games.arguments import described, is_list, list_of
from standpat.games.catalog import GameName
from standpat.games.extras import extra
from standpat.games.ranking import read_hand, wild_ranks
from standpat.kernels.arrays import Strengths
from standpat.kernels.strengths import strengths, wild_word, words_of
from standpat.odds.notation import poker_game
from standpat.poker.variant import Variant


def rank_many(
    game: GameName, hands: NDArray[Any] | Iterable[str], *, wild: str | None = None
) -> Strengths:
    """The ``strength`` of each hand, as ``rank`` gives it.

    ``hands`` is an array with a row of ``Card.code`` for each hand, or the hands as text.
    It is fastest as ``uint8``, with a full hand in each row.
    """
    game = poker_game(game)
    wild, width, title = wild_ranks(game, wild), game.most_cards, game.title
    codes = _codes(game, hands, width)
    if not 1 <= codes.shape[1] <= width:
        raise InputError(f"A hand of {title} has 1 to {width} cards, not {codes.shape[1]}.")
    if codes.dtype != np.uint8 and codes.size and (codes.min() < 0 or codes.max() > 51):
        _refuse_faults(codes)
    cards = np.ascontiguousarray(codes, np.uint8)
    tuned = extra(game, "odds") if cards.shape[1] == width else None
    if tuned:
        flat, out = cards.reshape(-1), np.empty(len(cards), np.int32)
        flat.flags.writeable = False  # Or a read-only array would be compiled for all over again.
        if not tuned.rank_hands(flat, wild, out):
            _refuse_faults(codes)
        return out
    words = words_of(cards)
    if (np.bitwise_count(words) != cards.shape[1]).any():
        _refuse_faults(codes)
    return strengths(game.halves[0].ranking, words, wild_word(wild))


def _codes(game: Variant, hands: NDArray[Any] | Iterable[Any], width: int) -> NDArray[Any]:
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


def _row(game: Variant, hand: Any) -> list[Any]:
    if not isinstance(hand, str) and not is_list(hand):
        raise InputError("Each hand must be text, or a row of card codes.")
    cards = hand if isinstance(hand, str) else list_of(hand, "cards", len(DECK))
    if all(isinstance(card, str) for card in cards):
        return [card.code for card in read_hand(game, cards)]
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
