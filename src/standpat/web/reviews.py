"""The routes that review a person's hands: one for the replayer, or many in the background."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, HTTPException, Query, Request
from starlette.concurrency import run_in_threadpool

from standpat.archive import reviews
from standpat.archive.archive import Archive, BusyError
from standpat.archive.entry import MILLIONTHS, PLAYED
from standpat.archive.finding import Filter, Stored
from standpat.archive.replayer import record_for
from standpat.archive.reviewing import all_in_at
from standpat.core.errors import StandpatError
from standpat.scenes.stage import Json
from standpat.web import leaks
from standpat.web.calculator import Calculator
from standpat.web.coaching import TheReviewer
from standpat.web.context import Person
from standpat.web.hands import (
    HandId,
    TheArchive,
    Wanted,
    catch_up,
    currency_of,
    marks_json,
    roughly,
    stored_hand,
)

router = APIRouter()
router.include_router(leaks.router)


@router.get("/api/hands/{hand:int}/review")
async def review(
    request: Request,
    archive: TheArchive,
    coach: TheReviewer,
    afterwards: BackgroundTasks,
    person: Person,
    hand: HandId,
    seat: Annotated[int, Query(ge=0)] = 0,
) -> Json:
    """``seat`` counts only for a hand with no hero, whose review is not kept."""
    stored = await run_in_threadpool(stored_hand, archive, person, hand)
    phh, seat = await run_in_threadpool(record_for, stored, seat)
    decisions = (await coach.ask("review", {"phh": phh, "seat": seat}, asker=request))["decisions"]
    warning, purse = None, stored.row.purse
    try:
        if await run_in_threadpool(_keep_unless_lucky, archive, person, stored, decisions):
            afterwards.add_task(_keep_with_luck, archive, coach, person, stored, decisions)
    except StandpatError as error:
        warning = f"This review could not be saved. {error}"
    costs = (roughly(round(each["lost"] * MILLIONTHS), purse) for each in decisions)
    return {
        "decisions": [each | {"cost": cost} for each, cost in zip(decisions, costs, strict=True)],
        "marks": marks_json(reviews.marks_of(decisions), purse),
        "currency": currency_of(purse),
        "purse": None if stored.row.net is None else purse,
        "warning": warning,
    }


@router.post("/api/reviews")
def start(archive: TheArchive, person: Person, wanted: Filter) -> Json:
    catch_up(archive)
    try:
        return asdict(archive.start_review(person, wanted))
    except BusyError as error:
        raise HTTPException(429, str(error)) from None


@router.get("/api/reviews")
def status(archive: TheArchive, person: Person, wanted: Wanted) -> Json:
    """The latest background review and, unless it is running, what there is to review."""
    progress = archive.progress_for(person)
    answer: Json = {"progress": progress and asdict(progress), "waiting": None, "sitting": None}
    if progress and not progress.done:
        return answer
    with archive.reading() as db:
        answer["waiting"] = reviews.count_waiting(db, person, wanted)._asdict()
        if sitting := reviews.latest_sitting(db, person):
            left = reviews.count_waiting(db, person, Filter(purse=PLAYED, since=sitting.since))
            answer["sitting"] = {**sitting._asdict(), "waiting": left.hands}
    return answer


@router.post("/api/reviews/stop")
async def stop(archive: TheArchive, person: Person) -> Json:
    archive.stop_review(person)
    return {}


def _keep_unless_lucky(archive: Archive, person: str, stored: Stored, marked: list[Json]) -> bool:
    """True if the hand has all-in luck to be measured first, which the page need not wait for."""
    row = stored.row
    with archive.reading() as db:
        if row.net is None or reviews.is_reviewed(db, row.id, row.game):
            return False
    all_in = all_in_at(stored)
    if all_in and all_in.view:
        return True
    with archive.writing() as db:
        reviews.keep(db, person, row.id, marked, all_in=bool(all_in))
    return False


async def _keep_with_luck(
    archive: Archive, coach: Calculator, person: str, stored: Stored, marked: list[Json]
) -> None:
    def keep(luck: float | None) -> None:
        with archive.writing() as db:
            reviews.keep(db, person, stored.row.id, marked, all_in=True, luck=luck)

    with suppress(StandpatError, HTTPException):  # The hand is then still offered for review.
        answer = await coach.ask("luck", {"phh": stored.open_phh or stored.phh})
        await run_in_threadpool(keep, answer["luck"])
