"""What the pages of hands, statistics and leaks are sent.

The cost of each grows with a person's hands, so the site runs them in helper processes.
"""

import sqlite3
from contextlib import suppress

from pydantic import Field

from standpat.archive import finding
from standpat.archive.amounts import currency_of, label_of_purse, money, roughly
from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.entry import MILLIONTHS, PLAYED
from standpat.archive.finding import Filter, Key, Row, Stored
from standpat.archive.hand_stats import Flag
from standpat.archive.leaks import PAGE, CostlyHand, LeakFilter, Leaks, Totals
from standpat.archive.replayer import Cards, payout_in_words, replay_of
from standpat.archive.reviews import Marks, marks_for
from standpat.archive.statistics import Point, statistics
from standpat.coach.wording import with_currency
from standpat.core.errors import InputError
from standpat.games.catalog import GAMES
from standpat.room.database import empty_log
from standpat.room.errors import StoreError
from standpat.scenes.stage import Json

REMOVED_AT_A_TIME = 2000


class ReplayFilter(Filter):
    """The filter decides only which hands lie on either side."""

    cards: Cards = "own"
    seat: int = Field(default=0, ge=0)


def hand_list(archive: Archive, person: str, wanted: Filter, feed: Json) -> Json:
    """``feed`` is how far the room's own hands have been filed, and is passed on."""
    with archive.reading() as db:
        db.execute("BEGIN")  # An import may be running, and the count must agree with the rows.
        rows, count = finding.list_hands(db, person, wanted)
        purses = finding.purses(db, person)
        found = marks_for(db, (row.id for row in rows))
    marks = {row.id: marks_json(found[row.id], row.purse) for row in rows if row.id in found}
    return {
        "hands": [_row(row) | {"marks": marks.get(row.id)} for row in rows],
        "count": count,
        "pages": -(-count // finding.PAGE),
        "purses": _purses(purses),
        **feed,
    }


def stored_hand(archive: Archive, person: str, hand: int) -> Stored:
    """Another person's hand is answered exactly as one that does not exist."""
    with archive.reading() as db:
        stored = finding.find_hand(db, person, hand)
    if stored is None:
        raise NotFoundError("You have no such hand.")
    return stored


def replay(archive: Archive, person: str, hand: int, wanted: ReplayFilter) -> Json:
    stored = stored_hand(archive, person, hand)
    shown = replay_of(stored, wanted.cards, wanted.seat)
    with archive.reading() as db:
        older, newer = finding.neighbours(db, person, stored.row, wanted)
    history = shown.history
    unknown = ["The file does not give every stack, so round figures stand in."]
    return {
        **_row(stored.row),
        "frames": shown.frames,
        "near": shown.near,
        "seat": shown.seat,
        "viewpoints": history.players if history.details.hero is None else [],
        "can_show_all": shown.can_show_all,
        "notes": history.notes + (unknown if history.details.unknown_stacks else []),
        "payout": payout_in_words(history),
        "older": older,
        "newer": newer,
    }


def remove_some(
    archive: Archive, person: str, wanted: Filter, after: Key | None
) -> tuple[int, Key | None]:
    """How many went, and the key to go on from. Other writers get their turn in between."""
    with archive.reading() as db:
        rows = finding.rows_after(db, person, wanted, after, REMOVED_AT_A_TIME)
    removed = 0
    if rows:
        with archive.writing() as db:
            removed = finding.remove_imported(db, person, wanted, (rows[0].key, rows[-1].key))
    if len(rows) == REMOVED_AT_A_TIME:
        return removed, rows[-1].key
    with suppress(StoreError):  # The hands have gone, even if their space comes back only later.
        empty_log(archive.open())
    return removed, None


def stats(archive: Archive, person: str, wanted: Filter, feed: Json) -> Json:
    with archive.reading() as db:
        db.execute("BEGIN")
        sources = _sources(db, person, wanted)
        figures = statistics(db, person, wanted.model_copy(update={"purse": sources["purse"]}))
    return {
        "hands": figures.hands,
        "net": money(figures.net, sources["purse"]),
        "rate": figures.rate,
        "ci95": figures.ci95,
        "habits": [habit._asdict() for habit in figures.habits],
        "graph": _graph(figures.graph),
        **sources,
        **feed,
    }


def leaks(archive: Archive, person: str, wanted: LeakFilter, feed: Json) -> Json:
    with archive.reading() as db:
        db.execute("BEGIN")  # A review may be running, and the figures must agree with each other.
        sources = _sources(db, person, wanted)
        purse = sources["purse"]
        found = Leaks(db, person, wanted.model_copy(update={"purse": purse}))
        totals, (hands, count) = found.totals(), found.costly_hands()
        kinds, reasons, graph = found.kinds(), found.reasons(), found.graph()
    return {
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
        "graph": _graph(graph),
        **sources,
        **feed,
    }  # fmt: skip


def marks_json(marks: Marks, purse: str) -> Json:
    return marks._asdict() | {"lost": roughly(marks.lost, purse)}


def _sources(db: sqlite3.Connection, person: str, wanted: Filter) -> Json:
    """The one purse of the game to add up, and which others there are."""
    if wanted.game not in GAMES:
        raise InputError(f"Name a game: {', '.join(GAMES)}.")
    purses = finding.purses(db, person, wanted.game)
    imported = [purse for purse in purses if purse != PLAYED and wanted.purse == finding.IMPORTED]
    purse = wanted.purse if wanted.purse in purses else [*imported, *purses, PLAYED][0]
    return {
        "purse": purse,
        "currency": currency_of(purse),
        "purses": _purses(purses),
        "stakes": finding.stakes(db, person, wanted.game, purse),
    }


def _purses(purses: list[str]) -> list[Json]:
    return [{"purse": purse, "label": label_of_purse(purse)} for purse in purses]


def _graph(graph: list[Point]) -> list[list[float]]:
    return [[hands, net / MILLIONTHS, part / MILLIONTHS] for hands, net, part in graph]


def _row(row: Row) -> Json:
    return {
        "id": row.id,
        "at": row.at or None,
        "timed": not row.flags & Flag.UNTIMED,
        "game": row.game,
        "played": row.purse == PLAYED,
        "stakes": row.stakes,
        "number": row.number,
        "place": row.place,
        "players": row.players,
        "cards": row.cards.split(),
        "outcome": row.outcome,
        "net": None if row.net is None else money(row.net, row.purse),
        "bets": row.bets,
    }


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
    worst, currency = hand.worst._asdict(), currency_of(hand.row.purse)
    moves = {name: with_currency(worst[name], currency) for name in ("played", "better")}
    return _row(hand.row) | {
        "lost": roughly(hand.lost, hand.row.purse),
        "mistakes": hand.mistakes,
        "worst": worst | moves,
    }
