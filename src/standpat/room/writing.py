"""The rows that a change to a table or a tournament writes, within the store's transaction."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from standpat.room.ledger import Transfer
from standpat.room.saved_hand import SavedHand
from standpat.room.state import HAND_JSON, TableState
from standpat.room.tournament.state import TournamentState
from standpat.room.usage import HAND_OVERHEAD, TABLE_OVERHEAD, TRANSFER_BYTES

# Each time that a seat changes devices its hands are stored once more, so this must end.
MOST_MOVES_FOLLOWED = 5
MOST_INVITED = 10_000  # Past this, only the owner's own tables add any.


class Change(NamedTuple):
    """What one command did to one table. ``json`` is the state's."""

    state: TableState
    json: str
    transfers: Sequence[Transfer] = ()
    finished: Sequence[SavedHand] = ()
    newcomers: Sequence[str] = ()
    files: Mapping[str, str] = {}  # Of house games, by id.
    entrants: Sequence[str | None] = ()  # Its tournament's people, at whichever table.


class TournamentChange(NamedTuple):
    """It follows the changes to the tournament's tables, in their transaction."""

    state: TournamentState
    json: str
    newcomers: Sequence[str] = ()


def is_played(state: TableState) -> bool:
    """Whether a person has moved in the first hand, or a second has been dealt."""
    hand = state.hand
    moved = hand is not None and any(hand.entrants[seat].person for seat, _ in hand.moves)
    return moved or state.hands_dealt > 1


def write_table(
    db: sqlite3.Connection, change: Change, date: float, check: Callable[[Change, bool], None]
) -> None:
    """``check`` is told whether the change deals a hand, and may refuse it."""
    state = change.state
    query = "SELECT dealt, closed FROM tables JOIN usage ON key = table_key WHERE id = ?"
    known = db.execute(query, (state.id,)).fetchall()
    dealt, was_closed = known[0] if known else (0, False)
    check(change, state.hands_dealt > dealt)
    ((key,),) = db.execute(
        "INSERT INTO tables (id, closed, state) VALUES (?, ?, ?) ON CONFLICT (id)"
        " DO UPDATE SET closed = excluded.closed, state = excluded.state RETURNING key",
        (state.id, state.closed, change.json),
    ).fetchall()
    if not known:
        db.execute(
            "INSERT INTO usage (table_key, maker, solo, tournament)"
            " VALUES (?, ?, ?, (SELECT key FROM tables WHERE id = ?))",
            (key, state.maker, state.kind == "solo", state.tournament),
        )
    _write_regulars(db, key, state.maker, change.newcomers)
    for hand in change.finished:
        _write_hand(db, key, hand)
    if change.transfers:
        db.executemany(
            "INSERT INTO transfers (table_key, source, target, amount, hand)"
            " VALUES (?, ?, ?, ?, ?)",
            [(key, *transfer) for transfer in change.transfers],
        )
    if change.files:
        _write_files(db, key, state, change.files)
    if state.kind == "home":
        _write_seats(db, key, state)
    # Rounded, so that most moves leave the row as it is and write no further page.
    size = TABLE_OVERHEAD + (len(change.json.encode()) + 511) // 1024 * 1024
    db.execute(
        "UPDATE usage SET played = played OR ?, dealt = ?, state_bytes = ?,"
        " past_bytes = past_bytes + ?, used = ifnull(?, used) WHERE table_key = ?",
        (
            is_played(state),
            state.hands_dealt,
            size,
            TRANSFER_BYTES * len(change.transfers),
            None if was_closed else date // 60 * 60,
            key,
        ),
    )


def write_tournament(db: sqlite3.Connection, change: TournamentChange, date: float) -> None:
    state = change.state
    ((key, old_size),) = db.execute(
        "SELECT key, ifnull(length(CAST(tournaments.state AS BLOB)), 0) FROM tables"
        " LEFT JOIN tournaments ON table_key = key WHERE id = ?",
        (state.id,),
    ).fetchall()
    db.execute(
        "INSERT INTO tournaments VALUES (?, ?, ?) ON CONFLICT (table_key)"
        " DO UPDATE SET stage = excluded.stage, state = excluded.state",
        (key, state.stage, change.json),
    )
    db.execute(
        "UPDATE usage SET past_bytes = past_bytes + ?, used = ? WHERE table_key = ?",
        (len(change.json.encode()) - old_size, state.ended or date // 60 * 60, key),
    )
    _write_regulars(db, key, state.maker, change.newcomers)


def _write_regulars(db: sqlite3.Connection, key: int, maker: str, people: Sequence[str]) -> None:
    for person in people:
        db.execute("INSERT OR IGNORE INTO regulars VALUES (?, ?)", (person, key))
        db.execute(
            "INSERT OR IGNORE INTO invited SELECT ?1 WHERE ?2 IN owners"
            " OR ?2 IN invited AND (SELECT count(*) FROM invited) < ?3",
            (person, maker, MOST_INVITED),
        )


def _write_hand(db: sqlite3.Connection, key: int, hand: SavedHand) -> None:
    json = HAND_JSON.dump_json(hand)
    row = (json.decode(), key, hand.number)
    if db.execute("UPDATE hands SET hand = ? WHERE table_key = ? AND number = ?", row).rowcount:
        return  # Its winner has shown.
    added = db.execute(
        "INSERT INTO hands (id, hand, table_key, number)"
        " SELECT 1 + max(id, (SELECT ifnull(max(id), 0) FROM hands)), ?, ?, ? FROM last_hand",
        row,
    )
    db.execute(
        "UPDATE usage SET played = true, hands = hands + 1, last_hand = ?,"
        " past_bytes = past_bytes + ? WHERE table_key = ?",
        (added.lastrowid, HAND_OVERHEAD + len(json), key),
    )


def _write_files(
    db: sqlite3.Connection, key: int, state: TableState, files: Mapping[str, str]
) -> None:
    old = dict(db.execute("SELECT game, file FROM game_files WHERE table_key = ?", (key,)))
    new = {game: file for game, file in {**old, **files}.items() if game in state.house_games}
    db.execute("DELETE FROM game_files WHERE table_key = ?", (key,))
    db.executemany("INSERT INTO game_files VALUES (?, ?, ?)", [(key, *f) for f in new.items()])
    before, after = (sum(len(file.encode()) for file in each.values()) for each in (old, new))
    query = "UPDATE usage SET past_bytes = past_bytes + ? WHERE table_key = ?"
    db.execute(query, (after - before, key))


def _write_seats(db: sqlite3.Connection, key: int, state: TableState) -> None:
    query = "SELECT member, person, name FROM seats WHERE table_key = ?"
    before = {member: (person, name) for member, person, name in db.execute(query, (key,))}
    for member in state.members:
        was = before.get(member.id)
        if member.person is None or was == (member.person, member.name):
            continue
        row = (key, member.id, member.person)
        db.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)", (*row, member.name))
        if was and was[0] != member.person:
            # A host's hand-over leaves no hand between ``first`` and ``last``, and so no row.
            db.execute(
                "INSERT INTO moves (table_key, member, person, last, first)"
                " SELECT ?1, ?2, ?3, last, ?4"
                " FROM (SELECT max(number) AS last FROM hands WHERE table_key = ?1)"
                " WHERE ?4 <= last"
                " AND (SELECT count(*) FROM moves WHERE table_key = ?1 AND member = ?2) < ?5",
                (*row, member.handed_over_after + 1, MOST_MOVES_FOLLOWED),
            )
