"""What only the host may do, and how the table is told."""

from collections.abc import Iterator, Sequence

from standpat.core.game import Game
from standpat.poker.variant import Variant
from standpat.room.commands import Configure
from standpat.room.definitions import GameFile, mix_of
from standpat.room.errors import RefusedError
from standpat.room.levels import find_level
from standpat.room.notices import Notice, notice
from standpat.room.seating import Seating
from standpat.room.settings import Settings, TableOptions, require_playable
from standpat.room.state import TableState
from standpat.room.table import Table


def pause(state: TableState, paused: bool) -> None:
    if paused != state.paused:
        going = "resumes" if state.hands_dealt else "starts"
        state.announce(notice("pauses" if paused else going))
    state.paused = paused


def close(table: Table) -> None:
    state = table.state
    if table.in_play and not state.closing:
        state.announce(notice("closing"), alert=True)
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
        state.announce(notice("removed", name=leaver.name), alert=True)
    if member and member.has_place:
        Seating(table).leave(member)


def configure(table: Table, command: Configure, sent: Sequence[GameFile]) -> None:
    """A hand in play keeps the game, the stakes and the clock that it began with."""
    state = table.state
    table.ledger.require_room()
    settings = state.settings.changed(command.settings)
    evening = state.evening.changed(command.evening)
    added = [] if "games" in command.evening else [file.game.id for file in sent]
    names = [*evening.games, *(id for id in dict.fromkeys(added) if id not in evening.games)]
    mix = mix_of(names, sent, state.house_games)
    evening = evening.changed({"games": mix.ids})
    require_playable(settings, mix.games)
    _require_seats(state, mix.games)
    for change in _changes(state, settings, evening, mix.games):
        state.announce(change, alert=True)
    if evening.hints != state.evening.hints:
        state.announce(notice("hints_on" if evening.hints else "hints_off"))
    if (evening.games, evening.mix) != (state.evening.games, state.evening.mix):
        state.chooser = None
        state.rotation = evening.games.index(state.game) if state.game in evening.games else -1
    state.hands_left = min(state.hands_left, evening.hands_each)
    state.old_timing = state.timing
    state.settings, state.evening = settings, evening
    state.house_games |= mix.house_games
    table.files |= mix.files
    if not table.in_play:
        state.take_up_timing()
    if not state.hands_dealt:
        state.game, state.hands_left = evening.games[0], 0
        table.ledger.start_again()
    state.forget_unused_games()


def _require_seats(state: TableState, games: Sequence[Game]) -> None:
    """Computers make way for a smaller poker game. Bai Buu's places are fixed round the house."""
    for game in games:
        if state.size < game.least:
            raise RefusedError(
                f"{game.title} needs {game.least} players, and this table has {state.size} seats."
            )
        if state.size > game.most and not isinstance(game, Variant):
            raise RefusedError(
                f"{game.title} seats {game.most}, and this table has {state.size} seats."
            )
        if state.people_seated > game.most:
            raise RefusedError(
                f"{game.title} seats {game.most}, and {state.people_seated} people are seated."
            )


def _changes(
    state: TableState, settings: Settings, evening: TableOptions, games: Sequence[Game]
) -> Iterator[Notice]:
    """One for each thing that players will find changed."""
    old_settings, old = state.settings, state.evening
    when = "_next" if state.hands_dealt else ""
    if _order(evening) != _order(old):
        yield _games(evening, games)
    if _stakes(settings, games) != _stakes(old_settings, games):
        yield notice(
            f"stakes{when}", stakes="; ".join(dict.fromkeys(map(settings.describe, games)))
        )
    if settings.stack != old_settings.stack:
        yield notice(f"stack{when}", count=settings.stack)
    if evening.clock != old.clock or (evening.clock and evening.time_bank != old.time_bank):
        what = ("bank" if evening.time_bank else "clock") if evening.clock else "no_clock"
        yield notice(what + when, count=evening.clock, bank=evening.time_bank)
    if evening.computers != old.computers or (evening.computers and evening.level != old.level):
        what = "computers" if evening.computers else "no_computers"
        yield notice(what + when, most=evening.computers, level=find_level(evening.level).label)


def _order(evening: TableOptions) -> object:
    return (
        (evening.games, evening.mix, evening.hands_each) if evening.is_mixed else evening.games[0]
    )


def _games(evening: TableOptions, games: Sequence[Game]) -> Notice:
    if not evening.is_mixed:
        return notice("one_game", game=games[0].title)
    what = "dealers_choice" if evening.mix == "choice" else "rotation"
    return notice(what, games="; ".join(game.title for game in games), count=evening.hands_each)


def _stakes(settings: Settings, games: Sequence[Game]) -> list[object]:
    return [settings.in_use(game) for game in games]
