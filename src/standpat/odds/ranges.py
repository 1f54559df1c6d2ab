"""The holdings that a range allows. Each is a row of card codes, and all are equally likely."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from standpat.core.cards import DECK, RANKS, Card
from standpat.kernels.arrays import Array, Cards, Ints
from standpat.odds.notation import ANY, Choice, HighRange, LowRange, Pattern, Slots

UP = 2  # The up-card's place in a hand of The Good, the Bad and the Ugly.
_BLOCK = 1 << 16  # Rows at a time, so that a wide range needs no wide temporary arrays.
Flags = NDArray[np.bool_]


def by_blocks(rows: Array, work: Callable[[Array], Ints]) -> Ints:
    """One number for each row."""
    numbers = np.empty(len(rows), np.int64)
    for start in range(0, len(rows), _BLOCK):
        numbers[start : start + _BLOCK] = work(rows[start : start + _BLOCK])
    return numbers


def masks_of(rows: Array) -> Ints:
    return by_blocks(rows, lambda block: np.bitwise_or.reduce(1 << block.T.astype(np.int64, "C")))


class Ranges:
    """``unseen`` is the cards that nobody has named. ``barred`` is a rank that an unknown card
    cannot have, because the Bad would have shown it."""

    def __init__(self, game: str, unseen: Collection[Card], board: Sequence[Card]) -> None:
        self.game = game
        self._unseen = [card for card in DECK if card in unseen]
        self._good = board[0].code // 4 if game == "gbu" and board else -1
        self.barred = board[1].rank if game == "gbu" and len(board) > 1 else None

    def cost(self, slots: Slots, choices: Sequence[Choice] = ()) -> int:
        """Roughly the rows that ``holdings`` would make, without making any. Never too many."""
        if not choices:
            return self._count(slots, self._unknown(self._unseen))
        patterns = (self._pattern(slots, each) for each in choices if isinstance(each, Pattern))
        return sum(self._count(*pattern) for pattern in patterns) + sum(
            self._count(slots, self._candidates(slots, choice)) for choice in choices
        )

    def holdings(self, slots: Slots, choices: Sequence[Choice] = ()) -> Cards:
        """Every way to fill the slots that fits one of the choices, if any are given."""
        if not choices:
            return self._distinct(self._filled(slots, self._unknown(self._unseen)))
        return self._distinct(np.vstack([self._fitting(slots, choice) for choice in choices]))

    def _fitting(self, slots: Slots, choice: Choice) -> Cards:
        rows = self._filled(slots, self._candidates(slots, choice))
        if isinstance(choice, Pattern):
            allowed = self._keys(self._filled(*self._pattern(slots, choice)))
            if not len(allowed):
                return rows[:0]
            allowed.sort()
            keys = self._keys(rows)
            fits: Flags = allowed.take(allowed.searchsorted(keys), mode="clip") == keys
            return rows[fits]
        if isinstance(choice, HighRange):
            return rows[self._high_fits(rows, choice)]
        return rows[self._low_fits(rows, choice)]

    def _pattern(self, slots: Slots, choice: Pattern) -> tuple[Slots, list[Card], list[Card]]:
        """What to fill for the holdings that a pattern allows, the hand's own cards included."""
        # Razz has no use for suits, and its exact method relies on that.
        wanted = tuple(slot[0] if self.game == "razz" else slot for slot in choice.slots)
        named = [slot for slot in slots if isinstance(slot, Card)]
        return wanted, self._unknown(self._unseen + named), named

    def _candidates(self, slots: Slots, choice: Choice) -> list[Card]:
        """The cards that an unknown slot is worth trying."""
        if isinstance(choice, Pattern):
            wanted, unknown, named = self._pattern(slots, choice)
            used = {card for slot in wanted for card in self._options(slot, unknown, named)}
            return [card for card in self._unseen if card in used]
        unknown = self._unknown(self._unseen)
        if self.game == "razz" and isinstance(choice, LowRange):
            return [card for card in unknown if 1 << card.low - 1 <= choice.worst]
        return unknown

    def _unknown(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.rank != self.barred]

    def _options(self, slot: str, unknown: list[Card], named: Sequence[Card]) -> list[Card]:
        if slot == ANY:
            return unknown
        if isinstance(slot, Card):
            return [slot]
        return [card for card in (*self._unseen, *named) if card.rank == slot]

    def _count(self, slots: Slots, unknown: list[Card], named: Sequence[Card] = ()) -> int:
        """The rows of all ``_filled``'s steps, as if other slots took the unknown ones' cards."""
        sizes = {slot: len(self._options(slot, unknown, named)) for slot in slots}
        total = 0
        for end in range(1, len(slots) + 1):
            alike = Counter(slots[:end])
            sizes[ANY] = max(len(unknown) - end + alike[ANY], 0)
            rows = prod(comb(sizes[slot], times) for slot, times in alike.items())
            total += rows * alike[slots[UP]] if self.game == "gbu" and end > UP else rows
        return total

    def _filled(self, slots: Slots, unknown: list[Card], named: Sequence[Card] = ()) -> Cards:
        rows = np.zeros((1, 0), np.uint8)
        for place, slot in enumerate(slots):
            codes = np.array([card.code for card in self._options(slot, unknown, named)], np.uint8)
            fits = np.ones((len(rows), len(codes)), bool)
            for earlier, column in enumerate(rows.T):
                alike = slots[earlier] == slot and not (self.game == "gbu" and place == UP)
                fits &= column[:, None] < codes if alike else column[:, None] != codes
            added = np.broadcast_to(codes, fits.shape)[fits]
            rows = np.column_stack([rows.repeat(fits.sum(1), 0), added])
        if self.game == "badugi" and not set(RANKS).isdisjoint(slots):
            # Bare ranks are cards that count, as when a player says "ace, deuce, three".
            spoken = rows[:, [place for place, slot in enumerate(slots) if slot != ANY]]
            rows = rows[_all_different(spoken >> 2) & _all_different(spoken & 3)]
        return rows

    def _keys(self, rows: Cards) -> Ints:
        """Equal for rows that are the same holding. Six bits a card, so 30 at the most."""

        def work(block: Array) -> Ints:
            keys = block[:, UP].astype(np.int64) if self.game == "gbu" else np.zeros(1, np.int64)
            for column in np.sort(block, axis=1).T[::-1]:
                keys = keys << 6 | column
            return keys

        return by_blocks(rows, work)

    def _distinct(self, rows: Cards) -> Cards:
        """With each row's number under its key, one sort in place finds the first of each."""
        numbered = self._keys(rows)
        numbered <<= 32
        numbered |= np.arange(len(rows), dtype=np.int32)
        numbered.sort()
        numbers, keys = numbered.astype("<i8", copy=False).view("<i4").reshape(-1, 2).T
        is_first = np.ones(len(rows), bool)
        is_first[1:] = keys[1:] != keys[:-1]
        firsts: Ints = numbers[is_first]
        return rows[firsts]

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


def _all_different(values: Array) -> Flags:
    return np.asarray(np.bitwise_count(masks_of(values)) == values.shape[1])
