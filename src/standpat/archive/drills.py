"""Each person's progress in the drills: one row for each drill, however much they answer."""

import sqlite3

from standpat.archive.store import OWNER
from standpat.practice.drills.progress import Progress

_COLUMNS = ", ".join(Progress._fields)


def progress_in(db: sqlite3.Connection, person: str, game: str, drill: str) -> Progress:
    query = f"SELECT {_COLUMNS} FROM drills WHERE owner = {OWNER} AND game = ? AND drill = ?"
    return Progress(*db.execute(query, (person, game, drill)).fetchone() or ())


def keep_progress(
    db: sqlite3.Connection, person: str, game: str, drill: str, progress: Progress
) -> None:
    db.execute("INSERT OR IGNORE INTO people (person) VALUES (?)", (person,))
    db.execute(
        f"INSERT OR REPLACE INTO drills (owner, game, drill, {_COLUMNS})"
        f" VALUES ({OWNER}, ?, ?{', ?' * len(progress)})",
        (person, game, drill, *progress),
    )
