"""The routes that make and find tables."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from standpat.archive.archive import Archive
from standpat.archive.store import count_hands
from standpat.bots.roster import DEFAULT_LEVEL, LEVELS
from standpat.room.errors import StoreError
from standpat.room.ledger import ledger_lines
from standpat.room.settings import GameKey, Settings, Strict
from standpat.room.state import TableState
from standpat.room.tokens import is_token
from standpat.scenes.stage import Json
from standpat.web.context import Person, Site, TheSite
from standpat.web.hands import TheArchive
from standpat.web.spreadsheet import BOM, csv_text

router = APIRouter(prefix="/api")


class Solo(Strict):
    game: GameKey
    fresh: bool = False
    opponents: int = 5
    level: str = DEFAULT_LEVEL
    settings: dict[str, Any] = Field(default_factory=dict)


class Home(Strict):
    name: str = ""
    player: str
    size: int = 6
    settings: dict[str, Any] = Field(default_factory=dict)
    evening: dict[str, Any] = Field(default_factory=dict)


class AboutTable(Strict):
    table: str = Field(max_length=100)
    claim: str | None = None


class Owner(Strict):
    key: str


@router.get("/lobby")
async def lobby(site: TheSite, person: Person) -> Json:
    tables = site.room.tables_of(person)
    members = [state.member_for(person) for state in tables if state.kind == "home"]
    return {
        "name": next((member.name for member in members if member), ""),
        "reachable": site.address.reachable,
        "defaults": vars(Settings()),
        "levels": [
            {"name": level.name, "label": level.label, "about": level.about}
            for level in LEVELS.values()
        ],
        "level": DEFAULT_LEVEL,
        "tables": [_summary(state, person) for state in tables],
    }


@router.post("/solo")
async def solo(site: TheSite, person: Person, ask: Solo) -> Json:
    if not ask.fresh and (saved := site.room.solo_table(person, ask.game)):
        return {"id": saved.id}
    _pace_new_tables(site)
    return {"id": site.room.new_solo(person, ask.game, ask.opponents, ask.level, ask.settings)}


@router.post("/home")
async def home(site: TheSite, person: Person, ask: Home) -> Json:
    _pace_new_tables(site)
    table = site.room.new_home(person, ask.name, ask.player, ask.size, ask.settings, ask.evening)
    return {"id": table}


@router.post("/invite")
async def invite(site: TheSite, person: Person, ask: AboutTable) -> Json:
    import segno

    state = site.room.state_for(person, ask.table)
    claim = f"/{ask.claim}" if ask.claim and is_token(ask.claim) else ""
    # After the #, the secret never reaches a proxy's log.
    url = f"{site.address.shared_url}table#{state.id}{claim}"
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff")}


@router.post("/ledger")
async def ledger(site: TheSite, person: Person, ask: AboutTable) -> Response:
    lines = ledger_lines(site.room.state_for(person, ask.table))
    rows = [(line.name, line.kind, line.bought, line.stack, line.net) for line in lines]
    return Response(
        BOM + csv_text([("name", "kind", "bought", "stack", "net"), *rows]),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="ledger.csv"'},
    )


@router.post("/owner")
async def owner(
    request: Request, site: TheSite, archive: TheArchive, person: Person, ask: Owner
) -> Json:
    has_hands = await run_in_threadpool(_has_hands, archive, person)
    request.state.token = site.room.sign_in(ask.key, request.state.token, has_hands=has_hands)
    return {}


def _has_hands(archive: Archive, person: str) -> bool:
    with suppress(StoreError), archive.reading() as db:
        return count_hands(db, person) > 0
    return False


def _pace_new_tables(site: Site) -> None:
    if not site.new_tables.take():
        raise HTTPException(429, "Too many tables are being opened. Try again in a moment.")


def _summary(state: TableState, person: str) -> Json:
    member = state.member_for(person)
    return {
        "id": state.id,
        "kind": state.kind,
        "name": state.name,
        "game": state.game,
        "stakes": state.settings.describe(state.game),
        "hands": state.hands_dealt,
        "stack": member.stack if member else None,
        "opponents": state.size - 1,
        "level": state.evening.level,
        "settings": vars(state.settings),
    }
