"""The routes of practice for betting, rated puzzles, and playing on from a spot."""

import hmac
import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from standpat.archive import puzzles
from standpat.core.game import Game
from standpat.poker.setup import MOST_PLAYERS
from standpat.practice import worker
from standpat.practice.situations import Situation, situations_of
from standpat.room.settings import Strict
from standpat.room.tokens import new_token
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.hands import TheGame
from standpat.web.pages import page
from standpat.web.practice import admit_beginner

router = APIRouter()

MOST_MOVES = 100
_Number = Annotated[int, Field(ge=0, lt=2**53)]
_Move = Annotated[str, Field(max_length=60)]


class Asked(Strict):
    """The same ``number`` is the same hand. With a ``move``, the answer is the verdict on it."""

    number: _Number
    move: _Move | None = None


class AtSpot(Strict):
    spot: str  # A link of Study's, which has a limit of its own.


class AskedAtSpot(Asked, AtSpot):
    pass


class Playing(AtSpot):
    """``moves`` are all the seat's own so far. With no ``holding``, it is dealt from the range."""

    seat: int = Field(ge=0, lt=MOST_PLAYERS)
    holding: str = Field("", max_length=200)
    number: _Number
    moves: list[_Move] = Field([], max_length=MOST_MOVES)


class Solved(Strict):
    number: _Number
    move: _Move


class Nothing(Strict):
    pass


async def _solved_game(game: TheGame) -> Game:
    if not situations_of(game):
        raise HTTPException(404, f"The solver does not play {game.title}.")
    return game


SolvedGame = Annotated[Game, Depends(_solved_game)]


async def _situation(game: SolvedGame, situation: str) -> Situation:
    if (found := situations_of(game).get(situation)) is None:
        raise HTTPException(404)
    return found


TheSituation = Annotated[Situation, Depends(_situation)]


@router.get("/practice/{game}/betting/{situation}")
async def situation_page(request: Request, game: SolvedGame, found: TheSituation) -> HTMLResponse:
    return page(request, "practice/betting.html", game=game, situation=found)


@router.post("/api/practice/{game}/betting/{situation}")
async def in_situation(
    asker: TheAsker, game: SolvedGame, found: TheSituation, asked: Asked
) -> Response:
    hand = (game.key, found.key, "", asked.number)
    return await asker.json("study", worker.betting, *hand, asked.move)


@router.get("/practice/{game}/spot")
async def spot_page(request: Request, game: SolvedGame) -> HTMLResponse:
    return page(request, "practice/betting.html", game=game, situation=None)


@router.post("/api/practice/{game}/spot")
async def at_spot(asker: TheAsker, game: SolvedGame, asked: AskedAtSpot) -> Response:
    hand = (game.key, "", asked.spot, asked.number)
    return await asker.json("study", worker.betting, *hand, asked.move)


@router.get("/practice/{game}/puzzles")
async def puzzles_page(request: Request, game: SolvedGame) -> HTMLResponse:
    return page(request, "practice/puzzles.html", game=game)


@router.post("/api/practice/{game}/puzzles/next")
async def next_puzzle(request: Request, asker: TheAsker, game: SolvedGame, _: Nothing) -> Json:
    whose = (asker.archive, asker.person, game.id)
    if (shown := await asker.run("pages", puzzles.waiting, *whose))["puzzle"]:
        return shown
    if not shown["standing"]["answered"]:
        admit_beginner(request, asker)
    return await asker.run("study", puzzles.set_another, *whose, secrets.randbits(64))


@router.post("/api/practice/{game}/puzzles")
async def solve(asker: TheAsker, game: SolvedGame, given: Solved) -> Json:
    whose = (asker.archive, asker.person, game.id)
    verdict = await asker.run("study", puzzles.answer, *whose, given.number, given.move)
    if verdict is None:
        raise HTTPException(409, "That is not your latest puzzle.")
    return verdict


@router.get("/practice/{game}/play")
async def play_page(request: Request, game: SolvedGame) -> HTMLResponse:
    return page(request, "practice/play_on.html", game=game)


@router.post("/api/practice/{game}/play/seats")
async def seats(asker: TheAsker, game: SolvedGame, asked: AtSpot) -> Response:
    return await asker.json("study", worker.seats, game.key, asked.spot)


@router.post("/api/practice/{game}/play")
async def play(asker: TheAsker, game: SolvedGame, given: Playing) -> Response:
    # The page names the hand, but without the room's key cannot work out its cards.
    key = asker.site.room.store.fact("dealing key", new_token())
    seed = int.from_bytes(hmac.digest(key.encode(), f"{given.number}".encode(), "sha256"))
    seated = (game.key, given.spot, given.seat, given.holding)
    return await asker.json("study", worker.play_on, *seated, seed, given.moves)
