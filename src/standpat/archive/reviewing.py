"""Reviewing a person's stored hands, as jobs for the coach's process."""

import time
from dataclasses import dataclass, field

from standpat.archive import reviews
from standpat.archive.amounts import MILLIONTHS, currency_of, roughly
from standpat.archive.answers import marks_json, stored_hand
from standpat.archive.archive import Archive
from standpat.archive.finding import HERE, Filter, Stored, find_hand
from standpat.archive.replayer import read_stored, record_for
from standpat.coach import worker as coach
from standpat.coach.coach import review_of
from standpat.coach.luck import AllIn, all_in_of
from standpat.core.errors import StandpatError
from standpat.scenes.stage import Json
from standpat.solver.opponents import Opponent
from standpat.workers.answers import as_json, cause
from standpat.workers.child import report

_TURN = 0.25  # Seconds. A background review then lets others have the coach.
_MOST_SOURCES = 20
# Where a background review has got to, going from the newest hand to the oldest.
Cursor = tuple[int, int]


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
    sources: list[dict[str, str]] = field(default_factory=list)  # Each game and purse met.
    done: bool = False
    failure: str | None = None


def review_one(
    archive: Archive, person: str, hand: int, seat: int, opponent: Opponent | None = None
) -> tuple[bytes, bool]:
    """The page's JSON, and whether ``keep_with_luck`` is still to be done.

    ``seat`` counts only for a hand with no hero, whose review is not kept. Nor is one against a
    type of ``opponent``.
    """
    stored = stored_hand(archive, person, hand)
    decisions = coach.review(*record_for(stored, seat), opponent)
    warning, has_luck = None, False
    try:
        has_luck = not opponent and _keep_unless_lucky(archive, person, stored, decisions)
    except StandpatError as error:
        warning = f"This review could not be saved. {error}"
    return as_json(_for_the_page, (stored, decisions, warning)), has_luck


def keep_with_luck(archive: Archive, person: str, hand: int) -> None:
    stored = stored_hand(archive, person, hand)
    _keep(archive, person, stored, coach.review(*record_for(stored), None))


def what_waits(archive: Archive, person: str, wanted: Filter) -> Json:
    with archive.reading() as db:
        answer: Json = {"waiting": reviews.count_waiting(db, person, wanted)._asdict()}
        if sitting := reviews.latest_sitting(db, person):
            left = reviews.count_waiting(db, person, Filter(purse=HERE, since=sitting.since))
            answer["sitting"] = {**sitting._asdict(), "waiting": left.hands}
    return answer


def review_some(
    archive: Archive, person: str, wanted: Filter, progress: Progress, after: Cursor | None
) -> tuple[Progress, Cursor | None]:
    """One turn of a background review, and where to go on from, if anywhere.

    Each hand is committed as it is finished, so a review that is stopped loses nothing.
    """
    until = time.monotonic() + _TURN
    with archive.reading() as db:
        if progress.total is None:
            progress.total = reviews.count_waiting(db, person, wanted).hands
        while after := reviews.next_waiting(db, person, wanted, after):
            report(after)
            if stored := find_hand(db, person, after[1]):
                _review(archive, person, stored, progress)
            if time.monotonic() > until:
                break
    return progress, after


def _review(archive: Archive, person: str, stored: Stored, progress: Progress) -> None:
    row = stored.row
    try:
        review = review_of(read_stored(stored.phh))
        all_in = _all_in_at(stored)
        luck = all_in.luck() if all_in else None
    except Exception as error:  # One bad hand must not bar the way to all the older ones.
        progress.failure = f"Hand {row.number or row.id} could not be reviewed. {cause(error)}"
        return
    decisions = [decision.as_json() for decision in review.decisions]
    with archive.writing() as db:
        reviews.keep(db, person, row.id, decisions, all_in=bool(all_in), luck=luck)
    marks = reviews.marks_of(decisions)
    progress.reviewed += 1
    progress.inaccurate += marks.inaccurate
    progress.blunders += marks.blunders
    progress.unjudged += bool(marks.unjudged)
    progress.game, progress.purse = progress.game or row.game, progress.purse or row.purse
    source = {"game": row.game, "purse": row.purse}
    if source not in progress.sources and len(progress.sources) < _MOST_SOURCES:
        progress.sources.append(source)


def _for_the_page(stored: Stored, decisions: list[Json], warning: str | None) -> Json:
    purse = stored.row.purse
    costs = (roughly(round(each["lost"] * MILLIONTHS), purse) for each in decisions)
    return {
        "decisions": [each | {"cost": cost} for each, cost in zip(decisions, costs, strict=True)],
        "marks": marks_json(reviews.marks_of(decisions), purse),
        "currency": currency_of(purse),
        "purse": None if stored.row.net is None else purse,
        "warning": warning,
    }


def _keep_unless_lucky(archive: Archive, person: str, stored: Stored, marked: list[Json]) -> bool:
    """True if the hand has all-in luck to be measured first, which the page need not wait for."""
    row = stored.row
    with archive.reading() as db:
        if row.net is None or reviews.is_reviewed(db, row.id, row.game):
            return False
    all_in = _all_in_at(stored)
    if all_in and all_in.view:
        return True
    _keep(archive, person, stored, marked)
    return False


def _keep(archive: Archive, person: str, stored: Stored, marked: list[Json]) -> None:
    all_in = _all_in_at(stored)
    luck = all_in.luck() if all_in else None
    with archive.writing() as db:
        reviews.keep(db, person, stored.row.id, marked, all_in=bool(all_in), luck=luck)


def _all_in_at(stored: Stored) -> AllIn | None:
    """Luck is measured with the cards that the replayer would show this person."""
    return all_in_of(read_stored(stored.open_phh or stored.phh))
