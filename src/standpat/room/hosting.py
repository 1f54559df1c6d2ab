"""What only the host may do, and how the table is told."""

from collections.abc import Iterator

from standpat.baibuu.setup import MOST_PLAYERS as BAIBUU_SEATS
from standpat.bots.roster import LEVELS
from standpat.games.catalog import GAMES
from standpat.room.commands import Configure
from standpat.room.errors import RefusedError
from standpat.room.settings import Settings, TableOptions, require_playable
from standpat.room.state import TableState
from standpat.room.table import Table


def pause(state: TableState, paused: bool) -> None:
    if paused != state.paused:
        going = "The host resumes the game." if state.hands_dealt else "The game is on."
        state.say("The host pauses the game." if paused else going)
    state.paused = paused


def close(table: Table) -> None:
    state = table.state
    if table.in_play and not state.closing:
        state.say("This is the last hand: the host is closing the table.", alert=True)
    state.closing = True


def remove(table: Table, name: str) -> None:
    state = table.state
    member = next((m for m in state.members if m.name == name and m.style != ""), None)
    leaver = member or next((watcher for watcher in state.watchers if watcher.name == name), None)
    if leaver is None:
        raise RefusedError("Nobody of that name is at this table.")
    if leaver.removed or (member and member.style and member.leaving):
        return
    if member and member.style:
        computers = sum(bool(m.style) and not m.leaving for m in state.seated().values())
        state.evening = state.evening.changed({"computers": computers - 1})
    elif leaver.person not in state.hosts:
        leaver.removed = True
        state.say(f"The host removes {leaver.name}.", alert=True)
    if member and member.has_place:
        table.seating.leave(member)


def configure(table: Table, command: Configure) -> None:
    """A hand in play keeps the stakes and the clock that it began with."""
    state = table.state
    table.ledger.require_room()
    settings = state.settings.changed(command.settings)
    evening = state.evening.changed(command.evening)
    require_playable(settings, evening)
    if "baibuu" in evening.games and state.size > BAIBUU_SEATS:
        raise RefusedError(f"Bai Buu seats {BAIBUU_SEATS}, and this table has {state.size} seats.")
    for notice in _notices(state, settings, evening):
        state.say(notice, alert=True)
    if evening.hints != state.evening.hints:
        state.say("The host allows hints." if evening.hints else "The host turns hints off.")
    if (evening.games, evening.mix) != (state.evening.games, state.evening.mix):
        state.chooser = None
        state.rotation = evening.games.index(state.game) if state.game in evening.games else -1
    state.hands_left = min(state.hands_left, evening.hands_each)
    state.old_timing = state.timing
    state.settings, state.evening = settings, evening
    if not table.in_play:
        state.take_up_timing()
    if not state.hands_dealt:
        state.game, state.hands_left = evening.games[0], 0
        table.ledger.start_again()


def _notices(state: TableState, settings: Settings, evening: TableOptions) -> Iterator[str]:
    """One for each thing that players will find changed."""
    old_settings, old = state.settings, state.evening
    when = " from the next hand" if state.hands_dealt else ""
    if _games(evening) != _games(old):
        yield f"The games change: {_games(evening)}."
    if _stakes(settings, evening) != _stakes(old_settings, evening):
        yield f"The stakes change{when}: {_stakes(settings, evening)}."
    if settings.stack != old_settings.stack:
        whose = "Newcomers and top-ups now get" if state.hands_dealt else "Everyone now starts with"
        yield f"{whose} {_count(settings.stack, 'chip')}."
    if _clock(evening) != _clock(old):
        yield f"The clock changes{when}: {_clock(evening)}."
    if _computers(evening) != _computers(old):
        yield f"The computers change{when}: {_computers(evening)}."


def _games(evening: TableOptions) -> str:
    if not evening.is_mixed:
        return f"only {GAMES[evening.games[0]].title}"
    titles = "; ".join(GAMES[game].title for game in evening.games)
    mix = "dealer's choice" if evening.mix == "choice" else "in turn"
    return f"{titles} ({mix}, {_count(evening.hands_each, 'hand')} each)"


def _stakes(settings: Settings, evening: TableOptions) -> str:
    return "; ".join(dict.fromkeys(map(settings.describe, evening.games)))


def _clock(evening: TableOptions) -> str:
    if not evening.clock:
        return "no time limit"
    bank = f"a bank of {evening.time_bank:,}" if evening.time_bank else "no bank"
    return f"{_count(evening.clock, 'second')} a decision, and {bank}"


def _computers(evening: TableOptions) -> str:
    if not evening.computers:
        return "none"
    return f"up to {evening.computers}, at the {LEVELS[evening.level].label} level"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
