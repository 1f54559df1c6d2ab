"""The pages of practice: a game's progress, its drills, and a person's own mistakes."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from standpat.archive import finding
from standpat.archive.practice_drills import progress_in
from standpat.archive.practice_mistakes import count, count_kinds
from standpat.coach.drills.catalog import DRILLS
from standpat.coach.drills.progress import LEVELS, STEPS
from standpat.games.catalog import GAMES
from standpat.web import practice_drills, practice_mistakes
from standpat.web.context import Person
from standpat.web.hands import TheArchive, catch_up
from standpat.web.pages import page
from standpat.web.practice_drills import TheDrill
from standpat.web.practice_mistakes import TheDeck

router = APIRouter()
router.include_router(practice_mistakes.router)  # First, or "mistakes" is taken for a drill.
router.include_router(practice_drills.router)


@router.get("/practice/{game}")
def practice_page(
    request: Request, archive: TheArchive, person: Person, deck: TheDeck
) -> HTMLResponse:
    if deck.kind:
        return mistakes_page(request, deck)
    game, warning = deck.game, catch_up(archive)["warning"]
    with archive.reading() as db:
        drills = [(d, progress_in(db, person, game, d.key)) for d in DRILLS[game].values()]
        facts = {
            "mistakes": count(db, deck),
            "kinds": count_kinds(db, deck),
            "hands": sum(t.own for t in finding.tallies(db, person) if t.game == game),
        }
    ladder = {"levels": LEVELS, "steps": STEPS}
    context = {"game": GAMES[game], "drills": drills, "warning": warning, **ladder, **facts}
    return page(request, "practice.html", 200, **context)


@router.get("/practice/{game}/mistakes")
def mistakes_page(request: Request, deck: TheDeck) -> HTMLResponse:
    return page(request, "mistakes.html", game=GAMES[deck.game], kind=deck.kind)


@router.get("/practice/{game}/{drill}")
async def drill_page(request: Request, game: str, found: TheDrill) -> HTMLResponse:
    return page(request, "drill.html", game=GAMES[game], drill=found)
