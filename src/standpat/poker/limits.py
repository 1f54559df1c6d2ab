"""How much may be raised, and by whom, under each betting structure."""

from standpat.poker.stakes import Stakes


class FixedLimit:
    """``full`` is the last full bet, which the next raise is one bet above."""

    __slots__ = ("_acted", "_cap", "_completing", "bets_made", "full", "size")

    def __init__(self, size: int, cap: int | None, blind: int, *, bring_in: bool) -> None:
        self.size = size
        self.full = blind
        self.bets_made = 1 if blind else 0
        self._cap = cap
        self._completing = bring_in
        self._acted: set[int] = set()

    @property
    def capped(self) -> bool:
        return self._cap is not None and self.bets_made >= self._cap

    def is_open_to(self, seat: int, level: int) -> bool:
        return seat not in self._acted

    def bounds(self, level: int, pot_after_call: int) -> tuple[int, int | None]:
        return self.full + self.size, self.full + self.size

    def acted(self, seat: int, level: int) -> None:
        self._acted.add(seat)

    def raised(self, level: int, total: int) -> None:
        # Half a bet counts as a whole one, except on the way up from a bring-in.
        enough = total >= self.size if self._completing else 2 * (total - self.full) >= self.size
        if enough:
            self.full = total
            self.bets_made += 1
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

    def bounds(self, level: int, pot_after_call: int) -> tuple[int, int | None]:
        most = level + max(pot_after_call, self.size) if self._pot_limit else None
        return level + self.size, most

    def acted(self, seat: int, level: int) -> None:
        self._acted_at[seat] = level

    def raised(self, level: int, total: int) -> None:
        self.size = max(self.size, total - level)
