"""Each person's rating at a game's puzzles, and their latest puzzle, as jobs for a worker process.

A puzzle is stored before it is shown and stays until it is answered, so none can be passed over.
"""

import sqlite3
from typing import NamedTuple

from standpat.archive.archive import Archive
from standpat.archive.store import OWNER
from standpat.coach.wording import label_of
from standpat.core.moves import Move
from standpat.practice import worker
from standpat.practice.rating import Rating
from standpat.practice.table import table_for, view_in
from standpat.scenes.stage import Json


class Latest(NamedTuple):
    """``tried`` is the first answer, and ``change`` is what that did to the rating."""

    phh: str
    tempting: str
    difficulty: int
    tried: str | None = None
    change: int = 0


_COLUMNS = (*Rating._fields, *Latest._fields)


def rating_of(db: sqlite3.Connection, person: str, game: str) -> Rating:
    return _read(db, person, game)[0]


def waiting(archive: Archive, person: str, game: str) -> Json:
    """The rating, and any puzzle that is still to be answered."""
    with archive.reading() as db:
        return _shown(*_read(db, person, game))


def set_another(archive: Archive, person: str, game: str, seed: int) -> Json:
    with archive.reading() as db:
        rating, latest = _read(db, person, game)
    if latest is None or latest.tried:
        found = Latest(*worker.puzzle(game, rating.rating, seed))
        with archive.writing() as db:
            rating, latest = _read(db, person, game)
            if latest is None or latest.tried:  # Unless another page has set one meanwhile.
                _keep(db, person, game, rating, latest := found)
    return _shown(rating, latest)


def answer(archive: Archive, person: str, game: str, number: int, move: str) -> Json | None:
    """None unless it is the latest puzzle. Any later answer gets the verdict on the first."""
    with archive.reading() as db:
        rating, latest = seen = _read(db, person, game)
    if latest is None or number != rating.answered - bool(latest.tried):
        return None
    verdict = worker.puzzle_verdict(latest.phh, latest.tried or move)
    if not latest.tried:
        new = rating.after(latest.difficulty, verdict["mark"] == "good")
        change = round(new.rating) - round(rating.rating)
        rating, latest = new, latest._replace(tried=verdict["move"], change=change)
        with archive.writing() as db:
            if is_first := _read(db, person, game) == seen:
                _keep(db, person, game, rating, latest)
        if not is_first:
            return answer(archive, person, game, number, move)
    return verdict | {
        "tempting": label_of(Move.parse(latest.tempting)),
        "difficulty": latest.difficulty,
        "change": latest.change,
        "standing": _standing(rating),
    }


def _shown(rating: Rating, latest: Latest | None) -> Json:
    """Not even the difficulty is sent, since it says how close the plays are."""
    if latest is None or latest.tried:
        return {"standing": _standing(rating), "puzzle": None}
    table = table_for(view_in(latest.phh))
    return {"standing": _standing(rating), "puzzle": table | {"number": rating.answered}}


def _standing(rating: Rating) -> Json:
    counts = {"answered": rating.answered, "correct": rating.correct}
    return {"rating": round(rating.rating), "provisional": rating.is_provisional, **counts}


def _read(db: sqlite3.Connection, person: str, game: str) -> tuple[Rating, Latest | None]:
    query = f"SELECT {', '.join(_COLUMNS)} FROM ratings WHERE owner = {OWNER} AND game = ?"
    if (row := db.execute(query, (person, game)).fetchone()) is None:
        return Rating(), None
    return Rating(*row[: len(Rating._fields)]), Latest(*row[len(Rating._fields) :])


def _keep(db: sqlite3.Connection, person: str, game: str, rating: Rating, latest: Latest) -> None:
    db.execute("INSERT OR IGNORE INTO people (person) VALUES (?)", (person,))
    db.execute(
        f"INSERT OR REPLACE INTO ratings (owner, game, {', '.join(_COLUMNS)})"
        f" VALUES ({OWNER}, ?{', ?' * len(_COLUMNS)})",
        (person, game, *rating, *latest),
    )
