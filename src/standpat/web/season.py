"""A host's season: its page, its standings and their export."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from standpat.archive.spreadsheet import BOM, Verbatim, csv_text
from standpat.room.season import evenings
from standpat.room.season.standings import Season, season_in
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.context import Person, TheSite
from standpat.web.pages import page

router = APIRouter()
_Name = Annotated[str, Query(max_length=200)]
_STANDINGS = ("place", "name", "points", "evenings", "wins", "cash", "prizes")


class SeasonName(Strict):
    name: str = Field(max_length=200)


class Counting(Strict):
    evening: str = Field(max_length=100)
    counts: bool


@router.get("/season")
async def season_page(request: Request) -> HTMLResponse:
    return page(request, "season.html")


@router.get("/api/season")
async def season(asker: TheAsker, name: _Name = "", by_device: bool = True) -> Response:
    return await asker.json("pages", season_in, asker.site.folder, asker.person, name, by_device)


@router.get("/api/season/csv")
async def season_csv(
    asker: TheAsker,
    name: _Name = "",
    by_device: bool = True,
    rows: Literal["standings", "evenings"] = "standings",
) -> Response:
    text = await asker.run("pages", _csv, asker.site.folder, asker.person, name, by_device, rows)
    saved_as = f'attachment; filename="season-{rows}.csv"'
    return Response(text, media_type="text/csv", headers={"Content-Disposition": saved_as})


@router.post("/api/season/end")
async def end(site: TheSite, person: Person, ask: SeasonName) -> Json:
    return {"name": evenings.end_season(site.room.store, person, ask.name)}


@router.post("/api/season/reopen")
async def reopen(site: TheSite, person: Person, ask: SeasonName) -> Json:
    evenings.reopen_season(site.room.store, person, ask.name)
    return {}


@router.post("/api/season/count")
async def count(site: TheSite, person: Person, ask: Counting) -> Json:
    evenings.set_counts(site.room.store, person, ask.evening, counts=ask.counts)
    return {}


def _csv(folder: Path, host: str, name: str, by_device: bool, rows: str) -> str:
    found = season_in(folder, host, name, by_device)
    return BOM + csv_text(_standings(found) if rows == "standings" else _evenings(found))


def _standings(found: Season) -> Iterator[Sequence[object]]:
    yield _STANDINGS
    for line in map(dict, found["standings"]):
        yield [line[column] for column in _STANDINGS]


def _evenings(found: Season) -> Iterator[Sequence[object]]:
    yield "ended (UTC)", "evening", "kind", "player", "place", "net", "points"
    for evening in reversed(found["evenings"]):
        ended = Verbatim(f"{datetime.fromtimestamp(evening['ended'], UTC):%Y-%m-%d %H:%M}")
        for line in evening["lines"] if evening["counts"] else ():
            result = line["player"], line["place"], line["net"], line["points"]
            yield ended, evening["name"], evening["kind"], *result
