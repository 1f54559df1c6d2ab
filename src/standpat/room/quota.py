"""How much guests may hold. It is one quota for them all, because anyone can have a new cookie."""

from collections.abc import Iterable
from typing import NamedTuple

from standpat.history.limits import size_in_words
from standpat.room import usage
from standpat.room.admission import Admission
from standpat.room.errors import FullError
from standpat.room.store import Store
from standpat.room.writing import Change

USUAL_BYTES, USUAL_TABLES = 10**9, 2000
# Imports stop short of the whole, so that one large upload does not end every guest's game.
FOR_IMPORTS = 0.8
_CROWDED = 0.75
_SHORT = 0.9  # Above what imports can fill, so that no import clears anyone else out.
_TO_FINISH = 10**6  # Bytes past the quota, so that people can still talk, come and go.


class Share(NamedTuple):
    """An import may go on while the archive holds no more than ``most`` bytes for guests."""

    owners: frozenset[str]
    most: int
    refusal: str


class Quota:
    """Checks use sums that are kept in memory. ``recount`` and ``archived`` bring them up to date.

    Nothing is refused to the owner, nor in a game where the owner is host or player.
    """

    def __init__(self, store: Store, admission: Admission) -> None:
        self._store, self._admission = store, admission
        self.most_bytes = int(store.known_fact("guest bytes") or USUAL_BYTES)
        self.most_tables = int(store.known_fact("guest tables") or USUAL_TABLES)
        self.uploads: dict[str, int] = {}
        self.archived = 0
        self.held = usage.held_by_guests(store.db)

    def set_limits(self, most_bytes: int | None = None, most_tables: int | None = None) -> None:
        if most_bytes is not None:
            self._store.set_fact("guest bytes", str(most_bytes))
            self.most_bytes = most_bytes
        if most_tables is not None:
            self._store.set_fact("guest tables", str(most_tables))
            self.most_tables = most_tables

    def recount(self) -> None:
        self.held = usage.held_by_guests(self._store.db)

    @property
    def bytes(self) -> int:
        return self.held.bytes + self.archived + sum(self.uploads.values())

    @property
    def is_full(self) -> bool:
        return self.bytes >= self.most_bytes

    @property
    def is_crowded(self) -> bool:
        return self.held.tables > _CROWDED * self.most_tables or self.is_short_of_bytes

    @property
    def is_crowded_by_play(self) -> bool:
        """A flood of unplayed tables must not push out anyone's played ones."""
        return self.held.played > _CROWDED * self.most_tables or self.is_short_of_bytes

    @property
    def is_short_of_bytes(self) -> bool:
        """Uploads don't count, or merely announcing a large one would clear others out."""
        return self.held.bytes + self.archived > _SHORT * self.most_bytes

    def require_bytes(self, person: str) -> None:
        if self.is_full and person not in self._admission.owners:
            raise FullError(self._refusal(size_in_words(self.most_bytes)))

    def require_table(self, person: str) -> None:
        if self.held.tables >= self.most_tables and person not in self._admission.owners:
            plural = "" if self.most_tables == 1 else "s"
            raise FullError(self._refusal(f"{self.most_tables:,} table{plural}"))

    def require_change(self, change: Change, deals: bool) -> None:
        """A hand in play is always played out, and a table can always be closed."""
        state = change.state
        buys = any(transfer.hand is None for transfer in change.transfers) and not state.closing
        if deals or buys or change.files:
            players = [*state.players, *change.entrants]
            self.require_bytes_for(state.maker, players, 0 if deals else _TO_FINISH)

    def require_bytes_for(
        self, maker: str, players: Iterable[str | None], beyond: int = _TO_FINISH
    ) -> None:
        """Before something that makes a table's state longer, such as chat."""
        if self.bytes >= self.most_bytes + beyond and self._admission.owners.isdisjoint(players):
            self.require_bytes(maker)

    def reserve(self, person: str, size: int) -> None:
        """Count an upload of this size in all, until ``release``."""
        if person in self._admission.owners:
            return
        left = self._for_imports - self.bytes + self.uploads.get(person, 0)
        if size >= left:
            spare = size_in_words(max(left, 0) // 10**4 * 10**4)
            raise FullError(f"{self._import_refusal} That leaves {spare}, too little for this.")
        self.uploads[person] = size

    def release(self, person: str) -> None:
        self.uploads.pop(person, None)

    def import_share(self, person: str) -> Share | None:
        owners = self._admission.owners
        if person in owners:
            return None
        most = self._for_imports - self.held.bytes - sum(self.uploads.values())
        advice = "The hands read so far are kept. Remove some, or ask the room's owner for space."
        return Share(owners, most, f"{self._import_refusal} {advice}")

    @property
    def _for_imports(self) -> int:
        return int(FOR_IMPORTS * self.most_bytes)

    @property
    def _import_refusal(self) -> str:
        return (
            f"This room's guests share a quota of {size_in_words(self.most_bytes)},"
            f" and imports stop when they hold {size_in_words(self._for_imports)}."
        )

    def _refusal(self, limit: str) -> str:
        advice = (
            "Its owner can make space."
            if self._admission.owners
            else "If the room is yours, open the link that it printed when it started."
        )
        return f"This room is full: its guests share a quota of {limit}. {advice}"
