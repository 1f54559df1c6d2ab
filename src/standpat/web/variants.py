"""The routes behind making a house variant. They store nothing: tables keep their own copies."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response
from pydantic import Field

from standpat.core.cards import RANKS
from standpat.games import dealable, reading
from standpat.games.catalog import VARIANTS
from standpat.poker.setup import MOST_PLAYERS
from standpat.rankings.catalog import RANKINGS
from standpat.room.settings import Strict
from standpat.web import variant_answers as answers
from standpat.web.asking import TheAsker
from standpat.web.pages import page

router = APIRouter()

# JSON may spend six bytes on one character.
LARGE_BODIES = {
    f"/api/variants/{route}": 7 * reading.MOST_CHARACTERS for route in ("check", "read", "rules")
}
_FORM = {
    "starts": {key: answers.draft_from(variant) for key, variant in VARIANTS.items()},
    "most_characters": reading.MOST_CHARACTERS,
    "most_steps": reading.MOST_STEPS,
    "most_wild_ranks": reading.MOST_WILD_RANKS,
    "most_own_cards": dealable.MOST_OWN_CARDS,
    "most_table_cards": dealable.MOST_TABLE_CARDS,
    "most_players": MOST_PLAYERS,
    "longest_title": reading.LONGEST_TITLE,
    "longest_name": reading.LONGEST_NAME,
    "longest_about": reading.LONGEST_ABOUT,
    "longest_paragraph": reading.LONGEST_PARAGRAPH,
}


_Value = str | int | bool | float | None


class Draft(Strict):
    draft: dict[str, _Value | list[_Value | dict[str, _Value]]]
    seed: int = Field(default=0, ge=0, lt=2**32)


class File(Strict):
    definition: str


@router.get("/variants")
async def editor(request: Request) -> HTMLResponse:
    rankings = RANKINGS.values()
    return page(request, "variants/editor.html", form=_FORM, rankings=rankings, ranks=RANKS)


@router.post("/api/variants/check")
async def check(asker: TheAsker, ask: Draft) -> Response:
    return await asker.json("pages", answers.check, ask.draft, ask.seed)


@router.post("/api/variants/read")
async def read(asker: TheAsker, ask: File) -> Response:
    return await asker.json("pages", answers.read, ask.definition)


@router.post("/api/variants/rules")
async def rules(asker: TheAsker, ask: File) -> Response:
    return await asker.json("pages", answers.rules, ask.definition)
