"""The routes that make and find tables."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import Field
from typing_extensions import TypedDict

from standpat.archive.spreadsheet import BOM, csv_text
from standpat.bots.roster import DEFAULT_LEVEL, LEVELS
from standpat.core.errors import InputError
from standpat.games.facts import Facts
from standpat.room.definitions import LARGEST_WITH_FILES, Files, mix_of
from standpat.room.errors import RefusedError
from standpat.room.ledger import LedgerLine, ledger_lines
from standpat.room.messages import settings_fields
from standpat.room.room import Room
from standpat.room.settings import (
    GameKey,
    Settings,
    SettingsFields,
    SomeOptions,
    SomeSettings,
    Strict,
)
from standpat.room.squaring import Squaring, squaring
from standpat.room.state import TableState
from standpat.scenes.stage import Json
from standpat.web.context import Person, TheSite
from standpat.web.new_tables import games_in, pace_new_tables
from standpat.web.tournaments import TournamentSummary, summaries

LARGE_BODIES = dict.fromkeys(["/api/solo", "/api/home"], LARGEST_WITH_FILES)

router = APIRouter(prefix="/api")


class Solo(Strict):
    """``POST api/solo``: the saved table for a game, or a new one if there is none or ``fresh``."""

    game: GameKey | None = None  # By default, the one that is defined.
    definitions: Files = Field(default_factory=list)
    fresh: bool = False
    opponents: int | None = None  # By default five, or as near as the game allows.
    level: str = DEFAULT_LEVEL
    settings: SomeSettings = Field(default_factory=dict)


class Home(Strict):
    """``POST api/home`` seats the host under the name ``player``."""

    name: str = ""
    player: str
    size: int | None = None  # By default six, or as near as the games allow.
    settings: SomeSettings = Field(default_factory=dict)
    evening: SomeOptions = Field(default_factory=dict)
    definitions: Files = Field(default_factory=list)


class AboutGame(Strict):
    table: str = Field(max_length=100)
    game: GameKey


class AboutTable(Strict):
    table: str = Field(max_length=100)
    claim: str | None = None


class TableSummary(TypedDict):
    id: str
    kind: Literal["solo", "home"]
    name: str
    game: str  # An id.
    facts: Facts | None  # Null for a shipped game.
    stakes: str
    hands: int
    stack: int | None
    opponents: int
    level: str
    settings: SettingsFields


class PastTable(TypedDict):
    """A home game that has closed, or that you were removed from."""

    id: str
    name: str
    closed: bool
    hands: int
    net: int | None
    at: int


class Level(TypedDict):
    name: str
    label: str
    about: str


class Lobby(TypedDict):
    """``GET api/lobby``."""

    name: str  # The name that you last sat down with, or "".
    reachable: bool  # Other devices can reach this room.
    defaults: SettingsFields
    levels: list[Level]
    level: str  # The default.
    tables: list[TableSummary]  # Your open tables.
    past: list[PastTable]
    tournaments: list[TournamentSummary]  # The unfinished, and then the latest to end.
    owner: bool
    admitted: bool


class LedgerSheet(TypedDict):
    """``POST api/ledger/lines``."""

    name: str
    closed: bool
    ledger: list[LedgerLine]
    squaring: list[Squaring]  # Once the table has closed.


class TableGame(TypedDict):
    """``POST api/table/game``: one of a table's house games, with its whole file."""

    facts: Facts
    definition: str


@router.get("/lobby", response_model=None)
async def lobby(site: TheSite, person: Person) -> Lobby:
    tables = site.room.tables_of(person)
    past = site.room.past_tables_of(person)
    games = [state for state in tables if state.kind == "home"] + [state for state, _ in past]
    tournaments = site.room.tournaments.of(person)
    members = [state.member_for(person) for state in games]
    entries = [state.entry_for(person) for state in tournaments if state.kind == "home"]
    names = [member.name for member in members if member] + [e.name for e in entries if e]
    own = site.workers.own_bots.by_level.values() if site.room.is_owner(person) else ()
    return {
        "name": next(iter(names), ""),
        "reachable": site.address.reachable,
        "defaults": settings_fields(Settings()),
        "levels": [
            {"name": level.name, "label": level.label, "about": level.about}
            for level in (*LEVELS.values(), *(bot.level for bot in own))
        ],
        "level": DEFAULT_LEVEL,
        "tables": [_summary(state, person) for state in tables],
        "past": [_past(state, at, person) for state, at in past],
        "tournaments": summaries(site.room, tournaments, person),
        "owner": site.room.is_owner(person),
        "admitted": site.room.admission.admits(person),
    }


