"""A new cash table, from what its maker asks for."""

from collections.abc import Mapping, Sequence
from typing import Any

from standpat.poker.setup import MOST_PLAYERS
from standpat.room import names
from standpat.room.cash import CASH
from standpat.room.definitions import GameFile, Mix, mix_of
from standpat.room.errors import RefusedError
from standpat.room.running_table import pending_change
from standpat.room.seating import Seating
from standpat.room.settings import Settings, TableOptions, require_playable
from standpat.room.state import TableState
from standpat.room.table import Table, World
from standpat.room.tokens import new_token
from standpat.room.writing import Change

USUAL_SEATS = 6


def solo_state(
    person: str, mix: Mix, opponents: int | None, level: str, settings: Mapping[str, Any]
) -> TableState:
    (chosen,) = mix.games
    least, most = chosen.least - 1, chosen.most - 1
    if opponents is None:
        opponents = min(max(USUAL_SEATS - 1, least), most)
    if not least <= opponents <= most:
        raise RefusedError(f"{chosen.title} takes {_from_to(least, most)} opponents.")
    evening = TableOptions().changed(
        {"games": mix.ids, "computers": opponents, "level": level, "clock": 0, "time_bank": 0}
    )
    size = opponents + 1
    return TableState(
        new_token(), "solo", chosen.title, person, size, Settings().changed(settings), evening,
        chosen.id, house_games=mix.house_games,
    )  # fmt: skip


def home_state(
    person: str,
    name: str,
    size: int | None,
    settings: Mapping[str, Any],
    evening: Mapping[str, Any],
    sent: Sequence[GameFile],
) -> tuple[TableState, dict[str, str]]:
    """With the files of its house games."""
    plan = TableOptions().changed(evening)
    defined = [] if "games" in evening else [file.game.id for file in sent]
    mix = mix_of(defined or plan.games, sent)
    plan, stakes = plan.changed({"games": mix.ids}), Settings().changed(settings)
    require_playable(stakes, mix.games)
    least, most = max(2, *(g.least for g in mix.games)), min(g.most for g in mix.games)
    size = max(USUAL_SEATS, least) if size is None else size
    if not least <= size <= MOST_PLAYERS:
        raise RefusedError(f"This table can have {_from_to(least, most)} seats.")
    name = names.tidied(name.strip() or "Home game", "A table's name", names.LONGEST_TABLE_NAME)
    state = TableState(
        new_token(), "home", name, person, min(size, most), stakes, plan, plan.games[0],
        paused=True, house_games=mix.house_games,
    )  # fmt: skip
    return state, mix.files


def first_change(state: TableState, player: str, files: dict[str, str], world: World) -> Change:
    """Seat the table's maker, and deal if it is ready."""
    require_playable(state.settings, state.games)
    table = Table(state, world, CASH)
    table.files = files
    Seating(table).sit(state.maker, player, 0)
    table.carry_on()
    return pending_change(table, set())


def _from_to(least: int, most: int) -> str:
    return str(least) if least == most else f"{least} to {most}"
