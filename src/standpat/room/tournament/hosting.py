"""What only a tournament's host may do."""

from collections.abc import Collection

from standpat.room import moving
from standpat.room.errors import RefusedError
from standpat.room.notices import notice
from standpat.room.tournament import level_clock
from standpat.room.tournament.commands import NextLevel, Restructure
from standpat.room.tournament.director import Director
from standpat.room.tournament.requirements import require_field, require_options
from standpat.room.tournament.state import TournamentState
from standpat.room.tournament.structure import Structure, read_structure

MOST_BARRED = 100


def start(director: Director) -> None:
    state = director.state
    if state.stage != "entering":
        return
    if not state.entries:
        raise RefusedError("Nobody has entered yet.")
    if len(state.entries) + state.computers < 2:
        raise RefusedError("A tournament needs two players. Wait for a friend, or add computers.")
    director.start()


def pause(director: Director, paused: bool) -> None:
    state = director.state
    _require_started(state)
    if paused != state.paused and not state.skipping:
        director.seating.announce(notice("pauses" if paused else "resumes"), alert=True)
        state.paused = paused


def next_level(state: TournamentState, command: NextLevel) -> None:
    _require_started(state)
    if (command.level, command.on_break) != (state.level + 1, state.break_left > 0):
        raise RefusedError("The clock has already moved on.")
    if state.break_left:
        state.break_left = 0
    else:
        level_clock.next_level(state)


def remove(director: Director, name: str) -> None:
    """After the start their chips stay in play, so that the total never changes."""
    state = director.state
    entry = next((entry for entry in state.entries if entry.name == name), None)
    watchers = [each for table in director.seating.tables for each in table.state.watchers]
    leaver = entry or next((watcher for watcher in watchers if watcher.name == name), None)
    if leaver is None:
        raise RefusedError("Nobody of that name is in this tournament.")
    if leaver.person is None or leaver.person in state.hosts:
        raise RefusedError("Only a guest can be removed.")
    if state.is_removed(leaver.person):
        return
    if entry and state.stage != "entering":
        entry.removed = True
        if seat := director.seating.seats().get(entry.id):
            member = seat[1]
            member.removed = member.sitting_out = True
            member.claim = member.hosts_claim = None
            director.seating.announce(notice("blinded_off", name=name), alert=True)
        return
    if entry:
        state.entries.remove(entry)
        state.commands.pop(leaver.person, None)
    state.barred = [*state.barred[1 - MOST_BARRED :], leaver.person]
    director.seating.announce(notice("removed", name=name), alert=True)


def hand_over(director: Director, name: str, present: Collection[str]) -> str:
    _require_started(director.state)
    for table, member in director.seating.seats().values():
        if member.name == name:
            return moving.hosts_link(table.state, name, present)
    raise RefusedError("Nobody of that name is still in.")


def restructure(director: Director, command: Restructure) -> None:
    state = director.state
    players = command.players or state.most_players
    computers = state.computers if command.computers is None else command.computers
    structure = read_structure(state.structure.model_dump() | command.structure, players)
    evening = state.evening.changed(command.evening)
    if evening.games != state.evening.games:
        raise RefusedError("The games cannot be changed. Make a new tournament.")
    if (players - 1) // state.table_size > state.further_tables:
        raise RefusedError("That many players would need more tables. Make a new tournament.")
    if players < len(state.entries):
        raise RefusedError(f"{len(state.entries)} players have already entered.")
    require_field(players, computers, state.table_size)
    require_options(evening)
    if state.stage == "playing":
        if (computers, evening.level) != (state.computers, state.evening.level):
            raise RefusedError("The computers cannot be changed after the start.")
        _require_fair(state, structure)
    if structure != state.structure:
        director.seating.announce(notice("restructured"), alert=True)
    if evening.hints != state.evening.hints:
        director.seating.announce(notice("hints_on" if evening.hints else "hints_off"))
    state.structure, state.evening = structure, evening
    state.most_players, state.computers = players, computers


def _require_fair(state: TournamentState, new: Structure) -> None:
    """Nothing that people have already played under may change."""
    old = state.structure
    if any(getattr(new, name) != getattr(old, name) for name in ("limit", "stack", "by")):
        raise RefusedError(
            "The limit, the starting chips and how levels are counted are fixed at the start."
        )
    for index in range(state.levels_begun):
        was, now = old.level(index), new.level(index)
        if index == state.level:  # Its break is still to come.
            now = now.model_copy(update={"break_after": was.break_after})
        if was != now:
            raise RefusedError(f"Level {index + 1} has begun, so only later levels can change.")
    if not state.is_entry_open and new.late_levels >= state.levels_begun:
        raise RefusedError("Entry has closed, and cannot be opened again.")
    if (new.prizes, new.entry_points) == (old.prizes, old.entry_points):
        return
    if len(state.still_in) < state.times_entered:
        raise RefusedError("The prizes cannot change once someone has gone out.")
    if state.deal:
        raise RefusedError("The prizes cannot change while a deal is on offer.")


def _require_started(state: TournamentState) -> None:
    if state.stage == "entering":
        raise RefusedError("The tournament has not started.")
