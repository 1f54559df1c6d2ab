"""Downloads of a person's own hands, as PHH and as CSV."""

from collections.abc import AsyncIterator, Callable
from functools import partial

from fastapi import APIRouter
from fastapi.responses import Response, StreamingResponse

from standpat.archive.answers import stored_hand
from standpat.archive.archive import Archive
from standpat.archive.exports import Batch, Cursor, csv_batch, phh_batch
from standpat.archive.finding import Filter
from standpat.web.asking import Asker, TheAsker
from standpat.web.filing import require_caught_up
from standpat.web.hands import HandId, Wanted

router = APIRouter(prefix="/api")


@router.get("/hands/{hand:digits}/phh")
async def one_hand(asker: TheAsker, hand: HandId) -> Response:
    stored = await asker.run("pages", stored_hand, asker.archive, asker.person, hand)
    headers = _saved_as(f"{stored.row.game}-{hand}.phh")
    return Response(stored.phh, media_type="text/plain", headers=headers)


@router.get("/hands.phhs")
async def as_phh(asker: TheAsker, wanted: Wanted) -> Response:
    parts = await _export(asker, phh_batch, wanted)
    return StreamingResponse(parts, media_type="text/plain", headers=_saved_as("hands.phhs"))


@router.get("/hands.csv")
async def as_csv(asker: TheAsker, wanted: Wanted) -> Response:
    parts = await _export(asker, csv_batch, wanted)
    return StreamingResponse(parts, media_type="text/csv", headers=_saved_as("hands.csv"))


async def _export(
    asker: Asker, write: Callable[[Archive, str, Filter, Cursor], Batch], wanted: Filter
) -> AsyncIterator[str]:
    """The first batch is made before the answer begins, while a fault can still be explained."""
    await require_caught_up(asker)
    task = partial(write, asker.archive, asker.person, wanted)
    first = await asker.run("pages", task, Cursor())

    async def parts(batch: Batch) -> AsyncIterator[str]:
        yield batch.text
        while batch.rest:
            batch = await asker.run_streaming("pages", task, batch.rest)
            yield batch.text

    return parts(first)


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}
