"""The routes of a person's own hands: the list, the replayer and the statistics."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.responses import HTMLResponse, Response
from starlette.convertors import StringConvertor, register_url_convertor

from standpat.archive import answers
from standpat.archive.answers import ReplayFilter
from standpat.archive.finding import Filter
from standpat.archive.importing import MOST_UPLOAD_BYTES
from standpat.archive.opponent_list import OpponentFilter, opponent_list
from standpat.core.errors import StandpatError
from standpat.core.game import Game
from standpat.games.catalog import GAMES
from standpat.room.errors import StoreError
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.filing import catch_up
from standpat.web.pages import page


class _Digits(StringConvertor):
    """Leaves the number for the route to check: Starlette's ``int`` raises on a very long one."""

    regex = "[0-9]+"


register_url_convertor("digits", _Digits())
router = APIRouter()

Wanted = Annotated[Filter, Query()]
HandId = Annotated[int, Path(ge=0, lt=2**63)]


async def _game(asker: TheAsker, game: Annotated[str, Path(max_length=100)]) -> Game:
    """A shipped game, or a user's of which this person has hands."""
    if game in GAMES:
        return GAMES[game]
    await catch_up(asker)
    return await asker.run("pages", answers.game_named, asker.archive, asker.person, game)


TheGame = Annotated[Game, Depends(_game)]


@router.get("/hands")
async def hands_page(request: Request) -> HTMLResponse:
    return page(request, "hands.html", most_bytes=MOST_UPLOAD_BYTES)


@router.get("/hands/{hand:digits}")
async def replay_page(request: Request, asker: TheAsker, hand: HandId) -> HTMLResponse:
    game = await asker.run("pages", answers.game_of_hand, asker.archive, asker.person, hand)
    return page(request, "replay.html", hand=hand, game=game)


@router.get("/stats/{game}")
async def stats_page(request: Request, asker: TheAsker, game: TheGame) -> HTMLResponse:
    others: list[Game] = []
    with suppress(StandpatError):  # The page's own request for its figures then says why.
        others = await asker.run("pages", answers.house_games, asker.archive, asker.person)
    return page(request, "stats.html", game=game, house_games=others)


@router.get("/api/hands")
async def hands(asker: TheAsker, wanted: Wanted) -> Response:
    feed = await catch_up(asker)
    return await asker.json("pages", answers.hand_list, asker.archive, asker.person, wanted, feed)


@router.get("/api/hands/{hand:digits}")
async def replay(
    asker: TheAsker, hand: HandId, wanted: Annotated[ReplayFilter, Query()]
) -> Response:
    return await asker.json("pages", answers.replay, asker.archive, asker.person, hand, wanted)


@router.post("/api/hands/remove")
async def remove(asker: TheAsker, wanted: Filter) -> Json:
    """Once begun it goes on if the page is closed, since half a removal is of use to nobody."""
    task = partial(answers.remove_some, asker.archive, asker.person, wanted)
    removed, rest = await asker.run("pages", task, None)
    try:
        while rest:
            more, rest = await asker.run_streaming("pages", task, rest)
            removed += more
    except StandpatError as error:
        raise StoreError(f"Only {removed:,} hands were removed. Then: {error}") from error
    return {"removed": removed}


@router.get("/api/stats")
async def stats(asker: TheAsker, wanted: Wanted) -> Response:
    feed = await catch_up(asker)
    return await asker.json("pages", answers.stats, asker.archive, asker.person, wanted, feed)


@router.get("/api/stats/opponents")
async def opponents(asker: TheAsker, wanted: Annotated[OpponentFilter, Query()]) -> Response:
    return await asker.json("pages", opponent_list, asker.archive, asker.person, wanted)
