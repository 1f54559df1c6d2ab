"""Carrying out a person's command, if it is theirs to give."""

from standpat.baibuu.setup import MOST_PLAYERS as BAIBUU_SEATS
from standpat.room import commands as c
from standpat.room import mix, names
from standpat.room.errors import RefusedError, RemovedError
from standpat.room.settings import require_playable
from standpat.room.state import HOST, Member, TableState
from standpat.room.table import Table
from standpat.room.tokens import digest, new_token

_COMMANDS_KEPT = 32


def obey(table: Table, person: str, command: c.Command) -> str | None:
    """Returns the claim, for ``move_seat``."""
    state = table.state
    member = state.member_for(person)
    if state.closed:
        raise RefusedError("This table is closed.")
    fits = isinstance(command, c.SOLO_COMMANDS) if state.kind == "solo" else command.type != "next"
    if not fits:
        raise RefusedError("That can't be done at this kind of table.")
    if member and member.removed:
        raise RemovedError
    claim = None
    if isinstance(command, c.HostCommand):
        if person not in state.hosts:
            raise RefusedError("Only the host can do that.")
        _host(table, command)
    elif isinstance(command, c.Sit):
        table.seating.sit(person, command.name, command.seat)
    elif member is None:
        raise RefusedError("Take a seat first.")
    elif isinstance(command, c.Chat):
        state.say(names.tidied(command.text, "A message", names.LONGEST_CHAT), member.name)
    elif not member.has_place:
        raise RefusedError("Take a seat first.")
    elif isinstance(command, c.MoveSeat):
        claim = new_token()
        member.claim = digest(claim)
    else:
        _seated(table, member, command)
    state.commands[person] = [
        *state.commands.get(person, [])[1 - _COMMANDS_KEPT :],
        _stamp(command),
    ]
    return claim


def is_repeat(state: TableState, person: str, command: c.Command) -> bool:
    """A second ``move_seat`` is no repeat: its claim replaces one that may never have arrived."""
    return _stamp(command) in state.commands.get(person, ()) and command.type != "move_seat"


def take_seat(state: TableState, person: str, claim: str) -> None:
    """Move a seat, with its cards, chips and any host's powers, to the device with the claim."""
    member = next((member for member in state.members if member.claim == digest(claim)), None)
    own = state.member_for(person)
    if own and (own is member or member is None):
        return  # The device that made or used the link has opened it again.
    if member is None:
        raise RefusedError("That link has been used or replaced. Ask the other device for another.")
    if own and (own.has_place or own.id == HOST):
        raise RefusedError("This device already has a place at the table.")
    if own:
        own.person = None
    if member.person != state.maker:
        state.commands.pop(member.person or "", None)
    member.person, member.claim = person, None
    if state.hand and (seat := state.seat_in_hand(member)) is not None:
        state.hand.entrants[seat].person = person


def _stamp(command: c.Command) -> str:
    return digest(command.id)[:12]


def _seated(table: Table, member: Member, command: c.SeatCommand) -> None:
    state = table.state
    match command:
        case c.Play(turn=turn, move=move):
            table.play(member, turn, move)
        case c.Next(after=after):
            # A second tab may have dealt already, which is no fault.
            if after == state.hands_dealt and not table.in_play:
                if member not in table.ready():
                    raise RefusedError("You are out of chips. Take free ones at a new table.")
                table.move_on()
        case c.SitOut(out=out):
            member.sitting_out, member.time_outs = out, 0
            if out:
                table.excuse(member)
        case c.Leave():
            table.seating.leave(member)
        case c.TopUp():
            member.topping_up = True
            table.seating.rearrange()
        case c.CheckFold(on=on, hand=hand, round=name):
            current = hand == state.hands_dealt and name in (None, table.round_name())
            member.check_fold = table.round_name() if on and current else None
        case c.Show(hand=hand):
            if hand != state.hands_dealt:
                raise RefusedError("Too late: the next hand has been dealt.")
            table.show(member)
        case c.Choose(game=game):
            if state.chooser is None or state.chooser != member.place:
                raise RefusedError("It is not your turn to choose the game.")
            mix.choose(state, game)


def _host(table: Table, command: c.HostCommand) -> None:
    state = table.state
    match command:
        case c.Pause(paused=paused):
            if paused != state.paused:
                state.say("The host pauses the game." if paused else "The game is on.")
            state.paused = paused
        case c.Remove(name=name):
            _remove(table, name)
        case c.Configure():
            _configure(table, command)
        case c.Close():
            if table.in_play and not state.closing:
                state.say("This is the last hand: the host is closing the table.")
            state.closing = True


def _remove(table: Table, name: str) -> None:
    state = table.state
    member = next((m for m in state.members if m.name == name and m.style != ""), None)
    if member is None:
        raise RefusedError("Nobody of that name is at this table.")
    if member.removed or (member.style and member.leaving):
        return
    if member.style:
        computers = sum(bool(m.style) and not m.leaving for m in state.seated().values())
        state.evening = state.evening.changed({"computers": computers - 1})
    elif member.person not in state.hosts:
        member.removed = True
        state.say(f"The host removes {member.name}.")
    if member.has_place:
        table.seating.leave(member)


def _configure(table: Table, command: c.Configure) -> None:
    """A hand in play keeps its own copy of the settings, so these apply from the next."""
    state = table.state
    settings = state.settings.changed(command.settings)
    evening = state.evening.changed(command.evening)
    require_playable(settings, evening)
    if "baibuu" in evening.games and state.size > BAIBUU_SEATS:
        raise RefusedError(f"Bai Buu seats {BAIBUU_SEATS}, and this table has {state.size} seats.")
    if evening.time_bank != state.evening.time_bank:
        for member in state.members:
            member.time_bank = evening.time_bank
    if settings != state.settings:
        stakes = "; ".join(dict.fromkeys(map(settings.describe, evening.games)))
        state.say(f"New settings from the next hand: {stakes}.")
    if evening.hints != state.evening.hints:
        state.say("The host allows hints." if evening.hints else "The host turns hints off.")
    if (evening.games, evening.mix) != (state.evening.games, state.evening.mix):
        state.chooser = None
        state.rotation = evening.games.index(state.game) if state.game in evening.games else -1
    state.hands_left = min(state.hands_left, evening.hands_each)
    state.settings, state.evening = settings, evening
    if not state.hands_dealt:
        state.game, state.hands_left = evening.games[0], 0
