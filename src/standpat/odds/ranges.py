"""The holdings that a range allows. Each is a row of card codes, and all are equally likely."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from standpat.core.cards import DECK, RANKS, Card
from standpat.kernels.arrays import Array, Cards, Ints
from standpat.kernels.strengths import aces_low, counting_ranks, words_of
from standpat.odds import shape
from standpat.odds.notation import ANY, Choice, HighRange, LowRange, Pattern, Slots
from standpat.poker.variant import Variant
from standpat.rankings.catalog import Ranking

WIDEST = 5  # Cards in a holding that can be told from another by one key.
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
    """``unseen`` is the cards that nobody has named. ``barred`` is the ranks that an unknown card
    cannot have, because a table card would have shown it."""

    def __init__(
        self, game: Variant, unseen: Collection[Card], wild: str = "", barred: str = ""
    ) -> None:
        self.game, self.barred = game, barred
        self._unseen = [card for card in DECK if card in unseen]
        self._wild = [RANKS.index(rank) for rank in wild]
        self._low = half.ranking if (half := shape.low_half(game)) else None
        first = shape.places_of(game)[: shape.first_deal(game)]
        # Where order matters a range covers the first deal, whose last cards are face up.
        self.downs = sum(not place.is_up for place in first) if shape.is_ordered(game) else 52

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
            rows = self._filled(slots, self._unknown(self._unseen))
            # Only an unknown card can make the same holding twice, and none is in a longer row.
            return rows if len(slots) > WIDEST else self._distinct(rows)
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
        wanted = tuple(slot if self.game.suits_matter else slot[0] for slot in choice.slots)
        named = [slot for slot in slots if isinstance(slot, Card)]
        return wanted, self._unknown(self._unseen + named), named

    def _candidates(self, slots: Slots, choice: Choice) -> list[Card]:
        """The cards that an unknown slot is worth trying."""
        if isinstance(choice, Pattern):
            wanted, unknown, named = self._pattern(slots, choice)
            used = {card for slot in wanted for card in self._options(slot, unknown, named)}
            return [card for card in self._unseen if card in used]
        unknown = self._unknown(self._unseen)
        if isinstance(choice, LowRange) and self._low and not shape.is_badugi(self._low):
            order = shape.rank_order(self._low)
            return [card for card in unknown if 1 << order.index(card.rank) <= choice.worst]
        return unknown

    def _unknown(self, cards: list[Card]) -> list[Card]:
        return [card for card in cards if card.rank not in self.barred]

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
            ups = Counter(slots[self.downs : end])
            total += rows * prod(comb(alike[slot], times) for slot, times in ups.items())
        return total

    def _filled(self, slots: Slots, unknown: list[Card], named: Sequence[Card] = ()) -> Cards:
        rows = np.zeros((1, 0), np.uint8)
        for place, slot in enumerate(slots):
            codes = np.array([card.code for card in self._options(slot, unknown, named)], np.uint8)
            fits = np.ones((len(rows), len(codes)), bool)
            for earlier, column in enumerate(rows.T):
                alike = slots[earlier] == slot and not earlier < self.downs <= place
                fits &= column[:, None] < codes if alike else column[:, None] != codes
            added = np.broadcast_to(codes, fits.shape)[fits]
            rows = np.column_stack([rows.repeat(fits.sum(1), 0), added])
        if shape.is_badugi_alone(self.game) and not set(RANKS).isdisjoint(slots):
            # Bare ranks are cards that count, as when a player says "ace, deuce, three".
            spoken = rows[:, [place for place, slot in enumerate(slots) if slot != ANY]]
            rows = rows[_all_different(spoken >> 2) & _all_different(spoken & 3)]
        return rows

    def _keys(self, rows: Cards) -> Ints:
        """Equal for rows that are the same holding. Six bits a card, so 30 at the most."""

        def work(block: Array) -> Ints:
            keys = np.zeros(1, np.int64)
            for part in (block[:, self.downs :], block[:, : self.downs]):
                for column in np.sort(part, axis=1).T[::-1]:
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
        assert self._low
        if shape.is_badugi(self._low):
            sizes, lows = badugi_shapes(self._low, rows)
            sized = sizes == choice.size
        else:
            lows = masks_of(((rows >> 2) + (self._low.aces == "low")) % 13)
            sized = _all_different(rows >> 2)
            if choice.size == 5 and shape.straights_count(self._low):
                sized &= (lows != (lows & -lows) * 31) & ~_are_suited(rows)
        return np.asarray(sized & (choice.best <= lows) & (lows <= choice.worst))

    def _high_fits(self, rows: Cards, choice: HighRange) -> Flags:
        if choice.kind == "suited":
            return _are_suited(rows)
        ranks = np.sort(rows >> 2, axis=1)
        if choice.kind == "wild":
            return np.asarray(np.isin(ranks, self._wild).any(1))
        gap = 1 if choice.kind == "pair" else 2
        alike = (ranks[:, gap:] == ranks[:, :-gap]) & (ranks[:, gap:] >= choice.least)
        return np.asarray(alike.any(1))


def badugi_shapes(ranking: Ranking, rows: Cards) -> tuple[Ints, Ints]:
    """How many cards of each hand count, and their ranks as bits from the lowest up."""

    def work(block: Array) -> Ints:
        hands = words_of(block)
        return np.asarray(counting_ranks(aces_low(hands) if ranking.aces == "low" else hands) >> 2)

    lows = by_blocks(rows, work)
    return np.bitwise_count(lows).astype(np.int64), lows


def _are_suited(rows: Cards) -> Flags:
    return np.asarray((rows & 3 == rows[:, :1] & 3).all(1))


def _all_different(values: Array) -> Flags:
    return np.asarray(np.bitwise_count(masks_of(values)) == values.shape[1])
