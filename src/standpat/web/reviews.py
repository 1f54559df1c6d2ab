"""The routes that review a person's hands: one for the replayer, or many in the background."""

from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response

from standpat.archive import reviewing
from standpat.archive.finding import Filter
from standpat.archive.reviewing import Cursor, Progress
from standpat.scenes.stage import Json
from standpat.solver.opponents import Opponent
from standpat.web import leaks
from standpat.web.asking import Asker, TheAsker
from standpat.web.background import Running
from standpat.web.filing import catch_up
from standpat.web.hands import HandId, Wanted
from standpat.web.workers import Standing
from standpat.workers.process import WorkerError

router = APIRouter()
router.include_router(leaks.router)


@router.get("/api/hands/{hand}/review")
async def review(
    asker: TheAsker,
    hand: HandId,
    seat: Annotated[int, Query(ge=0)] = 0,
    opponent: Opponent | None = None,
) -> Response:
    whose = (asker.archive, asker.person, hand)
    body, has_luck = await asker.run("study", reviewing.review_one, *whose, seat, opponent)
    if has_luck:  # If this fails, the hand is still offered for review.
        asker.submit("study", reviewing.keep_with_luck, *whose)
    return Response(body, media_type="application/json")


@router.post("/api/reviews")
async def start(asker: TheAsker, wanted: Filter) -> Json:
    await catch_up(asker)
    reviews = asker.site.jobs.reviews
    is_stranger = asker.standing == Standing.STRANGER
    running = reviews.reserve(asker.person, Progress(), is_stranger=is_stranger)
    reviews.start(running, _review_all(asker, wanted, running))
    return asdict(running.report)


@router.get("/api/reviews")
async def status(asker: TheAsker, wanted: Wanted) -> Json:
    """The latest background review and, unless it is running, what there is to review."""
    progress = asker.site.jobs.reviews.report_for(asker.person)
    answer: Json = {"progress": progress and asdict(progress), "waiting": None, "sitting": None}
    if progress and not progress.done:
        return answer
    whose = (asker.archive, asker.person, wanted)
    return answer | await asker.run("pages", reviewing.what_waits, *whose)


@router.post("/api/reviews/stop")
async def stop(asker: TheAsker) -> Json:
    await asker.site.jobs.reviews.stop(asker.person)
    return {}


async def _review_all(asker: Asker, wanted: Filter, running: Running[Progress]) -> None:
    whose = (asker.archive, asker.person, wanted)
    after: Cursor | None = None
    while True:
        reached: list[Cursor] = []
        try:
            running.report, after = await asker.run_streaming(
                "study", reviewing.review_some, *whose, running.report, after,
                later=True, on_progress=reached.append,
            )  # fmt: skip
        except WorkerError as error:
            if not reached:
                raise
            after = reached[-1]  # One costly hand must not bar the way to all the older ones.
            running.report.failure = f"A hand could not be reviewed. {error}"
        if after is None:
            return
