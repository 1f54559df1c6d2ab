"""The routes of a person's own hands: the list, the replayer and the statistics.

Those that are plain functions run in threads, off the tables' event loop.
"""

import sqlite3
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request
from fastapi.responses import HTMLResponse, JSONResponse

from standpat.archive import finding
from standpat.archive.archive import Archive
from standpat.archive.conduct import Flag
from standpat.archive.entry import MILLIONTHS, PLAYED, exact
from standpat.archive.finding import Filter, Row, Stored
from standpat.archive.importing import MOST_UPLOAD_BYTES
from standpat.archive.replayer import Cards, replay_of
from standpat.archive.reviews import Marks, marks_for
from standpat.archive.statistics import Point, statistics
from standpat.coach.wording import about
from standpat.core.errors import StandpatError
from standpat.games.catalog import GAMES
from standpat.history.money import spoken
from standpat.scenes.stage import Json
from standpat.web.context import Person, TheSite, one_for_the_site
from standpat.web.pages import page

router = APIRouter()

_CHIPS = {PLAYED: "Played here", "tournament": "Tournament chips", "chips": "Imported chips"}


async def _archive(request: Request, site: TheSite) -> Archive:
    return one_for_the_site(request, "archive", lambda: Archive(site.folder))


TheArchive = Annotated[Archive, Depends(_archive)]
Wanted = Annotated[Filter, Query()]
HandId = Annotated[int, Path(ge=0, lt=2**63)]


@router.get("/hands")
async def hands_page(request: Request) -> HTMLResponse:
    return page(request, "hands.html", most_bytes=MOST_UPLOAD_BYTES)


@router.get("/hands/{hand:int}")
def replay_page(
    request: Request, archive: TheArchive, person: Person, hand: HandId
) -> HTMLResponse:
    row = stored_hand(archive, person, hand).row
    return page(request, "replay.html", hand=hand, game=GAMES[row.game])


@router.get("/stats/{game}")
async def stats_page(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, "stats.html", game=GAMES[game])


@router.get("/api/hands")
def hands(archive: TheArchive, person: Person, wanted: Wanted) -> JSONResponse:
    feed = catch_up(archive)
    with archive.reading() as db:
        rows, count = finding.list_hands(db, person, wanted)
        tallies = finding.tallies(db, person)
        found = marks_for(db, (row.id for row in rows))
    marks = {row.id: marks_json(found[row.id], row.purse) for row in rows if row.id in found}
    return JSONResponse({
        "hands": [row_json(row) | {"marks": marks.get(row.id)} for row in rows],
        "count": count,
        "pages": -(-count // finding.PAGE),
        "purses": _purses(tallies),
        **feed,
    })  # fmt: skip


@router.get("/api/hands/{hand:int}")
def replay(
    archive: TheArchive,
    person: Person,
    hand: HandId,
    cards: Cards = "own",
    seat: Annotated[int, Query(ge=0)] = 0,
) -> JSONResponse:
    stored = stored_hand(archive, person, hand)
    shown = replay_of(stored, cards, seat)
    history = shown.history
    unknown = ["The file does not give every stack, so round figures stand in."]
    return JSONResponse({
        **row_json(stored.row),
        "frames": shown.frames,
        "near": shown.near,
        "seat": shown.seat,
        "viewpoints": history.players if history.details.hero is None else [],
        "can_show_all": shown.can_show_all,
        "notes": history.notes + (unknown if history.details.unknown_stacks else []),
        "older": stored.older,
        "newer": stored.newer,
    })  # fmt: skip


@router.post("/api/hands/remove")
def remove(archive: TheArchive, person: Person, wanted: Filter) -> Json:
    with archive.writing() as db:
        return {"removed": finding.remove_imported(db, person, wanted)}


@router.get("/api/stats")
def stats(archive: TheArchive, person: Person, wanted: Wanted) -> JSONResponse:
    feed = catch_up(archive)
    with archive.reading() as db:
        sources = settle_purse(db, person, wanted)
        figures = statistics(db, person, wanted)
    return JSONResponse({
        "hands": figures.hands,
        "net": money(figures.net, wanted.purse),
        "rate": figures.rate,
        "ci95": figures.ci95,
        "habits": [habit._asdict() for habit in figures.habits],
        "graph": graph_json(figures.graph),
        **sources,
        **feed,
    })  # fmt: skip


def settle_purse(db: sqlite3.Connection, person: str, wanted: Filter) -> Json:
    """Narrow ``wanted`` to one purse of its game, and say which others there are."""
    if wanted.game not in GAMES:
        raise HTTPException(400, f"Name a game: {', '.join(GAMES)}.")
    tallies = [t for t in finding.tallies(db, person) if t.own and t.game == wanted.game]
    purses = _purses(tallies)
    if all(purse["purse"] != wanted.purse for purse in purses):
        wanted.purse = purses[0]["purse"] if purses else PLAYED
    return {
        "purse": wanted.purse,
        "currency": currency_of(wanted.purse),
        "purses": purses,
        "stakes": [tally.stakes for tally in tallies if tally.purse == wanted.purse],
    }


def stored_hand(archive: Archive, person: str, hand: int) -> Stored:
    """Another person's hand is answered exactly as one that does not exist."""
    with archive.reading() as db:
        stored = finding.find_hand(db, person, hand)
    if stored is None:
        raise HTTPException(404, "You have no such hand.")
    return stored


def currency_of(purse: str) -> str:
    return "" if purse in _CHIPS else purse


def catch_up(archive: Archive) -> Json:
    """A fault in taking in new hands is reported, and the stored ones are still shown."""
    try:
        return {"behind": not archive.catch_up(), "warning": None}
    except StandpatError as error:
        return {"behind": False, "warning": f"Your latest hands may be missing. {error}"}


def _purses(tallies: list[finding.Tally]) -> list[Json]:
    purses = dict.fromkeys(tally.purse for tally in tallies)
    return [{"purse": p, "label": _CHIPS.get(p, f"Cash games in {p}")} for p in purses]


def money(millionths: int, purse: str) -> str:
    words = spoken(exact(millionths), 0, currency_of(purse)).replace("-", "−", millionths < 0)
    return f"+{words}" if millionths > 0 else words


def roughly(millionths: int, purse: str) -> str:
    """A cost, which is an average and so no exact amount."""
    amount, sign = millionths / MILLIONTHS, currency_of(purse)
    return sign + (f"{amount:,.2f}" if sign and 0.01 <= amount < 100 else about(amount))


def marks_json(marks: Marks, purse: str) -> Json:
    return marks._asdict() | {"lost": roughly(marks.lost, purse)}


def graph_json(graph: list[Point]) -> list[list[float]]:
    return [[hands, net / MILLIONTHS, part / MILLIONTHS] for hands, net, part in graph]


def row_json(row: Row) -> Json:
    return {
        "id": row.id,
        "at": row.at or None,
        "timed": not row.flags & Flag.UNTIMED,
        "game": row.game,
        "played": row.purse == PLAYED,
        "stakes": row.stakes,
        "number": row.number,
        "place": row.place,
        "players": row.players,
        "cards": row.cards.split(),
        "outcome": row.outcome,
        "net": None if row.net is None else money(row.net, row.purse),
    }
