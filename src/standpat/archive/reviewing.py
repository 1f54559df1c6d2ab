"""Reviewing many of a person's hands, one after another."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

from standpat.archive.finding import Filter, Stored, find_hand
from standpat.archive.replayer import read_stored
from standpat.archive.reviews import count_waiting, keep, marks_of, waiting_hands
from standpat.coach.coach import review_of
from standpat.coach.luck import AllIn, all_in_of
from standpat.odds.serving import cause
from standpat.room.database import explained, transaction


@dataclass
class Progress:
    """``game`` and ``purse`` are the newest hand's. ``failure`` is why some were not reviewed."""

    total: int | None = None
    reviewed: int = 0
    inaccurate: int = 0
    blunders: int = 0
    unjudged: int = 0  # Hands with a decision that could not be judged.
    game: str | None = None
    purse: str | None = None
    done: bool = False
    failure: str | None = None


def all_in_at(stored: Stored) -> AllIn | None:
    """Luck is measured with the cards that the replayer would show this person."""
    return all_in_of(read_stored(stored.open_phh or stored.phh))


class Reviewing:
    """Each hand is committed as it is finished, so a review that is stopped loses nothing."""

    def __init__(self, db: sqlite3.Connection, person: str, progress: Progress) -> None:
        self._db, self._person, self._progress = db, person, progress

    def run(self, wanted: Filter, tell: Callable[[Progress], None]) -> None:
        db, person, progress = self._db, self._person, self._progress
        with explained("the archive"):
            progress.total = count_waiting(db, person, wanted).hands
            tell(progress)
            for hand in waiting_hands(db, person, wanted):
                if stored := find_hand(db, person, hand):
                    self._review(stored)
                    tell(progress)

    def _review(self, stored: Stored) -> None:
        progress, row = self._progress, stored.row
        try:
            review = review_of(read_stored(stored.phh), brief=True)
            all_in = all_in_at(stored)
            luck = all_in.luck() if all_in else None
        except Exception as error:  # One bad hand must not bar the way to all the older ones.
            progress.failure = f"Hand {row.number or row.id} could not be reviewed. {cause(error)}"
            return
        decisions = [decision.as_json() for decision in review.decisions]
        with transaction(self._db):
            keep(self._db, self._person, row.id, decisions, all_in=bool(all_in), luck=luck)
        marks = marks_of(decisions)
        progress.reviewed += 1
        progress.inaccurate += marks.inaccurate
        progress.blunders += marks.blunders
        progress.unjudged += bool(marks.unjudged)
        progress.game, progress.purse = progress.game or row.game, progress.purse or row.purse
