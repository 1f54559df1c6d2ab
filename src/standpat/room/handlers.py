"""Carrying out a person's command, if it is theirs to give."""

from collections.abc import Collection, Sequence

from standpat.room import chat, hosting, mix, moving
from standpat.room import commands as c
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError, RemovedError
from standpat.room.state import Member, TableState
from standpat.room.table import Table
from standpat.room.tokens import digest

_COMMANDS_KEPT = 32
_NO_CHIPS = "You are out of chips. Take free ones at a new table."
_TOO_FEW_CHIPS = "You have too few chips to play. Take free ones at a new table."


def obey(
    table: Table,
    person: str,
    command: c.Command,
    present: Collection[str],
    sent: Sequence[GameFile],
) -> str | None:
    """Returns the claim, for ``move_seat`` and ``hand_over``. ``sent`` is its definitions, read."""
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
        claim = _host(table, command, present, sent)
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
                    raise RefusedError(_TOO_FEW_CHIPS if member.stack else _NO_CHIPS)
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
        case c.CheckFold(on=on, hand=hand, step=step, round=name):
            now = table.latest_round()
            same = now.step == step if step is not None else name in (None, now.name)
            member.check_fold = (
                table.round_id() if on and same and hand == state.hands_dealt else None
            )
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


def _host(
    table: Table, command: c.HostCommand, present: Collection[str], sent: Sequence[GameFile]
) -> str | None:
    match command:
        case c.Pause(paused=paused):
            hosting.pause(table.state, paused)
        case c.Remove(name=name):
            hosting.remove(table, name)
        case c.HandOver(name=name):
            return moving.hosts_link(table.state, name, present)
        case c.Configure():
            hosting.configure(table, command, sent)
        case c.Close():
            hosting.close(table)
    return None
