"""How much may be raised, and by whom, under each betting structure."""

from standpat.poker.chips import Chips
from standpat.poker.stakes import Stakes


class FixedLimit:
    """``full`` is the last full bet, which the next raise is one bet above."""

    __slots__ = ("_acted", "_cap", "_completing", "bets_made", "capped", "full", "size")

    def __init__(self, size: int, cap: int | None, blind: int, *, bring_in: bool) -> None:
        self.size = size
        self.full = blind
        self.bets_made = 1 if blind else 0
        self._cap = cap
        self.capped = self.bets_made == cap
        self._completing = bring_in
        self._acted: set[int] = set()

    def is_open_to(self, seat: int, level: int) -> bool:
        return seat not in self._acted

    def bounds(self, level: int, seat: int, chips: Chips) -> tuple[int, int]:
        """The least and the most that the seat can make it."""
        all_in, total = chips.stacks[seat] + chips.bets[seat], self.full + self.size
        return (total, total) if total < all_in else (all_in, all_in)

    def acted(self, seat: int, level: int) -> None:
        self._acted.add(seat)

    def raised(self, level: int, total: int) -> None:
        # Half a bet counts as a whole one, except on the way up from a bring-in.
        enough = total >= self.size if self._completing else 2 * (total - self.full) >= self.size
        if enough:
            self.full = total
            self.bets_made += 1
            self.capped |= self.bets_made == self._cap
            self._completing = False
            self._acted.clear()


class BigBet:
    """Pot limit and no limit. ``size`` is the least raise."""

    __slots__ = ("_acted_at", "_pot_limit", "size")
    capped = False

    def __init__(self, stakes: Stakes) -> None:
        self.size = stakes.big_blind
        self._pot_limit = stakes.limit == "pot"
        self._acted_at: dict[int, int] = {}

    def is_open_to(self, seat: int, level: int) -> bool:
        return seat not in self._acted_at or level - self._acted_at[seat] >= self.size

    def bounds(self, level: int, seat: int, chips: Chips) -> tuple[int, int]:
        all_in = chips.stacks[seat] + chips.bets[seat]
        pot_after_call = chips.pot + level - chips.bets[seat]
        most = level + max(pot_after_call, self.size) if self._pot_limit else all_in
        return min(level + self.size, all_in), min(most, all_in)

    def acted(self, seat: int, level: int) -> None:
        self._acted_at[seat] = level

    def raised(self, level: int, total: int) -> None:
        self.size = max(self.size, total - level)
