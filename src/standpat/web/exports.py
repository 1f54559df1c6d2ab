"""Downloads of a person's own hands, as PHH and as CSV."""

import time
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import TypeVar

from fastapi import APIRouter, HTTPException
from fastapi.responses import Response, StreamingResponse

from standpat.archive import finding
from standpat.archive.archive import Archive
from standpat.archive.conduct import Flag
from standpat.archive.entry import exact
from standpat.archive.finding import Filter, Row
from standpat.history.phh.write import phhs_entry
from standpat.web.context import Person
from standpat.web.hands import HandId, TheArchive, Wanted, catch_up, stored_hand
from standpat.web.spreadsheet import BOM, csv_text

router = APIRouter(prefix="/api")

_T = TypeVar("_T")
_AT_A_TIME = 200  # Hands. The tables get the interpreter back between each batch and the next.
_PATIENCE = 10  # Seconds.
_FACTS = {"entered": Flag.ENTERED, "raised": Flag.RAISED_FIRST, "showdown": Flag.SHOWDOWN}
_HEADINGS = (
    "time_utc", "game", "stakes", "unit", "place", "hand", "players", "name", "cards",
    "outcome", "net", "net_bets", *_FACTS,
)  # fmt: skip


@router.get("/hands/{hand:int}/phh")
def one_hand(archive: TheArchive, person: Person, hand: HandId) -> Response:
    stored = stored_hand(archive, person, hand)
    headers = _saved_as(f"{stored.row.game}-{hand}.phh")
    return Response(stored.phh, media_type="text/plain", headers=headers)


@router.get("/hands.phhs")
def as_phh(archive: TheArchive, person: Person, wanted: Wanted) -> Response:
    _require_all_hands(archive)

    def parts() -> Iterator[str]:
        with archive.reading() as db:
            for batch in _batches(enumerate(finding.all_texts(db, person, wanted), start=1)):
                yield "".join(phhs_entry(place, phh) for place, phh in batch)

    return StreamingResponse(parts(), media_type="text/plain", headers=_saved_as("hands.phhs"))


@router.get("/hands.csv")
def as_csv(archive: TheArchive, person: Person, wanted: Wanted) -> Response:
    _require_all_hands(archive)
    parts = _csv(archive, person, wanted)
    return StreamingResponse(parts, media_type="text/csv", headers=_saved_as("hands.csv"))


def _require_all_hands(archive: Archive) -> None:
    deadline = time.monotonic() + _PATIENCE
    while catch_up(archive)["behind"]:
        if time.monotonic() > deadline:
            raise HTTPException(503, "The latest hands are still being filed. Try again soon.")
        time.sleep(0.1)


def _csv(archive: Archive, person: str, wanted: Filter) -> Iterator[str]:
    yield BOM + csv_text([_HEADINGS])
    with archive.reading() as db:
        for batch in _batches(finding.all_rows(db, person, wanted)):
            yield csv_text(map(_cells, batch))


def _cells(row: Row) -> list[object]:
    moment = datetime.fromtimestamp(row.at, UTC).replace(tzinfo=None)
    when = moment.date() if row.flags & Flag.UNTIMED else moment
    facts = [None if row.net is None else int(bool(row.flags & flag)) for flag in _FACTS.values()]
    net = None if row.net is None else exact(row.net)
    bets = None if row.bets is None else round(row.bets, 4)
    return [
        when if row.at else None, row.game, row.stakes, row.purse, row.place, row.number,
        row.players, row.hero, row.cards, row.outcome, net, bets, *facts,
    ]  # fmt: skip


def _batches(items: Iterable[_T]) -> Iterator[list[_T]]:
    rest = iter(items)
    while batch := list(islice(rest, _AT_A_TIME)):
        yield batch


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
