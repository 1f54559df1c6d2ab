"""Seconds from starting the server to its first page, and to being back in a saved hand."""

import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bench import Figures
from standpat.room.store import Store
from tests.support.client import Person, calm_move
from tests.support.server import running_room

_STARTS = 7
_MANY_HANDS = 100_000


def run() -> Figures:
    first_pages = []
    for _ in range(_STARTS):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            with running_room(folder):
                first_pages.append(time.perf_counter() - start)
    with tempfile.TemporaryDirectory() as folder:
        person, table = _play_a_hand(Path(folder))
        few = _restarts(Path(folder), person, table)
        _copy_the_hand(Path(folder))
        many = _restarts(Path(folder), person, table)
    return {
        "first_page_s": round(statistics.median(first_pages), 2),
        "first_page_worst_s": round(max(first_pages), 2),
        "back_in_hand_with_1_hand_s": round(few, 2),
        f"back_in_hand_with_{_MANY_HANDS}_hands_s": round(many, 2),
    }


def _play_a_hand(folder: Path) -> tuple[Person, str]:
    with running_room(folder) as room:
        person = Person(room.url)
        table: str = person.api("solo", game="badugi")["id"]
        with person.visit(table) as page:
            while choices := page.await_turn():
                page.send("play", turn=choices["turn"], move=calm_move(choices))
    return person, table


def _copy_the_hand(folder: Path) -> None:
    """Only the bulk matters here, so the copies are not a ledger that would pass an audit."""
    copies = (
        f"WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n LIMIT {_MANY_HANDS - 1})"
    )
    with closing(Store.open(folder)) as store:
        store.db.executescript(
            f"{copies} INSERT INTO hands SELECT NULL, table_key, i, hand FROM n, hands;"
            f"{copies} INSERT INTO transfers SELECT NULL, table_key, i, source, target, amount"
            " FROM n, transfers WHERE hand = 1"
        )


def _restarts(folder: Path, person: Person, table: str) -> float:
    times = []
    for _ in range(_STARTS):
        start = time.perf_counter()
        with running_room(folder) as room:
            person.url = room.url
            with person.visit(table):
                times.append(time.perf_counter() - start)
    return statistics.median(times)
