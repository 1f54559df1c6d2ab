"""The archive's long work, as jobs for a worker process."""

import sqlite3
from pathlib import Path

from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.feed import catch_up
from standpat.archive.finding import HERE, Filter, list_hands
from standpat.archive.games import stored_game
from standpat.archive.importing import Import
from standpat.core.errors import FaultError
from standpat.room.quota import Share
from standpat.workers.child import report


def file_played_hands(archive: Archive, most: int) -> bool:
    """Take in hands that the room has finished. False while some are still to come."""
    return catch_up(archive.open(), archive.folder, most)


def newest_played(
    archive: Archive, person: str, game: str | None, number: int | None, place: str | None
) -> int:
    wanted = Filter(game=game or "", purse=HERE, search=f"#{number}" if number else "")
    with archive.reading() as db:
        while rows := list_hands(db, person, wanted)[0]:
            for row in rows:
                if place in (None, row.place or _title(db, person, row.game)):
                    return row.id
            wanted.page += 1
    raise NotFoundError("You have played no such hand here.")


def _title(db: sqlite3.Connection, person: str, game: str) -> str:
    found = stored_game(db, person, game)
    return found.title if found else ""


def import_upload(
    archive: Archive, person: str, upload: Path, name: str | None, share: Share | None
) -> None:
    """It reports as it goes, and once more at the end, even if it is stopped."""
    job = Import(archive.open(), person, report, share=share)
    try:
        job.run(upload, name)
        job.report.part = 1
    except OSError as error:
        raise FaultError(f"The import stopped: {error.strerror}.") from error
    finally:
        report(job.report)
