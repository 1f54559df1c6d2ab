"""The routes that take uploads of hand histories, and report on them."""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from standpat.archive.archive import BusyError
from standpat.archive.importing import MOST_UPLOAD_BYTES
from standpat.room.errors import StoreError
from standpat.scenes.stage import Json
from standpat.web.context import Person
from standpat.web.hands import TheArchive

router = APIRouter(prefix="/api/imports")
LARGE_BODIES = {router.prefix: MOST_UPLOAD_BYTES}

# An upload holds one of few places, so it must keep coming: a first wait, then bytes a second.
_PATIENCE = 30
_SLOWEST = 10_000


@router.post("")
async def upload(
    request: Request,
    archive: TheArchive,
    person: Person,
    name: Annotated[str | None, Query(min_length=1, max_length=200)] = None,
) -> Json:
    """The body is the file called ``name``, or with no name, several packed together."""
    declared = request.headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else MOST_UPLOAD_BYTES
    try:
        # One that is too large is refused for that, as soon as it is read.
        wanted = size if size <= MOST_UPLOAD_BYTES else 0
        job, path = await run_in_threadpool(archive.begin_import, person, wanted)
    except BusyError as error:
        raise HTTPException(429, str(error)) from None
    try:
        await _receive(request, path)
    except BaseException:
        job.abandon("The upload did not arrive whole.")
        raise
    archive.run_import(job, person, path, name)
    return asdict(job.report)


@router.get("")
async def report(archive: TheArchive, person: Person) -> Json | None:
    latest = archive.report_for(person)
    return asdict(latest) if latest else None


@router.post("/stop")
async def stop(archive: TheArchive, person: Person) -> Json:
    archive.stop_import(person)
    return {}


async def _receive(request: Request, path: Path) -> None:
    now = asyncio.get_running_loop().time
    deadline = now() + _PATIENCE
    try:
        with path.open("wb") as file:
            async with asyncio.timeout_at(deadline) as timeout:
                async for chunk in request.stream():
                    await run_in_threadpool(file.write, chunk)
                    deadline = min(deadline + len(chunk) / _SLOWEST, now() + _PATIENCE)
                    timeout.reschedule(deadline)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The upload stalled. Try again.") from None
    except OSError as error:
        raise StoreError(f"The upload can't be kept: {error.strerror}.") from error
