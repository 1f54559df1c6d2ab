"""Keeping what the coach made of a person's hands, and finding those that it has yet to see."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from standpat.archive.amounts import IS_PLAYED_HERE, MILLIONTHS
from standpat.archive.finding import Filter, Key
from standpat.archive.store import OWNER
from standpat.coach.edition import edition_of
from standpat.coach.results import Json
from standpat.games.catalog import GAMES

MISTAKES = ("inaccurate", "blunder")
SITTING_GAP = 30 * 60  # A longer break between two hands ends a sitting.
_USERS_GAMES = "(house)"  # None has a strategy, so their reviews are all of one edition.
_KEEP_MISTAKE = """
    INSERT INTO mistakes (owner, hand, number, game, mark, kind, lost, bets_lost, played, better)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
    mark = excluded.mark, kind = excluded.kind, lost = excluded.lost,
    bets_lost = excluded.bets_lost, played = excluded.played, better = excluded.better
    """


class Marks(NamedTuple):
    """A hand's decisions, counted. ``lost`` is in millionths."""

    good: int
    inaccurate: int
    blunders: int
    unjudged: int
    lost: int


class Waiting(NamedTuple):
    """Hands with no review by this coach. An earlier one has reviewed the ``stale`` of them."""

    hands: int
    stale: int


class Sitting(NamedTuple):
    since: int
    hands: int


def marks_of(decisions: Sequence[Json]) -> Marks:
    counts = Counter(decision["mark"] for decision in decisions)
    lost = sum(round(decision["lost"] * MILLIONTHS) for decision in decisions)
    return Marks(counts["good"], counts["inaccurate"], counts["blunder"], counts[None], lost)


def keep(
    db: sqlite3.Connection,
    person: str,
    hand: int,
    decisions: Sequence[Json],
    *,
    all_in: bool = False,
    luck: float | None = None,
) -> None:
    """Store a review in the caller's transaction, unless the hand has gone meanwhile."""
    mine = f"FROM texts JOIN hands USING (owner, at, id) WHERE owner = {OWNER} AND id = ?"
    if not (found := db.execute(f"SELECT owner, game {mine}", (person, hand)).fetchone()):
        return
    owner, game = found
    why_not = next((each["why_not_id"] for each in decisions if each["why_not_id"]), None)
    db.execute(
        f"INSERT OR REPLACE INTO reviews (hand, edition, {', '.join(Marks._fields)},"
        " why_not, bets_lost, all_in, luck) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(hand, _edition(game), *marks_of(decisions), why_not),
            sum(each["bets_lost"] for each in decisions),
            *(all_in, None if luck is None else round(luck * MILLIONTHS)),
        ),
    )
    # A mistake that is still one keeps its row, as practice refers to it.
    for number, each in enumerate(decisions):
        key = (owner, hand, number)
        if each["mark"] in MISTAKES:
            cost = (round(each["lost"] * MILLIONTHS), each["bets_lost"])
            plays = (each["label"], _better(each["advice"]))
            db.execute(_KEEP_MISTAKE, (*key, game, each["mark"], each["kind_id"], *cost, *plays))
        else:
            db.execute("DELETE FROM mistakes WHERE (owner, hand, number) = (?, ?, ?)", key)


def is_reviewed(db: sqlite3.Connection, hand: int, game: str) -> bool:
    query = "SELECT 1 FROM reviews WHERE hand = ? AND edition = ?"
    return db.execute(query, (hand, _edition(game))).fetchone() is not None


def marks_for(db: sqlite3.Connection, hands: Iterable[int]) -> dict[int, Marks]:
    """Of hands that the caller has already found to be the person's own."""
    query = f"SELECT {', '.join(Marks._fields)} FROM reviews WHERE hand = ?"
    return {hand: Marks(*row) for hand in hands for row in db.execute(query, (hand,))}


def count_waiting(db: sqlite3.Connection, person: str, wanted: Filter) -> Waiting:
    source, values = _waiting(person, wanted)
    return Waiting(*db.execute(f"SELECT count(*), count(edition) {source}", values).fetchone())


def next_waiting(
    db: sqlite3.Connection, person: str, wanted: Filter, after: Key | None
) -> Key | None:
    """The newest hand that waits, among those older than ``after``."""
    source, values = _waiting(person, wanted, by_key=after is not None)
    older = "AND (at, id) < (?, ?)" if after else ""
    query = f"SELECT at, id {source} {older} ORDER BY at DESC, id DESC LIMIT 1"
    found: Key | None = db.execute(query, [*values, *(after or ())]).fetchone()
    return found


def latest_sitting(db: sqlite3.Connection, person: str) -> Sitting | None:
    query = f"SELECT at FROM hands WHERE owner = {OWNER} AND {IS_PLAYED_HERE} ORDER BY at DESC"
    sitting = None
    for (at,) in db.execute(query, (person,)):
        if sitting and sitting.since - at > SITTING_GAP:
            break
        sitting = Sitting(at, sitting.hands + 1 if sitting else 1)
    return sitting


def _waiting(person: str, wanted: Filter, *, by_key: bool = False) -> tuple[str, list[object]]:
    """A hand with no hero is nobody's to review."""
    where, values = wanted.where(person, by_key=by_key)
    editions = [*map(edition_of, (*GAMES, _USERS_GAMES))]
    return (
        f"FROM hands LEFT JOIN reviews ON hand = id WHERE {where} AND net NOTNULL"
        f" AND (edition ISNULL OR edition NOT IN ({', '.join('?' * len(editions))}))",
        [*values, *editions],
    )


def _edition(game: str) -> str:
    return edition_of(game if game in GAMES else _USERS_GAMES)


def _better(advice: Json) -> str:
    return str(
        next(each["label"] for each in advice["options"] if each["action"] == advice["best"])
    )
