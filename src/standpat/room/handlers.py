"""Carrying out a person's command, if it is theirs to give."""

from collections.abc import Collection

from standpat.room import chat, hosting, mix, moving
from standpat.room import commands as c
from standpat.room.errors import RefusedError, RemovedError
from standpat.room.state import Member, TableState
from standpat.room.table import Table
from standpat.room.tokens import digest

_COMMANDS_KEPT = 32


def obey(table: Table, person: str, command: c.Command, present: Collection[str]) -> str | None:
    """Returns the claim, for ``move_seat`` and ``hand_over``."""
    state = table.state
    member = state.member_for(person)
    if state.closed and not isinstance(command, c.Talk):
        raise RefusedError("This table is closed.")
    fits = isinstance(command, c.SOLO_COMMANDS) if state.kind == "solo" else command.type != "next"
    if not fits:
        raise RefusedError("That can't be done at this kind of table.")
    if state.is_removed(person):
        raise RemovedError
    claim = None
    if isinstance(command, c.HostCommand):
        if person not in state.hosts:
            raise RefusedError("Only the host can do that.")
        claim = _host(table, command, present)
    elif isinstance(command, c.Sit):
        table.seating.sit(person, command.name, command.seat)
    elif isinstance(command, c.Watch):
        chat.name_watcher(state, person, command.name)
    elif isinstance(command, c.Chat):
        chat.speak(state, person, command.text)
    elif member is None or not member.has_place:
        raise RefusedError("Take a seat first.")
    elif isinstance(command, c.MoveSeat):
        claim = moving.own_link(member)
    else:
        _seated(table, member, command)
    state.commands[person] = [
        *state.commands.get(person, [])[1 - _COMMANDS_KEPT :],
        _stamp(command),
    ]
    return claim


def is_repeat(state: TableState, person: str, command: c.Command) -> bool:
    """Asking again for a link is no repeat: it replaces one that may never have arrived."""
    makes_link = isinstance(command, c.MoveSeat | c.HandOver)
    return _stamp(command) in state.commands.get(person, ()) and not makes_link


def _stamp(command: c.Command) -> str:
    return digest(command.id)[:12]


def _seated(table: Table, member: Member, command: c.SeatCommand) -> None:
    state = table.state
    match command:
        case c.Play(turn=turn, move=move):
            table.play(member, turn, move)
            _play_on(member)
        case c.Next(after=after):
            # A second tab may have dealt already, which is no fault.
            if after == state.hands_dealt and not table.in_play:
                if member not in table.ready():
                    raise RefusedError(f"{table.too_few_chips()} Take free ones at a new table.")
                table.move_on()
        case c.SitOut(out=out):
            _sit_out(table, member, out)
        case c.PostBlind(on=on):
            # The big blind may have come round meanwhile, which leaves nothing to post.
            member.posting = on and member.owes_blind
            _sit_out(table, member, member.sitting_out and not on)
        case c.Leave():
            table.seating.leave(member)
        case c.TopUp():
            member.topping_up = True
            table.seating.rearrange()
        case c.CheckFold(on=on, hand=hand, round=name):
            current = hand == state.hands_dealt and name in (None, table.round_name())
            member.check_fold = table.round_name() if on and current else None
            _play_on(member)
        case c.Show(hand=hand):
            if hand != state.hands_dealt:
                raise RefusedError("Too late: the next hand has been dealt.")
            table.show(member)
            _play_on(member)
        case c.Choose(game=game):
            if state.chooser is None or state.chooser != member.place:
                raise RefusedError("It is not your turn to choose the game.")
            mix.choose(state, game)


def _sit_out(table: Table, member: Member, out: bool) -> None:
    member.sitting_out, member.sat_out_by_clock, member.time_outs = out, False, 0
    if out:
        member.posting = False
        table.excuse(member)


def _play_on(member: Member) -> None:
    """Someone whom the clock sat out is back. Someone who asked to sit out still means to."""
    if member.sat_out_by_clock:
        member.sitting_out = member.sat_out_by_clock = False
    member.time_outs = 0


def _host(table: Table, command: c.HostCommand, present: Collection[str]) -> str | None:
    match command:
        case c.Pause(paused=paused):
            hosting.pause(table.state, paused)
        case c.Remove(name=name):
            hosting.remove(table, name)
        case c.HandOver(name=name):
            return moving.hosts_link(table.state, name, present)
        case c.Configure():
            hosting.configure(table, command)
        case c.Close():
            hosting.close(table)
    return None
