"""Who has the big blind, and who must wait for it or post it to come in."""

from collections.abc import Sequence
from typing import NamedTuple

from standpat.poker.betting import clockwise
from standpat.room.seating import playing_order
from standpat.room.state import Member, TableState


class Lineup(NamedTuple):
    """Places. ``order`` starts on the button's left, and ``posting`` post a live big blind."""

    order: list[int]
    big_blind: int
    posting: set[int]


def line_up(ready: dict[int, Member], last_big_blind: int, least: int = 2) -> Lineup:
    """Who is dealt in, of ``least`` or more who are ready."""
    owing = [place for place, member in ready.items() if member.owes_blind]
    paid_up = [place for place in ready if place not in owing]
    if not paid_up:  # The game is starting afresh, so nobody gains on anybody.
        return Lineup(*playing_order(ready, last_big_blind), set())
    lineup = _with_big_blind(ready, paid_up, clockwise(sorted(ready), last_big_blind + 1)[0])
    if len(lineup.order) < 2 or not any(ready[place].person for place in lineup.order):
        # Without someone who is waiting there would be no hand, so the blind goes straight to them.
        lineup = _with_big_blind(ready, paid_up, clockwise(sorted(owing), last_big_blind + 1)[0])
    if len(lineup.order) < least:  # A larger game can't go on while they wait, so it starts afresh.
        return Lineup(*playing_order(ready, last_big_blind), set())
    return lineup


def _with_big_blind(ready: dict[int, Member], paid_up: Sequence[int], big_blind: int) -> Lineup:
    others = clockwise(sorted(ready), big_blind)[1:]
    others = [place for place in others if place in paid_up or ready[place].posting]
    while others and others[-1] not in paid_up:  # Nobody comes in on the small blind.
        others.pop()
    order = playing_order([big_blind, *others], big_blind - 1)[0] if others else [big_blind]
    return Lineup(order, big_blind, set(others) - set(paid_up))


def move_big_blind(state: TableState, lineup: Lineup) -> None:
    """Those who are dealt in owe nothing, and anyone else whose place it passes now owes it."""
    for member in state.members:
        place = member.left_from if member.place is None else member.place
        if member.place in lineup.order:
            member.owes_blind = member.posting = False
        elif place is not None and state.big_blind is not None:
            member.owes_blind |= state.blinds_way_to(place) <= state.blinds_way_to(lineup.big_blind)
    state.big_blind = lineup.big_blind
