"""When things fall due at a table: computers' moves, time-outs and the next deal.

Clocks live in memory only, so a restart gives whoever is to act their time again.
"""

from collections.abc import Collection
from typing import NamedTuple

from standpat.room import mix
from standpat.room.state import Member
from standpat.room.table import Table

# In seconds. At a solo table nothing waits, because the page sets the pace.
_COMPUTER_THINKS = 0.9
_AFTER_A_HAND = 3.0
_FOR_EACH_EVENT = 0.45  # So that a long run-out or showdown can be watched before what follows.
_LONGEST_SHOW = 9.0
_TO_CHOOSE = 30
_CHOOSING = "choosing"


class Due(NamedTuple):
    """``member`` is None for the next deal."""

    at: float
    member: Member | None
    turn: str


class Clocks:
    def __init__(self) -> None:
        self._started: dict[tuple[int | None, str], float] = {}
        self._events_seen: tuple[int, int] | None = None

    def wind(self, table: Table, now: float) -> None:
        """After each change: start the clocks of new decisions, and drop those that are done."""
        state = table.state
        keys: list[tuple[int | None, str]] = [
            (member.id, table.turn_of(seat))
            for seat, member in table.waiting_for().items()
            if member.style or not state.paused
        ]
        if state.chooser is not None:
            keys.append((state.seated()[state.chooser].id, _CHOOSING))
        events = len(table.hand.state.events) if table.hand else 0
        if table.hand and table.hand.is_over and state.kind == "home":
            keys.append((None, f"{state.hands_dealt}.{events}"))
        number, seen = self._events_seen or (state.hands_dealt, events)
        news = events - (seen if number == state.hands_dealt else 0)
        self._events_seen = state.hands_dealt, events
        show = min(max(news - 1, 0) * _FOR_EACH_EVENT, _LONGEST_SHOW)
        # Deals go by quickly, and only the end of a hand is slow to watch.
        start = now + (show / 3 if table.in_play else show) if state.kind == "home" else now
        self._started = {key: self._started.get(key, start) for key in keys}

    def due(self, table: Table) -> list[Due]:
        """Soonest first."""
        state = table.state
        dues = []
        for (member_id, turn), started in self._started.items():
            member = None if member_id is None else state.member(member_id)
            if member is None:
                dues.append(Due(started + _AFTER_A_HAND, None, turn))
            elif member.style:
                dues.append(Due(started + _COMPUTER_THINKS * (state.kind == "home"), member, turn))
            elif turn == _CHOOSING:
                dues.append(Due(started + _TO_CHOOSE, member, turn))
            elif state.evening.clock:
                dues.append(Due(started + state.evening.clock + member.time_bank, member, turn))
        return sorted(dues, key=lambda due: due.at)

    def showing(self, table: Table, now: float) -> list[dict[str, int | None]]:
        """People's clocks, for the page."""
        clocks = []
        for at, member, turn in self.due(table):
            if member and not member.style:
                left = max(at - now, 0)
                bank = 0 if turn == _CHOOSING else min(member.time_bank, left)
                ms, bank_ms = round((left - bank) * 1000), round(bank * 1000)
                clocks.append({"seat": member.place, "ms": ms, "bank_ms": bank_ms})
        return clocks

    def stop(self, table: Table, member: Member, turn: str, now: float) -> None:
        """A person has moved. Time past the clock comes out of their bank."""
        member.time_outs = 0
        if clock := table.state.evening.clock:
            over = now - self._started.get((member.id, turn), now) - clock
            member.time_bank = max(member.time_bank - max(over, 0), 0)


def ring(table: Table, due: Due, present: Collection[str]) -> None:
    """Do what has fallen due, other than a computer's move."""
    state, member = table.state, due.member
    if member is None:
        table.move_on()
    elif due.turn == _CHOOSING:
        mix.choose(state, mix.next_in_rotation(state))
    elif (seat := state.seat_in_hand(member)) is not None:
        member.time_bank = 0
        member.time_outs += 1
        was_out = member.sitting_out
        table.play_for(seat, member)
        member.sitting_out |= member.time_outs > 1 or member.person not in present
        sits_out = " and sits out" if member.sitting_out and not was_out else ""
        state.say(f"{member.name} runs out of time{sits_out}.")
