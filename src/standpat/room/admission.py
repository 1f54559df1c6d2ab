"""Who owns the room, and who has been invited into it."""

import secrets

from standpat.room.database import explained, transaction
from standpat.room.errors import RefusedError
from standpat.room.store import Store
from standpat.room.tokens import digest, new_token
from standpat.room.writing import MOST_INVITED

_MOST_WATCHERS_REMEMBERED = 10_000


class Admission:
    """Invitations are recorded in an open room too, so closing its door keeps friends inside.

    The store admits whoever sits at the table of someone admitted.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._db = store, store.db
        self.owners = frozenset(person for (person,) in store.rows("SELECT person FROM owners"))
        self.invitation_only = store.known_fact("invitation only") == "1"
        self._watchers: dict[str, None] = {}  # Not stored, or each new cookie would cost a commit.
        if token := store.known_fact("owner"):
            self.add_owner(digest(token))

    def add_owner(self, person: str) -> None:
        if person in self.owners:
            return
        with transaction(self._db):
            self._db.execute("INSERT OR IGNORE INTO owners VALUES (?)", (person,))
            self._db.execute(
                "INSERT OR IGNORE INTO invited SELECT ?1 UNION SELECT person FROM regulars"
                " JOIN usage USING (table_key) WHERE maker = ?1",
                (person,),
            )
        self.owners |= {person}

    def set_invitation_only(self, only: bool) -> None:
        self._store.set_fact("invitation only", str(int(only)))
        self.invitation_only = only

    @property
    def key(self) -> str:
        """The secret of the room's invitation link."""
        return self._store.fact("invitation key", new_token())

    def renew_key(self) -> None:
        """The old link stops working. Those who came by it stay."""
        self._store.set_fact("invitation key", new_token())

    def require_key(self, key: str) -> None:
        if not secrets.compare_digest(digest(key), digest(self.key)):
            raise RefusedError("That invitation is mistyped or has been replaced. Ask for another.")

    def is_invited(self, person: str) -> bool:
        return person in self.owners or person in self._watchers or self._is_stored(person)

    def admits(self, person: str) -> bool:
        return not self.invitation_only or self.is_invited(person)

    def invite(self, person: str) -> None:
        if self._is_stored(person):
            return
        if self._store.rows("SELECT count(*) FROM invited")[0][0] >= MOST_INVITED:
            raise RefusedError(
                f"This room has admitted {MOST_INVITED:,} people, which is its limit."
            )
        with explained("the database"):
            self._db.execute("INSERT INTO invited VALUES (?)", (person,))

    def invite_watcher(self, person: str) -> None:
        self._watchers[person] = None
        if len(self._watchers) > _MOST_WATCHERS_REMEMBERED:
            del self._watchers[next(iter(self._watchers))]

    def withdraw(self, person: str | None) -> None:
        """From one guest or from all, but not from the players of the owner's open tables."""
        with explained("the database"):
            self._db.execute(
                "DELETE FROM invited WHERE ifnull(person = ?, true) AND person NOT IN owners"
                " AND person NOT IN (SELECT person FROM usage JOIN seats USING (table_key)"
                " JOIN tables ON key = table_key WHERE maker IN owners AND NOT closed)",
                (person,),
            )
        self._watchers = {each: None for each in self._watchers if person not in (None, each)}

    def _is_stored(self, person: str) -> bool:
        return bool(self._store.rows("SELECT 1 FROM invited WHERE person = ?", person))
