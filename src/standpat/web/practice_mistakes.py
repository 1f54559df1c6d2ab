"""The routes that show a person their own mistakes again, and judge another try."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, HTTPException, Query
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from standpat.archive import practice_mistakes as mistakes
from standpat.archive.archive import Archive
from standpat.archive.entry import MILLIONTHS
from standpat.archive.finding import Stored
from standpat.archive.practice_mistakes import Deck, Mistake, Outcome
from standpat.archive.practice_spot import PastSpot, is_same, past_spot
from standpat.core.errors import InputError, StandpatError
from standpat.core.moves import Move
from standpat.games.catalog import GAMES
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.calculator import Calculator
from standpat.web.coaching import TheReviewer
from standpat.web.context import Person
from standpat.web.hands import TheArchive, currency_of, roughly, stored_hand

router = APIRouter()

_Id = Annotated[int, Field(ge=0, lt=2**63)]


class Attempt(Strict):
    """The first three are sent back as they came. With no ``move``, the mistake is skipped."""

    hand: _Id
    number: _Id
    showing: _Id
    move: Annotated[str, Field(max_length=60)] | None


async def _deck(
    person: Person, game: str, kind: Annotated[str, Query(max_length=200)] = ""
) -> Deck:
    if game not in GAMES:
        raise HTTPException(404)
    return Deck(person, game, kind or None)


TheDeck = Annotated[Deck, Depends(_deck)]


@router.get("/api/practice/{game}/mistakes")
def show(
    archive: TheArchive, coach: TheReviewer, afterwards: BackgroundTasks, deck: TheDeck
) -> Json:
    """Not even the mistake's kind is sent, as that names the move that was made."""
    with archive.reading() as db:
        count, found = mistakes.count(db, deck), mistakes.next_mistake(db, deck)
    if found is None:
        return {"count": count._asdict(), "mistake": None}
    stored = stored_hand(archive, deck.person, found.hand)
    if not coach.is_running:
        afterwards.add_task(_warm, coach, deck.game, stored.row.players)
    named = {"hand": found.hand, "number": found.number, "showing": found.showing}
    return {"count": count._asdict(), "mistake": named | past_spot(stored, found.number).table}


@router.post("/api/practice/{game}/mistakes")
async def attempt(archive: TheArchive, coach: TheReviewer, deck: TheDeck, given: Attempt) -> Json:
    shown = await run_in_threadpool(_shown, archive, deck, given)
    if given.move is None:
        return await run_in_threadpool(_record, archive, deck, shown, "skipped")
    stored, spot = await run_in_threadpool(_spot, archive, deck.person, shown)
    move, purse = spot.legal(given.move), stored.row.purse
    decision = {"phh": stored.phh, "number": shown.number}
    tried = await coach.ask("retry", decision | {"move": str(move)})
    if tried["mark"] is None:
        raise InputError(tried["why_not"])
    is_right, made = tried["mark"] == "good", spot.turn.move
    advice = tried["advice"]
    if made.action == "discard" and not _options_for(made, advice):
        # Only sensible draws are valued unasked, and the one that was made belongs in the table.
        past = await coach.ask("retry", decision | {"move": str(made)})
        advice = advice | {"options": advice["options"] + _options_for(made, past["advice"])}
    outcome: Outcome = "right" if is_right else "wrong"
    return await run_in_threadpool(_record, archive, deck, shown, outcome) | {
        "right": is_right,
        "repeated": is_same(move, made),
        "label": spot.label(move),
        "cost": roughly(round(tried["lost"] * MILLIONTHS), purse),
        "advice": advice,
        "currency": currency_of(purse),
        "then": {
            "move": str(made),
            "label": spot.label(made),
            "kind": shown.kind,
            "cost": roughly(shown.lost, purse),
        },
    }


@router.post("/api/practice/{game}/mistakes/again")
def again(archive: TheArchive, deck: TheDeck) -> Json:
    with archive.writing() as db:
        mistakes.start_again(db, deck)
        return {"count": mistakes.count(db, deck)._asdict()}


def _options_for(move: Move, advice: Json) -> list[Json]:
    return [option for option in advice["options"] if is_same(Move.parse(option["move"]), move)]


async def _warm(coach: Calculator, game: str, players: int) -> None:
    """While the player thinks. If it fails, so will the answer, which then says why."""
    with suppress(StandpatError, HTTPException):
        await coach.ask("warm", {"game": game, "players": players}, afresh=True)


def _shown(archive: Archive, deck: Deck, given: Attempt) -> Mistake:
    """Another person's mistake is answered exactly as one that does not exist."""
    with archive.reading() as db:
        found = mistakes.find_mistake(db, deck, given.hand, given.number)
    if found is None:
        raise HTTPException(404, "You have no such mistake. Its hand may have been removed.")
    return found._replace(showing=given.showing)


def _spot(archive: Archive, person: str, shown: Mistake) -> tuple[Stored, PastSpot]:
    stored = stored_hand(archive, person, shown.hand)
    return stored, past_spot(stored, shown.number)


def _record(archive: Archive, deck: Deck, shown: Mistake, outcome: Outcome) -> Json:
    with archive.writing() as db:
        counted = mistakes.record(db, deck, shown, outcome)
        return {"counted": counted, "count": mistakes.count(db, deck)._asdict()}
