"""Copying the room's finished hands into the archive, one view for each person who played."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from standpat.archive.entry import Entry, entry_of
from standpat.archive.store import add
from standpat.history.phh.write import history_of, to_phh
from standpat.history.script import Details
from standpat.poker.hand import PokerHand
from standpat.room.database import explained, transaction
from standpat.room.store import FinishedHand, MovedHand, Store
from standpat.room.tokens import digest

# A winner may show their cards until the next deal, so that hand is looked at again for a while.
_MAY_SHOW_FOR = 3600


def catch_up(db: sqlite3.Connection, folder: Path, most: int) -> bool:
    """Copy up to ``most`` hands, and say whether that was all of them.

    Several processes may do this at once.
    """
    with closing(Store.for_reading(folder)) as room, explained("the archive"):
        room_id = room.known_fact("id") or ""
        cursors = _cursors(db, room_id)
        fresh = list(room.finished_hands(cursors.hand, most + 1))
        moved = list(room.moved_hands(cursors.move, cursors.number, most + 1 - len(fresh)))
        watched = dict(db.execute("SELECT hand, until FROM unshown").fetchall())
        again = [hand for at in watched for hand in room.finished_hands(at - 1, 1) if hand.id == at]
    now = time.time()
    shown = [hand for hand in again if hand.saved.shown]
    if not fresh and not moved and not shown and all(until > now for until in watched.values()):
        return True
    is_all = len(fresh) + len(moved) <= most
    fresh, moved = fresh[:most], moved[: max(most - len(fresh), 0)]
    views = [view for hand in shown + fresh for view in _views(hand, _dealt_in(hand))]
    views += [view for each in moved for view in _views(each.hand, _followed(each))]
    with transaction(db):
        if _cursors(db, room_id) != cursors:
            return False  # Another process has copied some of these meanwhile.
        for person, entry in views:
            add(db, person, [entry], renew=True)
        db.executemany("DELETE FROM unshown WHERE hand = ?", [(hand.id,) for hand in shown])
        db.execute("DELETE FROM unshown WHERE until <= ?", (now,))
        for hand in fresh:
            db.execute("INSERT OR REPLACE INTO cursors VALUES (?, ?)", (room_id, hand.id))
            if _people(hand) > 1 and not hand.saved.shown:
                until = hand.saved.started + _MAY_SHOW_FOR
                row = (digest(hand.table), hand.id, until)
                db.execute("INSERT OR REPLACE INTO unshown VALUES (?, ?, ?)", row)
        if moved:
            place = (room_id, moved[-1].move, moved[-1].hand.saved.number)
            db.execute("INSERT OR REPLACE INTO followed VALUES (?, ?, ?)", place)
    return is_all


def last_copied(db: sqlite3.Connection, room_id: str) -> int:
    """The id of a hand in the room's database."""
    with explained("the archive"):
        return _cursors(db, room_id).hand


class _Cursors(NamedTuple):
    hand: int
    move: int
    number: int


def _cursors(db: sqlite3.Connection, room_id: str) -> _Cursors:
    hand = db.execute("SELECT hand FROM cursors WHERE room = ?", (room_id,)).fetchone()
    move = db.execute("SELECT move, number FROM followed WHERE room = ?", (room_id,)).fetchone()
    return _Cursors(*(hand or (0,)), *(move or (0, 0)))


def _dealt_in(hand: FinishedHand) -> dict[int, str]:
    return {seat: e.person for seat, e in enumerate(hand.saved.entrants) if e.person is not None}


def _followed(moved: MovedHand) -> dict[int, str]:
    """Someone who played the hand from another seat keeps that view, and gets no second one."""
    saved = moved.hand.saved
    if saved.seat_of(moved.person) is not None:
        return {}
    return {seat: moved.person for seat, e in enumerate(saved.entrants) if e.member == moved.member}


def _people(hand: FinishedHand) -> int:
    return sum(entrant.person is not None for entrant in hand.saved.entrants)


def _table(hand: FinishedHand) -> str:
    """Its name, and never its id, which is the invitation. A solo table is named for its game."""
    return "" if hand.is_solo else hand.table_name


def _views(finished: FinishedHand, viewers: dict[int, str]) -> Iterator[tuple[str, Entry]]:
    """What each of these seats saw, for the person named beside it."""
    saved = finished.saved
    hand = saved.restore()
    started = datetime.fromtimestamp(int(saved.started), UTC)
    details = Details(
        number=saved.number,
        venue="Standpat",
        table=_table(finished),
        day=started.date(),
        time=started.time(),
        time_zone="UTC",
        seats=[entrant.place + 1 for entrant in saved.entrants],
        seat_count=saved.size,
    )
    if saved.level is not None:  # Its tables all go by the tournament's name.
        details.event, details.table = finished.table_name, ""
        details.tournament, details.extras = True, {"level": saved.level}
    for seat, person in viewers.items():
        if hand.is_over:
            history = history_of(hand, replace(details, hero=seat))
            entry = entry_of(history, played=True)
            if _people(finished) == 1 and isinstance(hand, PokerHand):
                entry = entry._replace(open_phh=to_phh(history))
            yield person, entry
