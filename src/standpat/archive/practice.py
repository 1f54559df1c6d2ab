"""A game's page of practice and each person's progress in its drills, as jobs for a worker process.

No drill's question is stored. Each is dealt again from whose it is and how many they had answered.
"""

import sqlite3
from typing import Any

from standpat.archive import finding, mistakes, puzzles
from standpat.archive.archive import Archive
from standpat.archive.mistakes import Deck
from standpat.archive.store import OWNER
from standpat.core.game import Game
from standpat.practice.drills import drills_of
from standpat.practice.progress import LEVELS, STEPS, Progress
from standpat.practice.question import Question
from standpat.scenes.stage import Json

_COLUMNS = ", ".join(Progress._fields)


def overview(archive: Archive, person: str, game: Game) -> dict[str, Any]:
    deck = Deck(person, game.id)
    with archive.reading() as db:
        return {
            "progress": [progress_in(db, person, game.id, drill) for drill in drills_of(game)],
            "mistakes": mistakes.count(db, deck),
            "kinds": mistakes.count_kinds(db, deck),
            "rating": puzzles.rating_of(db, person, game.id),
            "hands": sum(t.own for t in finding.tallies(db, person) if t.game == game.id),
        }


def drill_progress(archive: Archive, person: str, game: Game, drill: str) -> Progress:
    with archive.reading() as db:
        return progress_in(db, person, game.id, drill)


def drill_question(archive: Archive, person: str, game: Game, drill: str) -> Json:
    progress = drill_progress(archive, person, game, drill)
    question = _question(person, game, drill, progress.answered, progress.level).as_json()
    named = {"number": progress.answered, "level": progress.level}
    return {"question": question | named, "progress": _progress(progress)}


def drill_answer(
    archive: Archive, person: str, game: Game, drill: str, number: int, level: int, answer: str
) -> Json | None:
    """None if it has not been asked. One already answered is judged again, but not counted."""
    verdict = _question(person, game, drill, number, level).verdict(answer)
    with archive.writing() as db:
        progress = progress_in(db, person, game.id, drill)
        counts = (number, level) == (progress.answered, progress.level)
        if not counts and number >= progress.answered:
            return None
        if counts:
            progress = progress.after(verdict["right"])
            keep_progress(db, person, game.id, drill, progress)
    return verdict | {"counted": counts, "progress": _progress(progress)}


def _question(person: str, game: Game, drill: str, number: int, level: int) -> Question:
    return drills_of(game)[drill].question(level, f"{person} {game.id} {number}")


def _progress(progress: Progress) -> Json:
    return progress._asdict() | {"levels": LEVELS, "steps_each": STEPS}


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
