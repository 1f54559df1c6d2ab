"""The holdings that a range allows. Each is a row of card codes."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import comb, prod

import numpy as np

from standpat.core.cards import DECK, RANKS, Card
from standpat.kernels.arrays import Array, Cards, Floats, Ints
from standpat.odds import shape
from standpat.odds.notation import ANY, Choice, HighRange, LowRange, Pattern, Slots, Top, width_of
from standpat.odds.rows import (
    Flags,
    all_different,
    are_suited,
    badugi_shapes,
    by_blocks,
    low_ranks,
    masks_of,
)
from standpat.odds.starting_order import are_in_top
from standpat.poker.variant import Variant

WIDEST = 5  # Cards in a holding that can be told from another by one key.


class Ranges:
    """``unseen`` is the cards that nobody has named. ``barred`` is the ranks that an unknown card
    cannot have, because a table card would have shown it."""

    def __init__(
        self, game: Variant, unseen: Collection[Card], wild: str = "", barred: str = ""
    ) -> None:
        self.game, self.barred = game, barred
        self._unseen = [card for card in DECK if card in unseen]
        self._unseen_bits = sum(1 << card.code for card in self._unseen)
        self._wild = [RANKS.index(rank) for rank in wild]
        self._low = half.ranking if (half := shape.low_half(game)) else None
        first = shape.places_of(game)[: shape.first_deal(game)]
        # Where order matters a range covers the first deal, whose last cards are face up.
        self.downs = sum(not place.is_up for place in first) if shape.is_ordered(game) else 52

    def cost(self, slots: Slots, choices: Sequence[Choice] = ()) -> int:
        """Roughly the rows that ``holdings`` would make, without making any. Never too many."""
        if not choices:
            return self._count(slots, self._unknown(self._unseen))
        rows = sum(self._cost_of(slots, choice) for choice in choices)
        return rows + self.cost(slots) * any(width_of(each) < len(slots) for each in choices)

    def _cost_of(self, slots: Slots, choice: Choice) -> int:
        slots = slots[: width_of(choice)]
        own = self._count(*self._pattern(slots, choice)) if isinstance(choice, Pattern) else 0
        if own and set(slots) == {ANY}:
            return own
        return own + self._count(slots, self._candidates(slots, choice))

    def holdings(self, slots: Slots, choices: Sequence[Choice] = ()) -> Cards:
        """Every way to fill the slots that fits one of the choices, if any are given."""
        if not choices:
            rows = self._filled(slots, self._unknown(self._unseen))
            # Only an unknown card can make the same holding twice, and none is in a longer row.
            return rows if len(slots) > WIDEST else self._distinct(rows)
        if any(width_of(choice) < len(slots) for choice in choices):
            return self.weighed(slots, choices, [1.0] * len(choices))[0]
        return self._distinct(np.vstack([self._fitting(slots, choice) for choice in choices]))

    def weighed(
        self, slots: Slots, choices: Sequence[Choice], weights: Sequence[float]
    ) -> tuple[Cards, Floats]:
        """The holdings that have some weight, which is that of the last choice that each fits.

        A choice of fewer cards stands for the whole hands from which just those would be kept.
        """
        parts = [self._fitting(slots[: width_of(choice)], choice) for choice in choices]
        if any(part.shape[1] < len(slots) for part in parts):
            rows = self.holdings(slots)
            lookups, keys = [masks_of(rows), kept_masks(self.game, rows)], [*map(masks_of, parts)]
        else:
            rows = self._distinct(np.vstack(parts))
            lookups, keys = [self._keys(rows)], [*map(self._keys, parts)]
        owners = np.repeat(np.arange(len(parts)), [len(part) for part in parts])[::-1]
        if not len(owners) or not len(rows):
            return rows[:0], np.zeros(0)
        listed, lasts = np.unique(np.concatenate(keys)[::-1], return_index=True)
        found = np.full(len(rows), -1)
        for wanted in lookups:
            places = listed.searchsorted(wanted).clip(max=len(listed) - 1)
            found = np.maximum(found, np.where(listed[places] == wanted, owners[lasts][places], -1))
        each = np.array([*weights, 0.0])[found]
        return rows[each > 0], each[each > 0]

    def _fitting(self, slots: Slots, choice: Choice) -> Cards:
        if isinstance(choice, Pattern) and set(slots) == {ANY}:
            rows = self._filled(*self._pattern(slots, choice))
            return rows.compress(masks_of(rows) & ~self._unseen_bits == 0, 0)
        rows = self._filled(slots, self._candidates(slots, choice))
        if isinstance(choice, Pattern):
            allowed = self._keys(self._filled(*self._pattern(slots, choice)))
            if not len(allowed):
                return rows[:0]
            allowed.sort()
            keys = self._keys(rows)
            fits: Flags = allowed.take(allowed.searchsorted(keys), mode="clip") == keys
            return rows[fits]
        if isinstance(choice, Top):
            return rows[are_in_top(self.game, rows, choice.percent)]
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
            rows = rows[all_different(spoken >> 2) & all_different(spoken & 3)]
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
            lows = low_ranks(self._low, rows)
            sized = all_different(rows >> 2)
            if choice.size == 5 and shape.straights_count(self._low):
                sized &= (lows != (lows & -lows) * 31) & ~are_suited(rows)
        return np.asarray(sized & (choice.best <= lows) & (lows <= choice.worst))

    def _high_fits(self, rows: Cards, choice: HighRange) -> Flags:
        if choice.kind == "suited":
            return are_suited(rows)
        ranks = np.sort(rows >> 2, axis=1)
        if choice.kind == "wild":
            return np.asarray(np.isin(ranks, self._wild).any(1))
        gap = 1 if choice.kind == "pair" else 2
        alike = (ranks[:, gap:] == ranks[:, :-gap]) & (ranks[:, gap:] >= choice.least)
        return np.asarray(alike.any(1))


def kept_masks(game: Variant, rows: Cards) -> Ints:
    """The cards that each whole hand keeps at a first draw, by the usual rule."""
    from standpat.odds.drawing import usually_thrown  # Only this compiles.

    return by_blocks(
        rows, lambda block: ((1 << block.astype(np.int64)) * ~usually_thrown(game, block)).sum(1)
    )
