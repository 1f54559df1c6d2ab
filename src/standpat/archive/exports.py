"""A person's hands as PHH and as CSV, a batch at a time, so that no call is long."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from standpat.archive.amounts import exact
from standpat.archive.archive import Archive
from standpat.archive.finding import Filter, Key, Row, rows_after
from standpat.archive.games import games_of
from standpat.archive.hand_stats import Flag
from standpat.archive.outcomes import outcome_words
from standpat.archive.spreadsheet import BOM, Verbatim, csv_text
from standpat.archive.stakes import stakes_words
from standpat.core.game import Game
from standpat.history.phh.write import phhs_entry

# Small, since the server holds a batch for as long as a slow download takes to read it.
MOST_ROWS = 500
MOST_CHARACTERS = 200_000  # A batch of PHH ends with the hand that passes this.
_FOUR_CENTURIES = timedelta(days=146_097)  # After which the calendar repeats.
_FACTS = {"entered": Flag.ENTERED, "raised": Flag.RAISED_FIRST, "showdown": Flag.SHOWDOWN}
_HEADINGS = (
    "time_utc", "game", "stakes", "unit", "place", "hand", "players", "name", "cards",
    "outcome", "net", "net_bets", *_FACTS,
)  # fmt: skip
# One damaged name must not end an export.
_LENIENT = partial(str, encoding="utf-8", errors="replace")


class Cursor(NamedTuple):
    """How far an export has got: the last hand's key, and the number of hands written."""

    key: Key | None = None
    hands: int = 0


class Batch(NamedTuple):
    """``rest`` is where to go on from, and None after the last batch."""

    text: str
    rest: Cursor | None


def csv_batch(archive: Archive, person: str, wanted: Filter, cursor: Cursor) -> Batch:
    with archive.reading() as db:
        db.text_factory = _LENIENT
        rows = rows_after(db, person, wanted, cursor.key, MOST_ROWS)
        games = games_of(db, person, rows)
    head = "" if cursor.key else BOM + csv_text([_HEADINGS])
    rest = Cursor(rows[-1].key, cursor.hands + len(rows)) if len(rows) == MOST_ROWS else None
    return Batch(head + csv_text(_cells(row, games[row.game]) for row in rows), rest)


def phh_batch(archive: Archive, person: str, wanted: Filter, cursor: Cursor) -> Batch:
    entries, size, written = [], 0, cursor.hands
    with archive.reading() as db:
        db.text_factory = _LENIENT
        rows = rows_after(db, person, wanted, cursor.key, MOST_ROWS)
        for place, row in enumerate(rows, start=1):
            for (phh,) in db.execute("SELECT phh FROM texts WHERE id = ?", (row.id,)):
                written, size = written + 1, size + len(phh)
                entries.append(phhs_entry(written, phh))
            if size >= MOST_CHARACTERS or place == MOST_ROWS:
                return Batch("".join(entries), Cursor(row.key, written))
    return Batch("".join(entries), None)


def _cells(row: Row, game: Game | None) -> list[object]:
    facts = [None if row.net is None else int(bool(row.flags & flag)) for flag in _FACTS.values()]
    when = _cell(partial(_time_in_utc, timed=not row.flags & Flag.UNTIMED), row.at or None)
    net, bets = _cell(exact, row.net), _cell(partial(round, ndigits=4), row.bets)
    outcome = _cell(partial(outcome_words, game=game), row.outcome)
    return [
        when, row.game, stakes_words(str(row.stakes)), row.purse, row.place, row.number,
        row.players, row.hero, row.cards, outcome, net, bets, *facts,
    ]  # fmt: skip


def _cell(write: Callable[[Any], object], stored: object) -> object:
    """A value that makes no sense is written as it is stored, and the export goes on."""
    try:
        return None if stored is None else write(stored)
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        return str(stored)


def _time_in_utc(at: int, *, timed: bool) -> Verbatim:
    """Python's dates end with 9999, and in UTC a hand can lie past that."""
    cycles, rest = divmod(timedelta(seconds=at), _FOUR_CENTURIES)
    moment = datetime(1970, 1, 1) + rest
    day = f"{moment.year + 400 * cycles:04}-{moment:%m-%d}"
    return Verbatim(f"{day} {moment:%H:%M:%S}" if timed else day)
