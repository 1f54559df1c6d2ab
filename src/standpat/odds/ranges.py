"""The holdings that a range allows. Each is a row of card codes, and all are equally likely."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from standpat.core.cards import DECK, RANKS, Card
from standpat.core.errors import InputError
from standpat.fast.arrays import Cards, Ints, Table
from standpat.odds.notation import ANY, Choice, HighRange, LowRange, Pattern, Slots

UP = 2  # The up-card's place in a hand of The Good, the Bad and the Ugly.
_MOST_LISTED = 6_000_000  # Rows for all the ranges together: a second or two of work.
Flags = NDArray[np.bool_]


def masks_of(rows: Table) -> Ints:
    masks = np.zeros(len(rows), np.int64)
    for column in rows.T:
        masks |= 1 << column.astype(np.int64)
    return masks


class Ranges:
    """``unseen`` is the cards that nobody has named. ``barred`` is a rank that an unknown card
    cannot have, because the Bad would have shown it."""

    def __init__(self, game: str, unseen: Collection[Card], board: Sequence[Card]) -> None:
        self.game = game
        self._allowance = _MOST_LISTED
        self._unseen = [card for card in DECK if card in unseen]
        self._good = board[0].code // 4 if game == "gbu" and board else -1
        self.barred = board[1].rank if game == "gbu" and len(board) > 1 else None

    def holdings(self, slots: Slots, choices: Sequence[Choice] = ()) -> Cards:
        """Every way to fill the slots that fits one of the choices, if any are given."""
        if not choices:
            return self._distinct(self._filled(slots, self._unknown(self._unseen)))
        return self._distinct(np.vstack([self._fitting(slots, choice) for choice in choices]))

    def _fitting(self, slots: Slots, choice: Choice) -> Cards:
        unknown = self._unknown(self._unseen)
        if isinstance(choice, Pattern):
            # Razz has no use for suits, and its exact method relies on that.
            wanted = [slot[0] if self.game == "razz" else slot for slot in choice.slots]
            named = [slot for slot in slots if isinstance(slot, Card)]
            allowed = self._filled(tuple(wanted), self._unknown(self._unseen + named), named)
            codes = set(np.unique(allowed).tolist())
            rows = self._filled(slots, [card for card in self._unseen if card.code in codes])
            return rows[np.isin(self._keys(rows), self._keys(allowed))]
        if isinstance(choice, HighRange):
            rows = self._filled(slots, unknown)
            return rows[self._high_fits(rows, choice)]
        if self.game == "razz":
            unknown = [card for card in unknown if 1 << card.low - 1 <= choice.worst]
        rows = self._filled(slots, unknown)
        return rows[self._low_fits(rows, choice)]

    def _unknown(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.rank != self.barred]

    def _filled(self, slots: Slots, unknown: list[Card], named: Sequence[Card] = ()) -> Cards:
        rows = np.zeros((1, 0), np.uint8)
        for place, slot in enumerate(slots):
            cards = unknown if slot == ANY else [slot] if isinstance(slot, Card) else None
            if cards is None:
                cards = [card for card in (*self._unseen, *named) if card.rank == slot]
            codes = np.array([card.code for card in cards], np.uint8)
            fits = np.ones((len(rows), len(codes)), bool)
            for earlier, column in enumerate(rows.T):
                alike = slots[earlier] == slot and not (self.game == "gbu" and place == UP)
                fits &= column[:, None] < codes if alike else column[:, None] != codes
            self._allowance -= int(np.count_nonzero(fits))
            if self._allowance < 0:
                raise InputError("The ranges are too wide to list: use fewer, or name more cards.")
            old, new = np.nonzero(fits)
            rows = np.column_stack([rows[old], codes[new]])
        if self.game == "badugi" and not set(RANKS).isdisjoint(slots):
            # Bare ranks are cards that count, as when a player says "ace, deuce, three".
            spoken = rows[:, [place for place, slot in enumerate(slots) if slot != ANY]]
            rows = rows[_all_different(spoken >> 2) & _all_different(spoken & 3)]
        return rows

    def _keys(self, rows: Cards) -> Ints:
        """Equal for rows that are the same holding."""
        keys = masks_of(rows)
        return keys | rows[:, UP].astype(np.int64) << 52 if self.game == "gbu" else keys

    def _distinct(self, rows: Cards) -> Cards:
        return rows[np.unique(self._keys(rows), return_index=True)[1]]

    def _low_fits(self, rows: Cards, choice: LowRange) -> Flags:
        if self.game == "razz":
            lows = masks_of(((rows >> 2) + 1) % 13)
            sized = _all_different(rows >> 2)
        else:
            sizes, lows = badugi_shapes(rows)
            sized = sizes == choice.size
        return sized & (choice.best <= lows) & (lows <= choice.worst)

    def _high_fits(self, rows: Cards, choice: HighRange) -> Flags:
        ranks = np.sort(rows >> 2, axis=1)
        fits: dict[str, Flags] = {
            "wild": (ranks == self._good).any(1),
            "suited": (rows & 3 == rows[:, :1] & 3).all(1),
            "pair": ~_all_different(ranks) & (ranks[:, 1] >= choice.least),
            "trips": (ranks[:, 0] == ranks[:, 2]) & (ranks[:, 1] >= choice.least),
        }
        return fits[choice.kind]


def badugi_shapes(rows: Cards) -> tuple[Ints, Ints]:
    """How many cards of each hand count, and their ranks as bits from the ace up."""
    from standpat.odds.batch import rank_many

    strengths = rank_many("badugi", rows).astype(np.int64)
    lows = np.zeros_like(strengths)
    for shift in (0, 4, 8, 12):
        lows |= 1 << 13 - (strengths >> shift & 15)
    return strengths >> 16, lows & 0x1FFF


def _all_different(values: Table) -> Flags:
    return np.asarray(np.bitwise_count(masks_of(values)) == values.shape[1])
