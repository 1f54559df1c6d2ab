"""Entering a tournament, withdrawing from it, and taking an entry to another device."""

from collections.abc import Collection

from standpat.room import moving, names
from standpat.room.errors import RefusedError
from standpat.room.tokens import digest
from standpat.room.tournament.director import Director
from standpat.room.tournament.state import Entry, TournamentState

MOST_ENTRIES_EVER = 500  # Each leaves a row, and withdrawing costs nothing.


def enter(director: Director, person: str, name: str) -> None:
    state = director.state
    entry = state.entry_for(person)
    if entry and not entry.out:
        return
    if not state.can_enter(person):
        raise RefusedError(_why_not(state, entry))
    if entry:
        entry.times, entry.out, entry.declined = entry.times + 1, None, False
    elif state.entries_ever >= MOST_ENTRIES_EVER:
        raise RefusedError(f"People have entered {MOST_ENTRIES_EVER} times, which is the limit.")
    else:
        entry = director.enrol(free_name(director, person, name), person)
        for table in director.seating.tables:
            table.state.forget_watcher(person)
    if state.stage == "playing":
        director.seating.seat_late(entry)


def _why_not(state: TournamentState, entry: Entry | None) -> str:
    if entry and not state.structure.re_entries:
        return "This tournament has no re-entry."
    if not state.is_entry_open:
        return "Entry has closed. You can still watch."
    if entry:
        return "You have used all your re-entries."
    return f"The tournament is full, at {state.most_players} players. You can still watch."


def free_name(director: Director, person: str, name: str) -> str:
    """Its players and all its tables' watchers share one set of names."""
    return names.unused(name, director.names_taken(but=person), "in this tournament")


def leave(state: TournamentState, person: str) -> None:
    entry = state.entry_for(person)
    if entry is None:
        return
    if state.stage == "entering":
        state.entries.remove(entry)
        state.commands.pop(person, None)
    elif entry.out:
        entry.declined = True
    else:
        raise RefusedError("Your chips stay in play. You can be away, and only check or fold.")


def take_seat(director: Director, person: str, claim: str, present: Collection[str]) -> None:
    state, key = director.state, digest(claim)
    own = state.entry_for(person)
    seats = director.seating.seats().items()
    found = next(
        (seat for seat in seats if key in (seat[1][1].claim, seat[1][1].hosts_claim)), None
    )
    if own and (found is None or found[0] == own.id):
        return  # The device that made or used the link has opened it again.
    if found is None:
        raise RefusedError(moving.USED_LINK)
    if own:
        raise RefusedError("This device already has an entry in the tournament.")
    entry_id, (table, member) = found
    state.commands.pop(member.person or "", None)
    moving.take_seat(table.state, person, claim, present)
    state.entry(entry_id).person = person
