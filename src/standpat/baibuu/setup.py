"""Everything that is settled before a Bai Buu hand's first wager."""

from collections.abc import Sequence
from dataclasses import dataclass

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.core.errors import InputError
from standpat.core.hand import require_chips

SPOTS = 7
HOUSE_SPOT = 1
MOST_PLAYERS = SPOTS - 1


@dataclass(frozen=True, slots=True)
class BaiBuuSetup:
    """``spots`` is each seat's spot, from 2 to 7. ``shaker`` is the seat offered the dice."""

    stakes: BaiBuuStakes
    stacks: tuple[int, ...]
    spots: tuple[int, ...]
    names: tuple[str, ...]
    shaker: int | None = None

    def __post_init__(self) -> None:
        players = len(self.stacks)
        if not 1 <= players <= MOST_PLAYERS:
            raise InputError(f"Bai Buu is for 1 to {MOST_PLAYERS} players, not {players}.")
        spots = set(self.spots)
        if not len(self.spots) == players == len(spots & set(range(HOUSE_SPOT + 1, SPOTS + 1))):
            raise InputError("Each player needs a spot of their own, from 2 to 7.")
        for stack in self.stacks:
            require_chips("A stack at this table", stack, least=self.stakes.min_wager)


def usual_setup(stakes: BaiBuuStakes, stacks: Sequence[int]) -> BaiBuuSetup:
    """The players take the first spots, and the dealer shakes."""
    seats = range(len(stacks))
    spots = tuple(HOUSE_SPOT + 1 + seat for seat in seats)
    return BaiBuuSetup(stakes, tuple(stacks), spots, tuple(f"Seat {seat}" for seat in seats))


def first_spot(dice: Sequence[int]) -> int:
    """The spot that gets the first stack."""
    return (sum(dice) - 1) % SPOTS + 1
