"""The card room: opening tables, finding them, and who its owner is."""

import random
import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from standpat.core.dealer import Dealer
from standpat.games.catalog import GAMES
from standpat.room import names
from standpat.room.errors import NoSuchTableError, RefusedError, RemovedError
from standpat.room.open_table import OpenTable, pending_change
from standpat.room.settings import Evening, Settings, require_playable
from standpat.room.state import TableState
from standpat.room.store import Change, Store, read_table, table_json
from standpat.room.table import Table, World
from standpat.room.tokens import digest, new_token
from standpat.room.visitor import Visitor

MOST_TABLES = 2000
MOST_HOSTED_BY_A_GUEST = 10
MOST_HOSTED_BY_THE_OWNER = 200
MOST_WATCHING = 30
MOST_PAGES_EACH = 5

REAL_WORLD = World(time.monotonic, time.time, Dealer, random.SystemRandom())


class Room:
    """A table is in memory only while someone has it open, so starting up reads none."""

    def __init__(self, store: Store, world: World = REAL_WORLD) -> None:
        self.store, self.world = store, world
        self.open_tables: dict[str, OpenTable] = {}
        self.id = store.fact("id", secrets.token_hex(4))
        self.owner_key = store.fact("owner key", new_token())

    def sign_in(self, key: str, token: str, *, has_hands: bool) -> str:
        """The token for a browser that has shown the owner's key.

        The first such browser becomes the owner, and later ones share its identity, unless they
        have tables or hands of their own, which they would lose.
        """
        if not secrets.compare_digest(digest(key), digest(self.owner_key)):
            raise RefusedError("That is not this room's owner link.")
        owner = self.store.fact("owner", token)
        return token if has_hands or self.store.is_regular(digest(token)) else owner

    def tables_of(self, person: str) -> list[TableState]:
        tables = []
        for state in self.store.open_tables_of(person):
            member = state.member_for(person)
            if person in state.hosts or (member and not member.removed):
                tables.append(state)
        return tables

    def state_for(self, person: str, table_id: str) -> TableState:
        """A home game is open to whoever has its link, and a solo table to its player alone."""
        if table_id in self.open_tables:
            state = self.open_tables[table_id].table.state
        elif json := self.store.table_json(table_id):
            state = read_table(json)
        else:
            raise NoSuchTableError
        if state.kind == "solo" and person not in state.hosts:
            raise NoSuchTableError
        if (member := state.member_for(person)) and member.removed:
            raise RemovedError
        return state

    def solo_table(self, person: str, game: str) -> TableState | None:
        return next((t for t in self.tables_of(person) if (t.kind, t.game) == ("solo", game)), None)

    def new_solo(
        self, person: str, game: str, opponents: int, level: str, settings: Mapping[str, Any]
    ) -> str:
        """A table against computers, in place of the person's last one for that game."""
        _, title, least, most, _ = GAMES[game]
        if not least - 1 <= opponents <= most - 1:
            raise RefusedError(f"{title} takes {least - 1} to {most - 1} opponents.")
        evening = Evening().changed(
            {"games": [game], "computers": opponents, "level": level, "clock": 0, "time_bank": 0}
        )
        size = opponents + 1
        state = TableState(
            new_token(), "solo", title, person, size, Settings().changed(settings), evening, game
        )
        old = self.solo_table(person, game)
        if old is None:
            self._require_space(person)
            self.store.commit(self._opened(state, "You"))
            return state.id
        old = replace(old, closing=True, closed=True, hand=None)
        self.store.commit(Change(old, table_json(old)), self._opened(state, "You"))
        if old.id in self.open_tables:
            self.open_tables[old.id].close()
        return state.id

    def new_home(
        self,
        person: str,
        name: str,
        player: str,
        size: int,
        settings: Mapping[str, Any],
        evening: Mapping[str, Any],
    ) -> str:
        plan = Evening().changed(evening)
        most = min(GAMES[game].most for game in plan.games)
        if not 2 <= size <= max(game.most for game in GAMES.values()):
            raise RefusedError(f"This table can have 2 to {most} seats.")
        allowed = MOST_HOSTED_BY_THE_OWNER if self._is_owner(person) else MOST_HOSTED_BY_A_GUEST
        if sum(t.kind == "home" and person in t.hosts for t in self.tables_of(person)) >= allowed:
            raise RefusedError(f"You can host {allowed} tables at once. Close one first.")
        self._require_space(person)
        name = names.tidied(name.strip() or "Home game", "A table's name", names.LONGEST_TABLE_NAME)
        state = TableState(
            new_token(), "home", name, person, min(size, most), Settings().changed(settings),
            plan, plan.games[0], paused=True,
        )  # fmt: skip
        self.store.commit(self._opened(state, player))
        return state.id

    def enter(self, visitor: Visitor, table_id: str, claim: str | None = None) -> OpenTable:
        state = self.state_for(visitor.person, table_id)
        table = self.open_tables.get(table_id) or OpenTable(
            table_json(state), self.store, self.world
        )
        watchers = {person for person in table.present if not state.is_player(person)}
        watching = not claim and not state.is_player(visitor.person)
        if watching and len(watchers - {visitor.person}) >= MOST_WATCHING:
            raise RefusedError(f"This table already has {MOST_WATCHING} watchers.")
        if claim:
            table.move_seat(visitor.person, claim)
        pages = [other for other in table.visitors if other.person == visitor.person]
        if len(pages) >= MOST_PAGES_EACH:
            # The oldest gives way, as it is often a sleeping phone's dead connection.
            why = f"You have this table open more than {MOST_PAGES_EACH} times. Reload to use this."
            table.show_out(pages[0], why)
        self.open_tables[table_id] = table
        table.arrive(visitor)
        return table

    def exit(self, visitor: Visitor, table: OpenTable) -> None:
        if visitor in table.visitors:
            table.depart(visitor)
            if not table.visitors:
                del self.open_tables[table.table.state.id]

    def is_expected(self, person: str, table_id: str) -> bool:
        """Whether this is a player at one of the owner's tables, whom no crowd may keep out."""
        state = self.state_for(person, table_id)
        return state.is_player(person) and self._is_owner(state.maker)

    def _opened(self, state: TableState, player: str) -> Change:
        require_playable(state.settings, state.evening)
        table = Table(state, self.world)
        table.seating.sit(state.maker, player, 0)
        table.carry_on()
        return pending_change(table, set())

    def _is_owner(self, person: str) -> bool:
        token = self.store.known_fact("owner")
        return token is not None and digest(token) == person

    def _require_space(self, person: str) -> None:
        if not self._is_owner(person) and self.store.count_open_tables() >= MOST_TABLES:
            raise RefusedError(f"This room is full, at {MOST_TABLES:,} tables.")
