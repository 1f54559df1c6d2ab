"""Asking a worker process for a request's answer."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar, TypeVarTuple

from fastapi import Depends, HTTPException, Request
from fastapi.responses import Response

from standpat.archive.archive import Archive
from standpat.core.errors import FaultError, StandpatError
from standpat.web.context import Person, Site, TheSite
from standpat.web.workers import Standing, Work
from standpat.workers.answers import as_json, cause
from standpat.workers.fair_queue import Share
from standpat.workers.pool import BusyError, Job, Pool
from standpat.workers.process import OnProgress

_Args = TypeVarTuple("_Args")
_Result = TypeVar("_Result")
_RETRY = 1.0  # Seconds before work that can wait tries a full queue again.


class Asker:
    """A person, with the processes and the place in their queues that their standing gives."""

    def __init__(self, site: Site, person: str, request: Request | None = None) -> None:
        self.site, self.person, self._request = site, person, request
        self.standing = site.standing_of(person)

    @property
    def archive(self) -> Archive:
        return self.site.archive

    def pool(self, work: Work) -> Pool:
        return self.site.workers.pool(work, self.standing)

    def submit(
        self,
        work: Work,
        function: Callable[[*_Args], _Result],
        *args: *_Args,
        later: bool = False,
        on_progress: OnProgress | None = None,
    ) -> Job[_Result]:
        """``later`` is for work that nobody is watching, which gives way to all that they are."""
        priority = 2 * (self.standing + later * len(Standing)) + (work != "hints")
        share = Share(priority, self.person)
        return self.pool(work).submit(function, *args, share=share, on_progress=on_progress)

    async def run(
        self, work: Work, function: Callable[[*_Args], _Result], *args: *_Args
    ) -> _Result:
        """The work is dropped if the page hangs up. Call it once the request's body is read."""
        job = self.submit(work, function, *args)
        answer = asyncio.create_task(result_of(job))
        hang_up = asyncio.create_task(self._hang_up())
        try:
            await asyncio.wait([answer, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise HTTPException(408, "The page that asked has gone.")
            return answer.result()
        finally:
            job.drop()
            answer.cancel()
            hang_up.cancel()

    async def json(self, work: Work, function: Callable[[*_Args], Any], *args: *_Args) -> Response:
        """As ``run``, but even the encoding is done away from the tables."""
        body = await self.run(work, as_json, function, args)
        return Response(body, media_type="application/json")

    async def run_streaming(
        self,
        work: Work,
        function: Callable[[*_Args], _Result],
        *args: *_Args,
        later: bool = False,
        on_progress: OnProgress | None = None,
    ) -> _Result:
        """For one step of many. It waits out a full queue, and outlasts the request.

        When it is cancelled, it ends only once the job has.
        """
        while True:
            job = self.submit(work, function, *args, later=later, on_progress=on_progress)
            try:
                return await result_of(job)
            except BusyError:
                await asyncio.sleep(_RETRY)
            except asyncio.CancelledError:
                while not job.done():  # A few seconds at most.
                    await asyncio.sleep(0.02)
                raise

    async def _hang_up(self) -> None:
        if self._request is None:
            await asyncio.Event().wait()
            return
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def result_of(job: Job[_Result]) -> _Result:
    """Cancelling this drops the job. An error that is no refusal of ours goes to the log."""
    try:
        return await asyncio.wrap_future(job)
    except StandpatError:
        raise
    except Exception as error:
        raise FaultError(cause(error)) from error
    finally:
        job.drop()


async def _asker(site: TheSite, person: Person, request: Request) -> Asker:
    if not site.archive.is_open:  # Here, so that no two workers migrate it at once.
        with suppress(StandpatError):  # Whatever needs the archive meets the fault itself.
            await asyncio.to_thread(site.archive.open)
    return Asker(site, person, request)


TheAsker = Annotated[Asker, Depends(_asker)]
