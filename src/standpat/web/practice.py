"""The routes of practice: a game's progress, its drills, and a person's own mistakes."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from standpat.archive import mistakes, practice
from standpat.archive.mistakes import Deck
from standpat.coach import worker as coach
from standpat.coach.mistakes import kind_asked, kind_words
from standpat.coach.results import has_strategy
from standpat.practice.drills import drills_of
from standpat.practice.progress import LEVELS, STEPS
from standpat.practice.question import Drill
from standpat.practice.situations import situations_of
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.asking import Asker, TheAsker
from standpat.web.context import Person, one_for_the_site
from standpat.web.filing import catch_up
from standpat.web.hands import TheGame
from standpat.web.pages import page
from standpat.web.token_bucket import TokenBucket
from standpat.web.workers import Standing, Work

router = APIRouter()

_Id = Annotated[int, Field(ge=0, lt=2**63)]


class Answer(Strict):
    """``number`` and ``level`` are sent back as they came with the question."""

    number: _Id
    level: int = Field(ge=1, le=LEVELS)
    answer: str = Field(max_length=40)


class Attempt(Strict):
    """The first three are sent back as they came. With no ``move``, the mistake is skipped."""

    hand: _Id
    number: _Id
    showing: _Id
    move: Annotated[str, Field(max_length=60)] | None


async def _deck(
    person: Person, game: TheGame, kind: Annotated[str, Query(max_length=200)] = ""
) -> Deck:
    return Deck(person, game.id, kind_asked(game, kind) or None)


async def _drill(game: TheGame, drill: str) -> Drill:
    if (found := drills_of(game).get(drill)) is None:
        raise HTTPException(404)
    return found


TheDeck = Annotated[Deck, Depends(_deck)]
TheDrill = Annotated[Drill, Depends(_drill)]


def admit_beginner(request: Request, asker: Asker) -> None:
    """Anyone can come back as a new person, so first rows are rationed for the whole room."""
    beginners = one_for_the_site(request, "beginners", lambda: TokenBucket(rate=1, burst=200))
    if asker.standing == Standing.STRANGER and not beginners.take():
        raise HTTPException(429, "Too many people are starting drills. Try again shortly.")


@router.get("/practice/{game}")
async def practice_page(
    request: Request, asker: TheAsker, game: TheGame, deck: TheDeck
) -> HTMLResponse:
    if deck.kind and has_strategy(game):
        return await mistakes_page(request, asker, game, deck)
    warning = (await catch_up(asker))["warning"]
    facts = await asker.run("pages", practice.overview, asker.archive, asker.person, game)
    facts["drills"] = list(zip(drills_of(game).values(), facts.pop("progress"), strict=True))
    facts["kinds"] = [(kind, kind_words(game, kind), n) for kind, n in facts["kinds"].items()]
    facts |= {"levels": LEVELS, "steps": STEPS, "coached": has_strategy(game)}
    facts["situations"] = situations_of(game).values()
    return page(request, "practice.html", 200, game=game, warning=warning, **facts)


# Mistakes come first, or "mistakes" is taken for a drill.
@router.get("/practice/{game}/mistakes")
async def mistakes_page(
    request: Request, asker: TheAsker, game: TheGame, deck: TheDeck
) -> HTMLResponse:
    if not has_strategy(game):
        return await practice_page(request, asker, game, deck)
    words = deck.kind and kind_words(game, deck.kind)
    return page(request, "mistakes.html", game=game, kind=deck.kind, kind_words=words)


@router.get("/api/practice/{game}/mistakes")
async def show(asker: TheAsker, deck: TheDeck) -> Json:
    shown = await asker.run("pages", mistakes.show_mistake, asker.archive, deck)
    if shown["mistake"] and not asker.pool("study").is_running:
        # While the player thinks. If it fails, so will the answer, which then says why.
        players = len(shown["mistake"]["scene"]["players"])
        asker.submit("study", coach.warm, deck.game, players)
    return shown


@router.post("/api/practice/{game}/mistakes")
async def attempt(asker: TheAsker, deck: TheDeck, given: Attempt) -> Response:
    shown = (given.hand, given.number, given.showing)
    work: Work = "pages" if given.move is None else "study"
    return await asker.json(work, mistakes.try_again, asker.archive, deck, *shown, given.move)


@router.post("/api/practice/{game}/mistakes/again")
async def again(asker: TheAsker, deck: TheDeck) -> Json:
    return await asker.run("pages", mistakes.start_again, asker.archive, deck)


@router.get("/practice/{game}/{drill}")
async def drill_page(request: Request, game: TheGame, found: TheDrill) -> HTMLResponse:
    return page(request, "drill.html", game=game, drill=found)


@router.get("/api/practice/{game}/{drill}")
async def ask(asker: TheAsker, game: TheGame, found: TheDrill) -> Response:
    whose = (asker.archive, asker.person, game, found.key)
    return await asker.json("pages", practice.drill_question, *whose)


@router.post("/api/practice/{game}/{drill}")
async def answer(
    request: Request, asker: TheAsker, game: TheGame, found: TheDrill, given: Answer
) -> Json:
    if not given.number:
        admit_beginner(request, asker)
    whose = (asker.archive, asker.person, game, found.key)
    verdict = await asker.run(
        "pages", practice.drill_answer, *whose, given.number, given.level, given.answer
    )
    if verdict is None:
        raise HTTPException(409, "That question has not been asked. Reload the page.")
    return verdict
