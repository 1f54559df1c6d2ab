"""The routes that make and find tables."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import Response
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from standpat.archive.archive import Archive
from standpat.archive.spreadsheet import BOM, csv_text
from standpat.archive.store import count_hands
from standpat.bots.roster import DEFAULT_LEVEL, LEVELS
from standpat.room.errors import StoreError
from standpat.room.ledger import ledger_lines
from standpat.room.settings import GameKey, Settings, Strict
from standpat.room.state import TableState
from standpat.room.tokens import is_token
from standpat.scenes.stage import Json
from standpat.web.context import Person, Site, TheArchive, TheSite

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


class Key(Strict):
    key: str


@router.get("/lobby")
async def lobby(site: TheSite, person: Person) -> Json:
    tables = site.room.tables_of(person)
    past = site.room.past_tables_of(person)
    games = [state for state in tables if state.kind == "home"] + [state for state, _ in past]
    members = [state.member_for(person) for state in games]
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
        "past": [_past(state, at, person) for state, at in past],
        "owner": site.room.is_owner(person),
        "admitted": site.room.admission.admits(person),
    }


@router.post("/solo")
async def solo(request: Request, site: TheSite, person: Person, ask: Solo) -> Json:
    if not ask.fresh and (saved := site.room.solo_table(person, ask.game)):
        return {"id": saved.id}
    _pace_new_tables(request, site, person)
    wish = (ask.game, ask.opponents, ask.level, ask.settings)
    return {"id": site.room.new_solo(person, *wish, once=ask.fresh)}


@router.post("/home")
async def home(request: Request, site: TheSite, person: Person, ask: Home) -> Json:
    _pace_new_tables(request, site, person)
    table = site.room.new_home(person, ask.name, ask.player, ask.size, ask.settings, ask.evening)
    return {"id": table}


@router.post("/invite")
async def invite(site: TheSite, person: Person, ask: AboutTable) -> Json:
    state = site.room.state_for(person, ask.table)
    claim = f"/{ask.claim}" if ask.claim and is_token(ask.claim) else ""
    return link_to(site, f"table#{state.id}{claim}")


@router.post("/ledger/lines")
async def ledger_on_screen(site: TheSite, person: Person, ask: AboutTable) -> Json:
    state = site.room.state_for_ledger(person, ask.table)
    lines = [line._asdict() for line in ledger_lines(state)]
    return {"name": state.name, "closed": state.closed, "ledger": lines}


@router.post("/ledger")
async def ledger(site: TheSite, person: Person, ask: AboutTable) -> Response:
    lines = ledger_lines(site.room.state_for_ledger(person, ask.table))
    rows = [(line.name, line.kind, line.bought, line.stack, line.net) for line in lines]
    return Response(
        BOM + csv_text([("name", "kind", "bought", "stack", "net"), *rows]),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="ledger.csv"'},
    )


@router.post("/owner")
async def owner(
    request: Request, site: TheSite, archive: TheArchive, person: Person, ask: Key
) -> Json:
    site.room.require_owner_key(ask.key)
    has_hands = await run_in_threadpool(_has_hands, archive, person)
    request.state.token = site.room.sign_in(ask.key, request.state.token, has_hands=has_hands)
    return {}


@router.post("/join")
async def join(site: TheSite, person: Person, ask: Key) -> Json:
    """Come in by the room's invitation."""
    site.room.admission.require_key(ask.key)
    if not site.joinings.take():
        raise HTTPException(429, "Too many people are coming in. Try again in a moment.")
    site.room.admission.invite(person)
    return {}


def link_to(site: Site, path: str) -> Json:
    """A link to share. Put its secret after a #, where it never reaches a proxy's log."""
    import segno

    url = site.address.shared_url + path
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff")}


def _has_hands(archive: Archive, person: str) -> bool:
    with suppress(StoreError), archive.reading() as db:
        return count_hands(db, person) > 0
    return False


def _pace_new_tables(request: Request, site: Site, person: str) -> None:
    allowance = site.new_tables if request.state.has_cookie else site.new_tables_unknown
    if not site.room.is_owner(person) and not allowance.take():
        raise HTTPException(429, "Too many tables are being opened. Try again in a moment.")


def _past(state: TableState, closed_at: int | None, person: str) -> Json:
    member = state.member_for(person)
    return {
        "id": state.id,
        "name": state.name,
        "closed": state.closed,
        "hands": state.hands_dealt,
        "net": member.stack - member.bought if member else None,
        "at": closed_at or 0,
    }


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
