"""What a poker game is played for."""

from dataclasses import dataclass
from typing import Literal

from standpat.core.errors import InputError, quoted
from standpat.core.hand import require_chips
from standpat.core.numbers import plain

Limit = Literal["fixed", "pot", "no"]


@dataclass(frozen=True, init=False)
class Stakes:
    """Fixed limit 10/20 by default. Whatever is left out follows the small bet.

    An ante of None means the game's own: usually a fifth of the small bet, or none with blinds.
    Pot limit and no limit use only the blinds and the ante. A cap of None is no cap.
    """

    limit: Limit
    small_bet: int
    big_bet: int
    small_blind: int
    big_blind: int
    ante: int | None
    bring_in: int
    cap: int | None

    def __init__(
        self,
        *,
        limit: Limit = "fixed",
        small_bet: int = 10,
        big_bet: int | None = None,
        small_blind: int | None = None,
        big_blind: int | None = None,
        ante: int | None = None,
        bring_in: int | None = None,
        cap: int | None = 4,
    ) -> None:
        small_bet, big_bet, small_blind, big_blind, ante, bring_in, cap = map(
            plain, (small_bet, big_bet, small_blind, big_blind, ante, bring_in, cap)
        )
        if not isinstance(limit, str) or limit not in ("fixed", "pot", "no"):
            raise InputError(f"The limit must be fixed, pot or no, not {quoted(limit)}.")
        require_chips("The small bet", small_bet)
        big_bet = 2 * small_bet if big_bet is None else big_bet
        require_chips("The big bet", big_bet, least=small_bet)
        big_blind = small_bet if big_blind is None else big_blind
        require_chips("The big blind", big_blind)
        small_blind = big_blind // 2 if small_blind is None else small_blind
        require_chips("The small blind", small_blind, least=0)
        if small_blind > big_blind:
            raise InputError("The small blind cannot be more than the big blind.")
        bring_in = max(small_bet // 2, 1) if bring_in is None else bring_in
        require_chips("The bring-in", bring_in)
        if bring_in > small_bet:
            raise InputError("The bring-in cannot be more than the small bet.")
        if ante is not None:
            require_chips("The ante", ante, least=0)
        if cap is not None:
            require_chips("The cap", cap)
        vars(self).update(
            limit=limit,
            small_bet=small_bet,
            big_bet=big_bet,
            small_blind=small_blind,
            big_blind=big_blind,
            ante=ante,
            bring_in=bring_in,
            cap=cap,
        )

    def __str__(self) -> str:
        if self.limit == "fixed":
            return f"Fixed limit {self.small_bet:,}/{self.big_bet:,}"
        return f"{self.limit.capitalize()} limit {self.small_blind:,}/{self.big_blind:,}"