@router.post("/solo")
async def solo(request: Request, site: TheSite, person: Person, ask: Solo) -> Json:
    room, texts = site.room, ask.definitions
    if ask.game and (saved := room.solo_table(person, ask.game)) and not texts:
        if not ask.fresh:
            return {"id": saved.id}
        texts = [file] if (file := room.store.game_file(saved.id, ask.game)) else []
    sent = await games_in(texts, request, site, person)
    if (name := ask.game or next((file.game.id for file in sent), None)) is None:
        raise InputError("Name a game, or send its definition.")
    (game,) = mix_of([name], sent).ids
    if not ask.fresh and (saved := room.solo_table(person, game)):
        return {"id": saved.id}
    site.workers.own_bots.require(ask.level, is_owners=room.is_owner(person))
    pace_new_tables(request, site, person)
    wish = (game, ask.opponents, ask.level, ask.settings)
    return {"id": room.new_solo(person, *wish, once=ask.fresh, sent=sent)}


@router.post("/home")
async def home(request: Request, site: TheSite, person: Person, ask: Home) -> Json:
    site.workers.own_bots.require(ask.evening.get("level"), is_owners=site.room.is_owner(person))
    pace_new_tables(request, site, person)
    sent = await games_in(ask.definitions, request, site, person)
    wish = (ask.name, ask.player, ask.size, ask.settings, ask.evening)
    return {"id": site.room.new_home(person, *wish, sent)}


@router.post("/table/game", response_model=None)
async def table_game(site: TheSite, person: Person, ask: AboutGame) -> TableGame:
    state = site.room.state_for(person, ask.table)
    if (held := state.house_games.get(ask.game)) is None:
        raise RefusedError("This table has no such house game.")
    file = site.room.store.game_file(state.tournament or state.id, ask.game)
    return {"facts": held.facts, "definition": file or held.text}


@router.post("/ledger/lines", response_model=None)
async def ledger_on_screen(site: TheSite, person: Person, ask: AboutTable) -> LedgerSheet:
    state = _cash_table(site.room, person, ask.table)
    lines = ledger_lines(state)
    transfers = squaring(lines) if state.closed else []
    return {"name": state.name, "closed": state.closed, "ledger": lines, "squaring": transfers}


@router.post("/ledger")
async def ledger(site: TheSite, person: Person, ask: AboutTable) -> Response:
    lines = ledger_lines(_cash_table(site.room, person, ask.table))
    rows = [(at["name"], at["kind"], at["bought"], at["stack"], at["net"]) for at in lines]
    return Response(
        BOM + csv_text([("name", "kind", "bought", "stack", "net"), *rows]),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="ledger.csv"'},
    )


def _cash_table(room: Room, person: str, table_id: str) -> TableState:
    state = room.state_for_ledger(person, table_id)
    if state.tournament:
        raise RefusedError("A tournament has standings, and no ledger.")
    return state


def _past(state: TableState, closed_at: int | None, person: str) -> PastTable:
    member = state.member_for(person)
    return {
        "id": state.id,
        "name": state.name,
        "closed": state.closed,
        "hands": state.hands_dealt,
        "net": member.stack - member.bought if member else None,
        "at": closed_at or 0,
    }


def _summary(state: TableState, person: str) -> TableSummary:
    member, held = state.member_for(person), state.house_games.get(state.game)
    return {
        "id": state.id,
        "kind": state.kind,
        "name": state.name,
        "game": state.game,
        "facts": held.facts if held else None,
        "stakes": state.settings.describe(state.current_game),
        "hands": state.hands_dealt,
        "stack": member.stack if member else None,
        "opponents": state.size - 1,
        "level": state.evening.level,
        "settings": settings_fields(state.settings),
    }
