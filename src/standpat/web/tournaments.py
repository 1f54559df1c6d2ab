"""Tournaments: their pages, and the routes that make them and give their results."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field
from typing_extensions import TypedDict

from standpat.archive.spreadsheet import BOM, csv_text
from standpat.bots.roster import DEFAULT_LEVEL
from standpat.poker.stakes import Limit
from standpat.room.definitions import LARGEST_WITH_FILES, Files, mix_of
from standpat.room.errors import RefusedError
from standpat.room.room import Room
from standpat.room.settings import MOST_GAMES, FieldsOf, GameKey, Strict
from standpat.room.tournament.commands import LARGEST_STRUCTURE
from standpat.room.tournament.opening import TournamentWish
from standpat.room.tournament.prizes import usual_prizes
from standpat.room.tournament.requirements import poker_games
from standpat.room.tournament.standings import results
from standpat.room.tournament.state import Stage, TournamentState
from standpat.room.tournament.structure import MOST_PLAYERS, MOST_STARTING_CHIPS, Structure
from standpat.room.tournament.suggesting import suggested
from standpat.scenes.stage import Json
from standpat.web.context import Person, TheSite
from standpat.web.new_tables import games_in, pace_new_tables
from standpat.web.pages import page

LARGE_BODIES = {
    "/api/sit-and-go": LARGEST_WITH_FILES,
    "/api/tournament": LARGEST_WITH_FILES + LARGEST_STRUCTURE,
    "/api/tournament/suggestion": LARGEST_WITH_FILES,
}
_Games = Annotated[list[GameKey], Field(min_length=1, max_length=MOST_GAMES)]

router = APIRouter()


class SitAndGoWish(Strict):
    """``POST api/sit-and-go``: your unfinished one for these games, or else a new one."""

    games: _Games  # One a level, in turn.
    players: int | None = None  # With you.
    level: str = DEFAULT_LEVEL
    limit: Limit = "fixed"
    fresh: bool = False  # Give up the unfinished one.
    definitions: Files = Field(default_factory=list)


class SuggestionWish(Strict):
    """``POST api/tournament/suggestion``."""

    games: _Games
    players: Annotated[int, Field(ge=2, le=MOST_PLAYERS)]
    minutes: int
    by: Literal["time", "hands"] = "time"
    limit: Limit = "fixed"
    stack: Annotated[int, Field(ge=1, le=MOST_STARTING_CHIPS)] | None = None  # Or it is suggested.
    definitions: Files = Field(default_factory=list)


class Suggestion(TypedDict):
    structure: Annotated[dict[str, Any], FieldsOf(Structure)]
    usual_prizes: list[float]  # Percentages, if that many enter.


class AboutTournament(Strict):
    table: str = Field(max_length=100)  # Its id, named as in every other route.


class TournamentSummary(TypedDict):
    """One that you made or entered."""

    id: str
    kind: Literal["solo", "home"]
    name: str
    stage: Stage
    games: list[str]  # Ids.
    level: int  # From 1.
    players: int
    left: int
    stack: int | None  # Yours, while you are playing.
    place: int | None
    shared: bool
    points: int
    winners: list[str]
    ended: int | None  # Unix seconds.


@router.get("/tournament")
async def tournament_page(request: Request) -> HTMLResponse:
    return page(request, "tournament/page.html")


@router.get("/tournament/new")
async def hosts_form(request: Request) -> HTMLResponse:
    return page(request, "tournament/new.html")


@router.get("/clock")
async def clock(request: Request) -> HTMLResponse:
    return page(request, "tournament/clock.html")


@router.post("/api/sit-and-go")
async def sit_and_go(request: Request, site: TheSite, person: Person, ask: SitAndGoWish) -> Json:
    site.workers.own_bots.require(ask.level, is_owners=site.room.is_owner(person))
    pace_new_tables(request, site, person)
    sent = await games_in(ask.definitions, request, site, person)
    wish = (ask.games, ask.players, ask.level, ask.limit)
    return {"id": site.room.tournaments.new_sit_and_go(person, *wish, fresh=ask.fresh, sent=sent)}


@router.post("/api/tournament")
async def host(request: Request, site: TheSite, person: Person, ask: TournamentWish) -> Json:
    site.workers.own_bots.require(ask.evening.get("level"), is_owners=site.room.is_owner(person))
    pace_new_tables(request, site, person)
    sent = await games_in(ask.definitions, request, site, person)
    return {"id": site.room.tournaments.new_home(person, ask, sent)}


@router.post("/api/tournament/suggestion", response_model=None)
async def suggestion(
    request: Request, site: TheSite, person: Person, ask: SuggestionWish
) -> Suggestion:
    mix = mix_of(ask.games, await games_in(ask.definitions, request, site, person))
    games = poker_games(mix.games)
    structure = suggested(
        games, ask.players, ask.minutes, by=ask.by, limit=ask.limit, stack=ask.stack
    )
    return {"structure": structure.model_dump(), "usual_prizes": usual_prizes(ask.players)}


@router.post("/api/tournament/results")
async def results_as_csv(site: TheSite, person: Person, ask: AboutTournament) -> Response:
    state = site.room.tournaments.state_for(person, ask.table)
    if state.stage != "finished":
        raise RefusedError("This tournament has no results, as it has not been played to its end.")
    rows = [
        (place, entry.name, "person" if entry.person else "computer", entry.times, points)
        for entry, place, _, points in results(state)
    ]
    return Response(
        BOM + csv_text([("place", "name", "kind", "entries", "points"), *rows]),
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="results.csv"'},
    )


def summaries(room: Room, states: list[TournamentState], person: str) -> list[TournamentSummary]:
    """One that was called off before it began leaves nothing to look back on."""
    return [
        _summary(room, state, person)
        for state in states
        if state.stage != "cancelled" or state.hands_dealt
    ]


def _summary(room: Room, state: TournamentState, person: str) -> TournamentSummary:
    placed = results(state)
    yours = next((result for result in placed if result.entry.person == person), None)
    return {
        "id": state.id,
        "kind": state.kind,
        "name": state.name,
        "stage": state.stage,
        "games": state.evening.games,
        "level": state.level + 1,
        "players": len(state.entries),
        "left": len(state.still_in),
        "stack": room.tournaments.stack_of(person, state),
        "place": yours.place if yours else None,
        "shared": bool(yours and yours.sharing > 1),
        "points": yours.points if yours else 0,
        "winners": [result.entry.name for result in placed if result.place == 1],
        "ended": state.ended,
    }
