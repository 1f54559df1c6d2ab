"""A host's finished evenings, cash and tournament, and which season each belongs to."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from standpat.room import names
from standpat.room.database import transaction
from standpat.room.errors import RefusedError
from standpat.room.store import Store, read_table, read_tournament, sound
from standpat.room.tournament.standings import results

MOST_EVENINGS = 500  # In a season.
MOST_SEASONS = 100
_FINISHED = """
    FROM usage JOIN tables ON key = usage.table_key LEFT JOIN tournaments USING (table_key)
    WHERE maker = ?1 AND NOT solo
    AND iif(tournament IS NULL, closed = 1 AND hands > 0, stage = 'finished')
"""
_IN_SEASON = f"{_FINISHED} AND season = ?2"  # The season in progress has no name yet.


class Showing(NamedTuple):
    """How one person did. ``net`` is chips at a cash table, or prize less entries."""

    person: str | None
    name: str
    net: int
    place: int | None = None  # In a tournament, among computers too.


class Evening(NamedTuple):
    id: str
    kind: Literal["cash", "tournament"]
    name: str
    ended: int  # Unix seconds.
    counts: bool
    showings: list[Showing]


def evenings_of(store: Store, host: str, season: str) -> list[Evening]:
    """Oldest first."""
    rows = store.rows(
        f"SELECT key, id, used, left_out, tables.state, tournaments.state {_IN_SEASON}"
        " ORDER BY used, key LIMIT ?3",
        host,
        season,
        MOST_EVENINGS,
    )
    return [evening for row in rows for evening in _evening(store, *row)]


def evenings_beyond(store: Store, host: str) -> int:
    """Those that wait for the next season, because this one is full."""
    return max(int(store.rows(f"SELECT count(*) {_IN_SEASON}", host, "")[0][0]) - MOST_EVENINGS, 0)


def past_seasons(store: Store, host: str) -> list[str]:
    """Latest first."""
    query = "SELECT season FROM usage WHERE maker = ? AND season != '' GROUP BY season"
    return [row[0] for row in store.rows(f"{query} ORDER BY max(used) DESC, season", host)]


def end_season(store: Store, host: str, name: str) -> str:
    """File the evenings so far under a name, which is returned as it was stored."""
    name = names.tidied(name, "A season's name", names.LONGEST_TABLE_NAME)
    past = past_seasons(store, host)
    if any(names.same_name(name, other) for other in past):
        raise RefusedError(f"You already have a season called “{name}”.")
    if len(past) >= MOST_SEASONS:
        raise RefusedError(f"You can keep {MOST_SEASONS} seasons.")
    with transaction(store.db):
        keys = f"SELECT key {_IN_SEASON} ORDER BY used, key LIMIT {MOST_EVENINGS}"
        filed = store.db.execute(
            f"UPDATE usage SET season = ?3 WHERE table_key IN ({keys})", (host, "", name)
        )
    if not filed.rowcount:
        raise RefusedError("This season has no evenings yet.")
    return name


def reopen_season(store: Store, host: str, name: str) -> None:
    """Its evenings join the season in progress."""
    with transaction(store.db):
        store.db.execute(
            "UPDATE usage SET season = '' WHERE maker = ? AND season = ?", (host, name)
        )


def set_counts(store: Store, host: str, evening_id: str, *, counts: bool) -> None:
    with transaction(store.db):
        key = f"SELECT key {_FINISHED} AND id = ?2"
        changed = store.db.execute(
            f"UPDATE usage SET left_out = ?3 WHERE table_key = ({key})",
            (host, evening_id, not counts),
        )
    if not changed.rowcount:
        raise RefusedError("That is not one of your finished evenings.")


def _evening(
    store: Store, key: int, id: str, ended: int, left_out: int, table: str, tournament: str | None
) -> Iterator[Evening]:
    """Nothing, if it is damaged."""
    if tournament and (state := sound(read_tournament, key, tournament)):
        cost = state.structure.entry_points
        showings = [
            Showing(entry.person, entry.name, points - cost * entry.times, place)
            for entry, place, _, points in results(state)
            if entry.person
        ]
        yield Evening(id, "tournament", state.name, ended, not left_out, showings)
    elif not tournament and (cash := sound(read_table, key, table)):
        showings = [
            Showing(member.person, member.name, member.stack - member.bought)
            for member in cash.members
            if member.style is None and _has_played(store, key, member.id)
        ]
        showings.sort(key=lambda showing: -showing.net)
        yield Evening(id, "cash", cash.name, ended, not left_out, showings)


def _has_played(store: Store, key: int, member: int) -> bool:
    """Someone who only sat down must not finish ahead of the losers."""
    query = "SELECT 1 FROM transfers WHERE table_key = ? AND hand AND ? IN (source, target) LIMIT 1"
    return bool(store.rows(query, key, member))
