"""Carrying out a command that is for the whole tournament, if it is the person's to give."""

from collections.abc import Collection

from standpat.room import commands as table
from standpat.room.errors import RefusedError
from standpat.room.notices import notice
from standpat.room.tournament import commands as c
from standpat.room.tournament import deals, entering, hosting
from standpat.room.tournament.director import Director
from standpat.room.tournament.state import TournamentState

HostCommand = (
    c.Start
    | c.NextLevel
    | c.Restructure
    | table.Pause
    | table.Remove
    | table.HandOver
    | table.Close
)
Command = HostCommand | c.Enter | c.Skip | c.ProposeDeal | c.AnswerDeal | table.Leave
_IN_A_SIT_AND_GO = c.Skip | c.ProposeDeal | c.AnswerDeal | table.Close


def require_standing(state: TournamentState, person: str, command: Command) -> None:
    """Checked before anything is touched, so that a stranger's commands cost next to nothing."""
    if state.is_over:
        raise RefusedError("This tournament is over.")
    if state.kind == "solo" and not isinstance(command, _IN_A_SIT_AND_GO):
        raise RefusedError("That can't be done in a sit-and-go.")
    if isinstance(command, HostCommand) and person not in state.hosts:
        raise RefusedError("Only the host can do that.")
    if not isinstance(command, c.Enter) and not state.is_player(person):
        raise RefusedError("You have not entered this tournament.")


def can_skip(state: TournamentState, person: str) -> bool:
    """Skipping closes entry, which only the host may do."""
    if state.stage != "playing" or state.skipping:
        return False
    if any(entry.person and not entry.removed for entry in state.still_in):
        return False
    return person in state.hosts or (state.is_player(person) and not state.is_entry_open)


def obey(director: Director, person: str, command: Command, present: Collection[str]) -> str | None:
    """Returns the claim, for ``hand_over``."""
    state = director.state
    entry = state.entry_for(person)
    match command:
        case c.Enter(name=name):
            entering.enter(director, person, name)
        case table.Leave():
            entering.leave(state, person)
        case c.Skip():
            _skip(state, person)
        case c.ProposeDeal(method=method):
            if (why := deals.why_not(state, entry, len(director.seating.in_use))) or not entry:
                raise RefusedError(why)
            deals.propose(state, entry, method)
            director.seating.announce(notice("deal_proposed", name=entry.name), alert=True)
        case c.AnswerDeal(accept=accepts, points=points):
            deals.answer(state, entry, accepts, points)
        case _:
            return _host(director, command, present)
    return None


def _skip(state: TournamentState, person: str) -> None:
    if not state.skipping and not can_skip(state, person):
        raise RefusedError("You can skip to the end once only computers can still win.")
    state.skipping, state.paused, state.break_left, state.deal = True, False, 0, None


def _host(director: Director, command: HostCommand, present: Collection[str]) -> str | None:
    match command:
        case c.Start():
            hosting.start(director)
        case c.NextLevel():
            hosting.next_level(director.state, command)
        case c.Restructure():
            hosting.restructure(director, command)
        case table.Pause(paused=paused):
            hosting.pause(director, paused)
        case table.Remove(name=name):
            hosting.remove(director, name)
        case table.HandOver(name=name):
            return hosting.hand_over(director, name, present)
        case table.Close():
            director.seating.announce(notice("cancelled"), alert=True)
            director.end(cancelled=True)
    return None
