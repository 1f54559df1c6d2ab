"""Everything that is settled before the first card."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from standpat.core.errors import InputError
from standpat.core.hand import require_chips
from standpat.poker.stakes import Stakes
from standpat.poker.variant import Variant

MOST_PLAYERS = 8

# Standpat deals antes, the two blinds and "extra blind", a live post to come in. The rest are from
# other rooms' histories, and the dead ones go to the main pot without buying a share of any.
PostKind = Literal[
    "ante", "small blind", "big blind", "straddle", "extra blind", "dead blind", "dead ante"
]


class Post(NamedTuple):
    """A forced bet, in full. A short player posts what is left."""

    seat: int
    kind: PostKind
    amount: int


@dataclass(frozen=True, slots=True)
class Setup:
    """Seat 0 is on the button's left, and the last seat has the button."""

    variant: Variant
    stakes: Stakes
    stacks: tuple[int, ...]
    posts: tuple[Post, ...]
    names: tuple[str, ...]
    decimals: int = 0  # A history in dollars and cents is played in cents, with 2 here.

    def __post_init__(self) -> None:
        variant, players = self.variant, len(self.stacks)
        if not variant.least <= players <= variant.most:
            raise InputError(
                f"{variant.title} is for {variant.least} to {variant.most} players, not {players}."
            )
        if self.stakes.limit not in variant.limits:
            limits = " or ".join(variant.limits)
            raise InputError(f"{variant.title} is played {limits} limit only.")
        for stack in self.stacks:
            require_chips("A stack", stack)

    def money(self, chips: int) -> str:
        return f"{Decimal(chips).scaleb(-self.decimals):,f}"


def usual_setup(
    variant: Variant, stakes: Stakes, stacks: Sequence[int], names: Sequence[str] = ()
) -> Setup:
    """The antes and blinds that our own rules call for."""
    seats = range(len(stacks))
    ante = ante_for(variant, stakes)
    posts = [Post(seat, "ante", ante) for seat in seats] if ante else []
    if variant.has_blinds:
        small, big = (1, 0) if len(stacks) == 2 else (0, 1)
        posts.append(Post(small, "small blind", stakes.small_blind))
        posts.append(Post(big, "big blind", stakes.big_blind))
    names = names or [f"Seat {seat}" for seat in seats]
    return Setup(variant, stakes, tuple(stacks), tuple(posts), tuple(names))


def ante_for(variant: Variant, stakes: Stakes) -> int:
    if stakes.ante is not None:
        return stakes.ante
    return max(1, variant.ante * stakes.small_bet // 10) if variant.ante else 0
