"""Copying the room's finished hands into the archive, one view for each person who played."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from standpat.archive.entry import Entry, entry_of
from standpat.archive.store import add
from standpat.games.catalog import GAMES
from standpat.history.phh.write import history_of, to_phh
from standpat.history.script import Details
from standpat.poker.hand import PokerHand
from standpat.room.database import explained, transaction
from standpat.room.store import FinishedHand, Store
from standpat.room.tokens import digest

# A winner may show their cards until the next deal, so that hand is looked at again for a while.
_MAY_SHOW_FOR = 3600


def catch_up(db: sqlite3.Connection, folder: Path, most: int) -> bool:
    """Copy up to ``most`` hands, and say whether that was all of them."""
    with closing(Store.for_reading(folder)) as room, explained("the archive"):
        room_id = room.known_fact("id") or ""
        cursor = db.execute("SELECT hand FROM cursors WHERE room = ?", (room_id,)).fetchone()
        fresh = list(room.finished_hands(cursor[0] if cursor else 0, most + 1))
        watched = dict(db.execute("SELECT hand, until FROM unshown").fetchall())
        again = [hand for at in watched for hand in room.finished_hands(at - 1, 1)]
    now = time.time()
    shown = [hand for hand in again if hand.saved.shown]
    if not fresh and not shown and all(until > now for until in watched.values()):
        return True
    views = [view for hand in shown + fresh[:most] for view in _views(hand)]
    with transaction(db):
        for person, entry in views:
            add(db, person, [entry], renew=True)
        db.executemany("DELETE FROM unshown WHERE hand = ?", [(hand.id,) for hand in shown])
        db.execute("DELETE FROM unshown WHERE until <= ?", (now,))
        for hand in fresh[:most]:
            db.execute("INSERT OR REPLACE INTO cursors VALUES (?, ?)", (room_id, hand.id))
            if _people(hand) > 1 and not hand.saved.shown:
                until = hand.saved.started + _MAY_SHOW_FOR
                row = (digest(hand.table), hand.id, until)
                db.execute("INSERT OR REPLACE INTO unshown VALUES (?, ?, ?)", row)
    return len(fresh) <= most


def _people(hand: FinishedHand) -> int:
    return sum(entrant.person is not None for entrant in hand.saved.entrants)


def _table(hand: FinishedHand) -> str:
    """Its name, and never its id, which is the invitation. A solo table is named for its game."""
    return "" if hand.table_name == GAMES[hand.saved.game].title else hand.table_name


def _views(finished: FinishedHand) -> Iterator[tuple[str, Entry]]:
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
    for seat, entrant in enumerate(saved.entrants):
        if entrant.person is not None and hand.is_over:
            history = history_of(hand, replace(details, hero=seat))
            entry = entry_of(history, played=True)
            if _people(finished) == 1 and isinstance(hand, PokerHand):
                entry = entry._replace(open_phh=to_phh(history))
            yield entrant.person, entry
