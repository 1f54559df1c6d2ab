"""The games of a person's hands. A user's game is kept with them, whatever becomes of its file."""

import sqlite3
from collections.abc import Iterable
from typing import Protocol

from standpat.core.game import Game
from standpat.games.catalog import GAMES, game_in
from standpat.games.fields import GameFileError

_MOST_LISTED = 100

# A definition is shorter than any hand of its game, and goes with the last of them.
HOUSE_GAMES = """
    CREATE TABLE games (
        owner INTEGER NOT NULL, game TEXT NOT NULL, definition TEXT NOT NULL,
        PRIMARY KEY (owner, game)
    ) WITHOUT ROWID;
    CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
        UPDATE people SET bytes = bytes + 100 + length(CAST(new.definition AS BLOB))
        WHERE id = new.owner;
    END;
    CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
        UPDATE people SET bytes = bytes - 100 - length(CAST(old.definition AS BLOB))
        WHERE id = old.owner;
    END;
    CREATE TRIGGER game_emptied AFTER UPDATE OF hands ON tallies WHEN NOT new.hands BEGIN
        DELETE FROM games WHERE (owner, game) = (new.owner, new.game) AND NOT EXISTS (
            SELECT 1 FROM tallies WHERE (owner, game) = (new.owner, new.game) AND hands
        );
    END
    """
_OWNER = "(SELECT id FROM people WHERE person = ?)"


class _HasGame(Protocol):
    @property
    def game(self) -> str: ...


def stored_game(db: sqlite3.Connection, person: str, game: str) -> Game | None:
    """By its id: a shipped game, or one that this person has hands of."""
    if game in GAMES:
        return GAMES[game]
    query = f"SELECT definition FROM games WHERE owner = {_OWNER} AND game = ?"
    try:
        return next((game_in(text) for (text,) in db.execute(query, (person, game))), None)
    except GameFileError:  # A damaged row must not hide the list.
        return None


def games_of(
    db: sqlite3.Connection, person: str, rows: Iterable[_HasGame]
) -> dict[str, Game | None]:
    return {game: stored_game(db, person, game) for game in {row.game for row in rows}}


def games_played(db: sqlite3.Connection, person: str) -> list[Game]:
    """The shipped games in their usual order, and then the most played of the others."""
    rows = db.execute(
        f"SELECT game FROM tallies WHERE owner = {_OWNER} AND hands"
        " GROUP BY game ORDER BY sum(hands) DESC, game LIMIT ?",
        (person, _MOST_LISTED),
    ).fetchall()
    games = filter(None, (stored_game(db, person, game) for (game,) in rows))
    return sorted(games, key=lambda game: (not game.is_shipped, game.order))
