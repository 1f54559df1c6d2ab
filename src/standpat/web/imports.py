"""The routes that take uploads of hand histories, and report on them."""

import asyncio
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect

from standpat.archive.archive import Archive
from standpat.archive.importing import MOST_UPLOAD_BYTES, Report, require_space
from standpat.archive.worker import import_upload
from standpat.room.errors import StoreError
from standpat.scenes.stage import Json
from standpat.web.asking import Asker, TheAsker
from standpat.web.background import Running
from standpat.web.context import one_for_the_site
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
    name: Annotated[str | None, Query(min_length=1, max_length=200)] = None,
) -> Json:
    """The body is the file called ``name``, or with no name, several packed together."""
    declared = request.headers.get("content-length", "")
    size = int(declared) if declared.isdecimal() else MOST_UPLOAD_BYTES
    uploads = one_for_the_site(request, "uploads", lambda: _emptied(asker.site.folder / "uploads"))
    # One that is too large is refused for that, as soon as it is read.
    await run_in_threadpool(_require_room, asker.archive, size if size <= MOST_UPLOAD_BYTES else 0)
    imports = asker.site.jobs.imports
    is_stranger = asker.standing == Standing.STRANGER
    running = imports.reserve(asker.person, Report(), is_stranger=is_stranger)
    folder: Path | None = None

    def tidy_up() -> None:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)

    try:
        folder = _new_folder(uploads)
        await _receive(request, folder / "upload")
    except BaseException:
        tidy_up()
        running.report.failure, running.report.done = "The upload did not arrive whole.", True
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

    job = (asker.archive, asker.person, upload, name)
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
