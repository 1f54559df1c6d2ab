"""Carrying out a person's command at a table, if it is theirs to give."""

from collections.abc import Collection, Mapping, Sequence

from standpat.room import chat, moving
from standpat.room import commands as c
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError, RemovedError
from standpat.room.state import Member, TableState
from standpat.room.table import Table
from standpat.room.tokens import digest

_COMMANDS_KEPT = 32


def obey(
    table: Table,
    person: str,
    command: c.Command,
    present: Collection[str],
    sent: Sequence[GameFile],
) -> str | None:
    """Returns the claim, for ``move_seat`` and ``hand_over``. ``sent`` is its definitions, read."""
    state = table.state
    if state.closed and not isinstance(command, c.Talk):
        raise RefusedError("This table is closed.")
    fits = isinstance(command, c.SOLO_COMMANDS) if state.kind == "solo" else command.type != "next"
    if not fits:
        raise RefusedError("That can't be done at this kind of table.")
    if state.is_removed(person):
        raise RemovedError
    claim = None
    if isinstance(command, c.FormatCommand):
        claim = table.format.obey(table, person, command, present, sent)
    elif isinstance(command, c.Watch):
        chat.name_watcher(state, person, command.name)
    elif isinstance(command, c.Chat):
        chat.speak(state, person, command.text)
    elif isinstance(command, c.Next):
        # A second tab may have dealt already, which is no fault.
        if command.after == state.hands_dealt and not table.in_play:
            table.format.require_next(table, person)
            table.move_on()
    elif isinstance(command, c.MoveSeat):
        claim = moving.own_link(seated(state, person))
    else:
        _in_hand(table, seated(state, person), command)
    remember(state.commands, person, command)
    return claim


def seated(state: TableState, person: str) -> Member:
    member = state.member_for(person)
    if member is None or not member.has_place:
        raise RefusedError("Take a seat first.")
    return member


def remember(
    done: dict[str, list[str]], person: str, command: c.Numbered, kept: int = _COMMANDS_KEPT
) -> None:
    done[person] = [*done.get(person, [])[1 - kept :], _stamp(command)]


def is_repeat(done: Mapping[str, list[str]], person: str, command: c.Numbered) -> bool:
    """Asking again for a link is no repeat: it replaces one that may never have arrived."""
    makes_link = isinstance(command, c.MoveSeat | c.HandOver)
    return _stamp(command) in done.get(person, ()) and not makes_link


def _stamp(command: c.Numbered) -> str:
    return digest(command.id)[:12]


def _in_hand(table: Table, member: Member, command: c.HandCommand) -> None:
    state = table.state
    match command:
        case c.Play(turn=turn, move=move):
            table.play(member, turn, move)
            _play_on(member)
        case c.SitOut(out=out):
            sit_out(table, member, out)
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


def sit_out(table: Table, member: Member, out: bool) -> None:
    member.sitting_out, member.sat_out_by_clock, member.time_outs = out, False, 0
    if out:
        member.posting = False
        table.excuse(member)


def _play_on(member: Member) -> None:
    """Someone whom the clock sat out is back. Someone who asked to sit out still means to."""
    if member.sat_out_by_clock:
        member.sitting_out = member.sat_out_by_clock = False
    member.time_outs = 0
