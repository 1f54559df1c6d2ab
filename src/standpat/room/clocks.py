"""When things fall due at a table: computers' moves, time-outs and the next deal.

Clocks live in memory only, so a restart gives whoever is to act their time again.
"""

from collections.abc import Collection
from typing import NamedTuple

from standpat.poker import events as ev
from standpat.room import mix
from standpat.room.messages import Clock
from standpat.room.notices import notice
from standpat.room.state import Member
from standpat.room.table import Table

# In seconds. At a solo table nothing waits, because the page sets the pace.
_COMPUTER_THINKS = 0.9
_AFTER_A_HAND = 3.0
_FOR_EACH_EVENT = 0.45  # So that a long run-out or showdown can be watched before what follows.
_LONGEST_SHOW = 9.0
_FOR_EACH_HALF = 2.2  # Of a split pot, which the pages never hurry.
_LEAST_TO_CHOOSE = 30
_CHOOSING = "choosing"


class Due(NamedTuple):
    """``member`` is None for the next deal. The last ``bank`` seconds come from their time bank."""

    at: float
    member: Member | None
    turn: str
    bank: float = 0


class Clocks:
    """A deadline is fixed when its clock starts, and only a pause moves it."""

    def __init__(self) -> None:
        self._deadlines: dict[tuple[int | None, str], tuple[float, float]] = {}  # at, bank
        self._events_seen: tuple[int, int] | None = None
        self._paused_at: float | None = None

    def wind(self, table: Table, now: float) -> None:
        """After each change: start the clocks of new decisions, and drop those that are done."""
        state = table.state
        self._pause(table, now)
        start = now + self._time_to_watch(table)
        if table.format.is_hurried:
            start, thinking, after_a_hand = now, 0.0, 0.0
        else:
            thinking, after_a_hand = _COMPUTER_THINKS * (state.kind == "home"), _AFTER_A_HAND
        wanted: dict[tuple[int | None, str], tuple[float, float]] = {}
        for seat, member in table.waiting_for().items():
            key = member.id, table.turn_of(seat)
            if member.style:
                wanted[key] = start + thinking, 0
            elif clock := state.timing.clock:
                begin = start if self._paused_at is None else self._paused_at
                wanted[key] = begin + clock + member.time_bank, member.time_bank
        if state.chooser is not None and state.timing.clock:
            allowed = max(state.timing.clock, _LEAST_TO_CHOOSE)
            wanted[state.seated()[state.chooser].id, _CHOOSING] = now + allowed, 0
        if table.hand and table.hand.is_over and (state.kind == "home" or table.format.is_hurried):
            # A winner who shows adds an event, and so starts the wait again.
            moment = f"{state.hands_dealt}.{len(table.hand.state.events)}"
            wanted[None, moment] = start + after_a_hand, 0
        self._deadlines = {key: self._deadlines.get(key, new) for key, new in wanted.items()}

    def due(self, table: Table) -> list[Due]:
        """Soonest first."""
        dues = [
            Due(at, None if member is None else table.state.member(member), turn, bank)
            for (member, turn), (at, bank) in self._deadlines.items()
        ]
        running = [due for due in dues if self._paused_at is None or not _is_a_persons(due)]
        return sorted(running, key=lambda due: due.at)

    def showing(self, table: Table, now: float) -> list[Clock]:
        """People's clocks, for the page."""
        clocks = []
        for at, member, _, bank in self.due(table):
            if member and not member.style:
                left = max(at - now, 0)
                ms, bank_ms = round(max(left - bank, 0) * 1000), round(min(bank, left) * 1000)
                clocks.append(Clock(seat=member.place or 0, ms=ms, bank_ms=bank_ms))
        return clocks

    def stop(self, member: Member, turn: str, now: float) -> None:
        """A person has moved. Time past the clock comes out of their bank."""
        if deadline := self._deadlines.get((member.id, turn)):
            at, bank = deadline
            used = bank - (at - (now if self._paused_at is None else self._paused_at))
            member.time_bank = max(member.time_bank - max(used, 0), 0)

    def _pause(self, table: Table, now: float) -> None:
        state = table.state
        if state.paused and not state.closing:  # A table that is closing must finish its hand.
            self._paused_at = now if self._paused_at is None else self._paused_at
        elif self._paused_at is not None:
            people = {member.id for member in state.members if not member.style}
            for key, (at, bank) in self._deadlines.items():
                if key[0] in people:
                    self._deadlines[key] = at + now - self._paused_at, bank
            self._paused_at = None

    def _time_to_watch(self, table: Table) -> float:
        """For the pages to show what the latest change did."""
        state = table.state
        events = len(table.hand.state.events) if table.hand else 0
        number, seen = self._events_seen or (state.hands_dealt, events)
        self._events_seen = state.hands_dealt, events
        if state.kind == "solo":
            return 0
        news = events - (seen if number == state.hands_dealt else 0)
        seconds = min(max(news - 1, 0) * _FOR_EACH_EVENT, _LONGEST_SHOW)
        if table.in_play:
            return seconds / 3  # Deals go by faster than showdowns.
        latest = table.hand.state.events[events - news :] if table.hand else ()
        halves = sum(isinstance(event, ev.Won) and event.half is not None for event in latest)
        return seconds + halves * _FOR_EACH_HALF


def _is_a_persons(due: Due) -> bool:
    return due.member is not None and not due.member.style


def ring(table: Table, due: Due, present: Collection[str]) -> None:
    """Do what has fallen due, other than a computer's move."""
    state, member = table.state, due.member
    if member is None:
        table.move_on()
    elif due.turn == _CHOOSING:
        game = mix.next_in_rotation(state)
        title = state.game_with(game).title
        state.announce(notice("did_not_choose", name=member.name, game=title), alert=True)
        mix.choose(state, game)
    elif (seat := state.seat_in_hand(member)) is not None:
        member.time_bank = 0
        member.time_outs += 1
        was_out = member.sitting_out
        table.play_for(seat, member)
        member.sitting_out |= member.time_outs > 1 or member.person not in present
        sits_out = member.sitting_out and not was_out
        member.sat_out_by_clock |= sits_out
        what = "times_out_and_sits_out" if sits_out else "times_out"
        state.announce(notice(what, name=member.name), alert=True)
