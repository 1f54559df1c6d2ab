"""Who sits at which of a tournament's tables: the draw, late entry, balancing and breaking."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from random import Random

from standpat.room import chat
from standpat.room.notices import Notice, notice
from standpat.room.state import Member
from standpat.room.table import Table
from standpat.room.tournament.blind_order import (
    blind_order,
    free_places,
    players_at,
    seat_arrivals,
    worst_place,
)
from standpat.room.tournament.state import Entry, TournamentState


def head_count(table: Table) -> int:
    return len(players_at(table.state))


class TournamentSeating:
    """A player leaves a table only between its hands, and has their next seat at once."""

    def __init__(
        self, state: TournamentState, new_table: Callable[[], Table], chance: Random
    ) -> None:
        self._state, self._new_table, self._chance = state, new_table, chance
        self.tables: list[Table] = []

    @property
    def in_use(self) -> list[Table]:
        return [table for table in self.tables if head_count(table)]

    def number_of(self, table: Table) -> int:
        return self.tables.index(table) + 1

    def seats(self) -> dict[int, tuple[Table, Member]]:
        """By entry."""
        return {
            member.entry: (table, member)
            for table in self.tables
            for member in table.state.members
            if member.entry is not None
        }

    def announce(self, news: Notice, *, alert: bool = False) -> None:
        for table in self.in_use or self.tables[:1]:
            table.state.announce(news, alert=alert)

    def draw(self) -> None:
        entries = self._chance.sample(self._state.entries, len(self._state.entries))
        while len(self.tables) < self._tables_needed:
            self._new_table()
        for index, entry in enumerate(entries):
            self._buy_in(entry, self.tables[index % len(self.tables)])

    def seat_late(self, entry: Entry) -> None:
        """At the shortest table, or at a new one that the others then fill."""
        if len(self.in_use) < self._tables_needed:
            empty = next((table for table in self.tables if not head_count(table)), None)
            table = empty or self._new_table()
        else:
            table = self._shortest(self.in_use)
        self._buy_in(entry, table)
        what = "enters_again" if entry.times > 1 else "enters_late"
        table.state.announce(notice(what, name=entry.name))

    def rearrange(self, table: Table) -> None:
        """Between this table's hands. It is the one to break, if the field needs one fewer."""
        for member in [m for m in table.state.seated().values() if m.entry is None]:
            table.ledger.retire(member)
            if member.person and not member.removed:
                chat.keep_name(table.state, member.person, member.name)
        seat_arrivals(table.state, self._chance)
        others = [other for other in self.in_use if other is not table]
        if head_count(table) and len(others) >= max(self._tables_needed, 1):
            self._break(table, others)
        while others and head_count(table) > min(map(head_count, others)) + 1:
            short = self._shortest(others)
            place, due = worst_place(short.state)
            mover = blind_order(table.state)[due]
            self._move(mover, table, short, place, due, "moved_to_balance")

    @property
    def _tables_needed(self) -> int:
        return ceil(len(self._state.still_in) / self._state.table_size)

    def _shortest(self, tables: list[Table]) -> Table:
        return min(self._chance.sample(tables, len(tables)), key=head_count)

    def _break(self, table: Table, others: list[Table]) -> None:
        why = "moved_to_final" if len(others) == 1 else "moved_table_broken"
        order = list(enumerate(blind_order(table.state)))
        for due, member in self._chance.sample(order, len(order)):
            target = self._shortest(others)
            # Whoever has just had the big blind goes last, however few were left with them.
            wait = table.state.size if member.had_big_blind else due
            self._move(member, table, target, self._any_place(target), wait, why)
        if len(others) == 1:
            self.announce(notice("final_table"), alert=True)

    def _any_place(self, table: Table) -> int:
        return self._chance.choice(free_places(table.state))

    def _buy_in(self, entry: Entry, table: Table) -> None:
        bank = self._state.evening.time_bank
        member = Member(0, entry.name, entry.person, entry.style, time_bank=bank, entry=entry.id)
        self._arrive(member, table, self._any_place(table), self._state.structure.stack)

    def _move(self, member: Member, old: Table, new: Table, place: int, due: int, why: str) -> None:
        mover = replace(member, blind_due=due, moved=why, check_fold=None)
        old.ledger.retire(member)
        self._arrive(mover, new, place, mover.stack)
        if member.person:  # A command that is sent again must still be known for a repeat.
            new.state.commands[member.person] = old.state.commands.pop(member.person, [])
        old.state.announce(notice("departs", name=member.name, table=self.number_of(new)))
        new.state.announce(notice("arrives", name=member.name, table=self.number_of(old)))

    def _arrive(self, member: Member, table: Table, place: int, chips: int) -> None:
        state = table.state
        member.place, member.waiting_for, member.bought, member.stack = None, place, 0, 0
        # Someone who enters again may still be on show here, in the hand that they lost.
        if earlier := member.person and state.member_for(member.person):
            member.id, member.bought = earlier.id, earlier.bought
            member.handed_over_after = max(member.handed_over_after, earlier.handed_over_after)
            state.members.remove(earlier)
        else:
            state.members_ever += 1
            member.id = state.members_ever
        state.members.append(member)
        state.forget_watcher(member.person or "")
        table.ledger.buy(member, chips)
