"""The routes that take uploads of hand histories, and report on them."""

import asyncio
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from standpat.archive.archive import Archive
from standpat.archive.importing import MOST_UPLOAD_BYTES, Report, require_space
from standpat.archive.worker import import_upload
from standpat.room.errors import RefusedError, StoreError
from standpat.scenes.stage import Json
from standpat.web.asking import Asker, TheAsker
from standpat.web.background import Running
from standpat.web.context import one_for_the_site
from standpat.web.housekeeping import TheHousekeeper
from standpat.web.workers import Standing

router = APIRouter(prefix="/api/imports")
LARGE_BODIES = {router.prefix: MOST_UPLOAD_BYTES}

# An upload holds one of few places, so it must keep coming: a first wait, then bytes a second.
_PATIENCE = 30
_SLOWEST = 10_000


@router.post("")
async def upload(
    request: Request,
    asker: TheAsker,
    housekeeper: TheHousekeeper,
    name: Annotated[str | None, Query(min_length=1, max_length=200)] = None,
) -> Json:
    """The body is the file called ``name``, or with no name, several packed together."""
    declared = request.headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else MOST_UPLOAD_BYTES
    uploads = one_for_the_site(request, "uploads", lambda: _emptied(asker.site.folder / "uploads"))
    # One that is too large is refused for that, as soon as it is read.
    await run_in_threadpool(_require_room, asker.archive, size if size <= MOST_UPLOAD_BYTES else 0)
    await housekeeper.recount()
    imports, quota = asker.site.jobs.imports, asker.site.room.quota
    is_stranger = asker.standing == Standing.STRANGER
    running = imports.reserve(asker.person, Report(), is_stranger=is_stranger)
    folder: Path | None = None

    expected = size if declared.isdecimal() and size <= MOST_UPLOAD_BYTES else 0

    def reserve(arrived: int) -> None:
        # Files that came packed together are copied out, one at a time.
        quota.reserve(asker.person, arrived * (1 if name else 2))

    def tidy_up() -> None:
        quota.release(asker.person)
        if folder:  # Deleting a large file takes long enough to be felt at the tables.
            asyncio.get_running_loop().run_in_executor(None, shutil.rmtree, folder, True)

    try:
        reserve(expected)  # To refuse it unread. Only what arrives is held against the others.
        reserve(0)
        folder = _new_folder(uploads)
        # As a task, so that Stop, or the owner's clearing, ends it too.
        running.task = asyncio.create_task(_receive(request, folder / "upload", reserve))
        await running.task
    except BaseException as error:
        tidy_up()
        refused = isinstance(error, StoreError)
        running.report.failure = str(error) if refused else "The upload did not arrive whole."
        running.report.done = True
        this = asyncio.current_task()
        if isinstance(error, asyncio.CancelledError) and this and not this.cancelling():
            raise RefusedError("The upload was stopped.") from None
        raise
    imports.start(running, _import(asker, folder / "upload", name, running), tidy_up)
    return asdict(running.report)


@router.get("")
async def report(asker: TheAsker) -> Json | None:
    latest = asker.site.jobs.imports.report_for(asker.person)
    return asdict(latest) if latest else None


@router.post("/stop")
async def stop(asker: TheAsker) -> Json:
    await asker.site.jobs.imports.stop(asker.person)
    return {}


async def _import(asker: Asker, upload: Path, name: str | None, running: Running[Report]) -> None:
    def take(latest: Report) -> None:
        running.report = latest

    share = asker.site.room.quota.import_share(asker.person)
    job = (asker.archive, asker.person, upload, name, share)
    await asker.run_streaming("imports", import_upload, *job, on_progress=take)


def _emptied(uploads: Path) -> Path:
    shutil.rmtree(uploads, ignore_errors=True)  # Left by a crash.
    return uploads


def _require_room(archive: Archive, size: int) -> None:
    archive.open()
    require_space(archive.folder, 2 * size)


def _new_folder(uploads: Path) -> Path:
    try:
        uploads.mkdir(exist_ok=True)
        return Path(tempfile.mkdtemp(dir=uploads)).resolve()
    except OSError as error:
        raise StoreError(f"The upload can't be kept: {error.strerror}.") from error


async def _receive(request: Request, path: Path, reserve: Callable[[int], None]) -> None:
    now = asyncio.get_running_loop().time
    deadline = now() + _PATIENCE
    try:
        with path.open("wb") as file:
            async with asyncio.timeout_at(deadline) as timeout:
                async for chunk in request.stream():
                    reserve(file.tell() + len(chunk))
                    await run_in_threadpool(file.write, chunk)
                    deadline = min(deadline + len(chunk) / _SLOWEST, now() + _PATIENCE)
                    timeout.reschedule(deadline)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The upload stalled. Try again.") from None
    except OSError as error:
        raise StoreError(f"The upload can't be kept: {error.strerror}.") from error
