"""Which of a person's mistakes to show next, and which they have learnt."""

import sqlite3
from typing import Literal, NamedTuple

from standpat.archive.store import OWNER

Outcome = Literal["right", "wrong", "skipped"]
# How many other mistakes come before this one is shown again.
_RESTS: dict[Outcome, int] = {"right": 0, "wrong": 3, "skipped": 20}
_FROM = "mistakes LEFT JOIN practised USING (owner, hand, number)"
_COLUMNS = "hand, number, kind, lost, coalesce(seen, 0)"


class Deck(NamedTuple):
    """One person's mistakes in one game, and perhaps of one kind."""

    person: str
    game: str
    kind: str | None = None


_IN_DECK = f"owner = {OWNER} AND game = ? AND kind = coalesce(?, kind)"


class Mistake(NamedTuple):
    """``showing`` changes with the first answer to it, so that later ones can be told apart."""

    hand: int
    number: int
    kind: str
    lost: int
    showing: int


class Count(NamedTuple):
    learnt: int
    left: int


def count(db: sqlite3.Connection, deck: Deck) -> Count:
    query = f"SELECT total(learnt), count(*) FROM {_FROM} WHERE {_IN_DECK}"
    learnt, mistakes = db.execute(query, deck).fetchone()
    return Count(int(learnt), mistakes - int(learnt))


def count_kinds(db: sqlite3.Connection, deck: Deck) -> dict[str, Count]:
    """The costliest kind first."""
    rows = db.execute(
        f"SELECT kind, total(learnt), count(*) FROM {_FROM} WHERE {_IN_DECK}"
        " GROUP BY kind ORDER BY total(bets_lost) DESC, kind",
        deck,
    )
    return {kind: Count(int(learnt), mistakes - int(learnt)) for kind, learnt, mistakes in rows}


def next_mistake(db: sqlite3.Connection, deck: Deck) -> Mistake | None:
    """The costliest that is not resting or, if all are, the one that has rested longest."""
    row = db.execute(
        f"SELECT {_COLUMNS} FROM {_FROM} WHERE {_IN_DECK} AND learnt IS NOT 1"
        " ORDER BY CASE WHEN due > ? THEN seen ELSE 0 END,"
        " bets_lost DESC, lost DESC, hand, number LIMIT 1",
        (*deck, _faced(db, deck.person)),
    ).fetchone()
    return Mistake(*row) if row else None


def find_mistake(db: sqlite3.Connection, deck: Deck, hand: int, number: int) -> Mistake | None:
    query = f"SELECT {_COLUMNS} FROM {_FROM} WHERE {_IN_DECK} AND hand = ? AND number = ?"
    row = db.execute(query, (*deck, hand, number)).fetchone()
    return Mistake(*row) if row else None


def record(db: sqlite3.Connection, deck: Deck, shown: Mistake, outcome: Outcome) -> bool:
    """Only the first answer to a showing counts. True if this was it."""
    now = find_mistake(db, deck, shown.hand, shown.number)
    if now is None or now.showing != shown.showing:
        return False
    seen = _faced(db, deck.person) + 1
    db.execute(
        "INSERT OR REPLACE INTO practised (owner, hand, number, learnt, seen, due)"
        f" VALUES ({OWNER}, ?, ?, ?, ?, ?)",
        (deck.person, shown.hand, shown.number, outcome == "right", seen, seen + _RESTS[outcome]),
    )
    return True


def start_again(db: sqlite3.Connection, deck: Deck) -> None:
    db.execute(
        "UPDATE practised SET learnt = 0, due = 0 WHERE (owner, hand, number) IN"
        f" (SELECT owner, hand, number FROM mistakes WHERE {_IN_DECK})",
        deck,
    )


def _faced(db: sqlite3.Connection, person: str) -> int:
    query = f"SELECT max(seen) FROM practised WHERE owner = {OWNER}"
    return db.execute(query, (person,)).fetchone()[0] or 0
