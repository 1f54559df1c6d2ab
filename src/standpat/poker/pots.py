"""Main and side pots."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class Pot(NamedTuple):
    amount: int
    claimants: tuple[int, ...]


def build_pots(
    put_in: Sequence[int],
    live: Collection[int],
    forced_out: Mapping[int, int] | None = None,
    dead: int = 0,
) -> list[Pot]:
    """The main pot, then the side pots.

    Chips that no live player has matched belong to the last who were forced out with a claim to
    them, and ``forced_out`` gives the step at which each was.
    Layers with the same claimants are one pot, so that it is rounded only once.
    """
    most = max(put_in)
    if live and most and min(map(put_in.__getitem__, live)) == most:
        return [Pot(sum(put_in) + dead, tuple(live))]
    pots: list[Pot] = []
    below = 0
    for level in sorted(set(put_in)):
        amount = dead + sum(level - below for chips in put_in if chips >= level)
        claimants = tuple(seat for seat in live if put_in[seat] >= level) or _last_out(
            {seat: step for seat, step in (forced_out or {}).items() if put_in[seat] >= level}
        )
        if pots and claimants in ((), pots[-1].claimants):
            pots[-1] = Pot(pots[-1].amount + amount, pots[-1].claimants)
        elif amount:
            pots.append(Pot(amount, claimants))
        below, dead = level, 0
    return pots


def _last_out(steps: Mapping[int, int]) -> tuple[int, ...]:
    return tuple(seat for seat, step in steps.items() if step == max(steps.values()))


def halved(amount: int) -> tuple[int, int]:
    """The first half has the odd chip."""
    return amount - amount // 2, amount // 2


def split(amount: int, winners: Collection[int]) -> tuple[tuple[int, int], ...]:
    """Equal shares, with an odd chip each for the winners nearest the button's left."""
    share, odd = divmod(amount, len(winners))
    return tuple((seat, share + (place < odd)) for place, seat in enumerate(sorted(winners)))
