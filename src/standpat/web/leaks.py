"""The routes of a person's leaks: what their reviewed hands of one game add up to."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, JSONResponse

from standpat.archive.entry import MILLIONTHS
from standpat.archive.leaks import PAGE, CostlyHand, LeakFilter, Leaks, Totals
from standpat.games.catalog import GAMES
from standpat.scenes.stage import Json
from standpat.web.context import Person
from standpat.web.hands import (
    TheArchive,
    catch_up,
    currency_of,
    graph_json,
    money,
    roughly,
    row_json,
    settle_purse,
)
from standpat.web.pages import page

router = APIRouter()


@router.get("/leaks/{game}")
async def leaks_page(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, "leaks.html", game=GAMES[game])


@router.get("/api/leaks")
def leaks(
    archive: TheArchive, person: Person, wanted: Annotated[LeakFilter, Query()]
) -> JSONResponse:
    feed = catch_up(archive)
    with archive.reading() as db:
        db.execute("BEGIN")  # A review may be running, and the figures must agree with each other.
        sources = settle_purse(db, person, wanted)
        found, purse = Leaks(db, person, wanted), wanted.purse
        totals, (hands, count) = found.totals(), found.costly_hands()
        kinds, reasons, graph = found.kinds(), found.reasons(), found.graph()
    return JSONResponse({
        **_figures(totals, purse),
        "kinds": [
            {"kind": kind, "times": times, "lost": roughly(lost, purse),
             "share": lost / (totals.lost or 1)}
            for kind, times, lost in kinds
        ],
        "hands": [*map(_costly, hands)],
        "count": count,
        "pages": -(-count // PAGE),
        "unjudged": [{"why": why, "hands": times} for why, times in reasons],
        "graph": graph_json(graph),
        **sources,
        **feed,
    })  # fmt: skip


def _figures(totals: Totals, purse: str) -> Json:
    hundreds = totals.judged / 100
    # An expected share is no exact amount, so it is given to the cent or the chip.
    luck = round(
        totals.luck, -4 if abs(totals.luck) < 10 * MILLIONTHS or currency_of(purse) else -6
    )
    return totals._asdict() | {
        "lost": roughly(totals.lost, purse),
        "rate": roughly(round(totals.lost / hundreds), purse) if hundreds else None,
        "bets_rate": totals.bets_lost / hundreds if hundreds else None,
        "net": money(totals.net, purse),
        "luck": money(luck, purse),
        "without_luck": money(totals.net - luck, purse),
    }


def _costly(hand: CostlyHand) -> Json:
    return row_json(hand.row) | {
        "lost": roughly(hand.lost, hand.row.purse),
        "mistakes": hand.mistakes,
        "worst": hand.worst._asdict(),
    }
