"""The routes that ask a drill's questions and judge the answers.

No question is stored. Each is dealt again from whose it is and how many they had answered.
"""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import Field

from standpat.archive.practice_drills import keep_progress, progress_in
from standpat.coach.drills.catalog import DRILLS
from standpat.coach.drills.progress import LEVELS, STEPS, Progress
from standpat.coach.drills.question import Drill, Question
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.allowance import Allowance
from standpat.web.context import Person, one_for_the_site
from standpat.web.hands import TheArchive

router = APIRouter()


class Answer(Strict):
    """``number`` and ``level`` are sent back as they came with the question."""

    number: int = Field(ge=0)
    level: int = Field(ge=1, le=LEVELS)
    answer: str = Field(max_length=40)


async def _drill(game: str, drill: str) -> Drill:
    if (found := DRILLS.get(game, {}).get(drill)) is None:
        raise HTTPException(404)
    return found


async def _beginners(request: Request) -> Allowance:
    """Anyone can come back as a new person, so new rows are rationed for the whole room."""
    return one_for_the_site(request, "beginners", lambda: Allowance(rate=1, burst=200))


TheDrill = Annotated[Drill, Depends(_drill)]


@router.get("/api/practice/{game}/{drill}")
def ask(archive: TheArchive, person: Person, game: str, found: TheDrill) -> Json:
    with archive.reading() as db:
        progress = progress_in(db, person, game, found.key)
    question = _question(found, person, game, progress.answered, progress.level).as_json()
    named = {"number": progress.answered, "level": progress.level}
    return {"question": question | named, "progress": _progress(progress)}


@router.post("/api/practice/{game}/{drill}")
def answer(
    archive: TheArchive,
    beginners: Annotated[Allowance, Depends(_beginners)],
    person: Person,
    game: str,
    found: TheDrill,
    given: Answer,
) -> Json:
    """A question that was already answered is judged again, but not counted."""
    verdict = _question(found, person, game, given.number, given.level).verdict(given.answer)
    with archive.writing() as db:
        progress = progress_in(db, person, game, found.key)
        counts = (given.number, given.level) == (progress.answered, progress.level)
        if not counts and given.number >= progress.answered:
            raise HTTPException(409, "That question has not been asked. Reload the page.")
        if counts:
            if not progress.answered and not beginners.take():
                raise HTTPException(429, "Too many people are starting drills. Try again shortly.")
            progress = progress.after(verdict["right"])
            keep_progress(db, person, game, found.key, progress)
    return verdict | {"counted": counts, "progress": _progress(progress)}


def _question(drill: Drill, person: str, game: str, number: int, level: int) -> Question:
    return drill.question(level, f"{person} {game} {number}")


def _progress(progress: Progress) -> Json:
    return progress._asdict() | {"levels": LEVELS, "steps_each": STEPS}
