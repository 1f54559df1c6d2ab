"""Bringing the archive up to date with the hands that the room has finished."""

import asyncio

from fastapi import HTTPException

from standpat.archive.worker import file_played_hands
from standpat.core.errors import StandpatError
from standpat.scenes.stage import Json
from standpat.web.asking import Asker

_AT_ONCE, _BATCH = 25, 200  # Hands. A longer backlog is filed in the background.
_PATIENCE = 15  # Seconds.


async def catch_up(asker: Asker) -> Json:
    """A fault in taking in new hands is reported, and the stored ones are still shown."""
    backlogs, pool = asker.site.jobs.filing, asker.pool("pages")
    try:
        if filing := backlogs.get(pool):
            if not filing.done():
                return {"behind": True, "warning": None}
            del backlogs[pool]
            filing.result()
        behind = not await asker.run("pages", file_played_hands, asker.archive, _AT_ONCE)
    except StandpatError as error:
        return {"behind": False, "warning": f"Your latest hands may be missing. {error}"}
    if behind and pool not in backlogs:
        backlogs[pool] = asyncio.create_task(_file_backlog(asker))
    return {"behind": behind, "warning": None}


async def require_caught_up(asker: Asker) -> None:
    while (await catch_up(asker))["behind"]:
        if filing := asker.site.jobs.filing.get(asker.pool("pages")):
            await asyncio.wait([filing], timeout=_PATIENCE)
            if not filing.done():
                raise HTTPException(503, "The latest hands are still being filed. Try again soon.")


async def _file_backlog(asker: Asker) -> None:
    while not await asker.run_streaming("pages", file_played_hands, asker.archive, _BATCH):
        pass
