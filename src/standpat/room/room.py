"""The card room: opening tables, finding them, and who its owner is."""

import random
import secrets
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from standpat.core.dealer import Dealer
from standpat.room import opening, usage
from standpat.room.admission import Admission
from standpat.room.definitions import GameFile, mix_of
from standpat.room.errors import NoSuchTableError, RefusedError, RemovedError, UninvitedError
from standpat.room.open_table import OpenTable
from standpat.room.quota import Quota
from standpat.room.state import TableState
from standpat.room.store import Store, read_table, table_json
from standpat.room.table import Table, World
from standpat.room.tokens import digest, new_token
from standpat.room.tournament.open_tournament import OpenTournament
from standpat.room.tournament.opening import Tournaments
from standpat.room.visitor import Visitor
from standpat.room.writing import Change, is_played

MOST_HOSTED_BY_A_GUEST = 10
MOST_HOSTED_BY_THE_OWNER = 200
MOST_SOLO_HOUSE_GAMES = 10  # A person's. The oldest gives way to another.
MOST_WATCHING = 30
MOST_PAGES_EACH = 5
MOST_FURTHER_TABLES = 200  # Of guests' open tournaments together, beyond the first of each.
MOST_JOINED_LISTED = 30
MOST_CLOSED_LISTED = 10
_SAME_WISH_FOR = 10  # Seconds in which asking again for a fresh table is one double click.
_TABLES_AT_ONCE = 20

REAL_WORLD = World(time.monotonic, time.time, Dealer, random.SystemRandom())

OpenGame = OpenTable | OpenTournament


class Room:
    """A table is in memory only while someone has it open, so starting up reads none."""

    def __init__(self, store: Store, world: World = REAL_WORLD) -> None:
        self.store, self.world = store, world
        self.open_tables: dict[str, OpenTable] = {}
        self.open_tournaments: dict[str, OpenTournament] = {}
        self.tournaments = Tournaments(self)
        self.id = store.fact("id", secrets.token_hex(4))
        self.owner_key = store.fact("owner key", new_token())
        self.admission = Admission(store)
        self.quota = Quota(store, self.admission)
        store.date, store.check = world.date, self.quota.require_change
        self._made_fresh: dict[str, float] = {}  # When, by table.
        self._owners_open: list[OpenGame] = []

    def is_owner(self, person: str) -> bool:
        return person in self.admission.owners

    def is_friend(self, person: str) -> bool:
        """Whether this is a player at one of the owner's tables that someone has open."""
        return any(game.state.is_player(person) for game in self._owners_open)

    def require_owner_key(self, key: str) -> None:
        if not secrets.compare_digest(digest(key), digest(self.owner_key)):
            raise RefusedError("That is not this room's owner link.")

    def sign_in(self, key: str, token: str, *, has_hands: bool) -> str:
        """The token for a browser that has shown the owner's key.

        The first such browser becomes the owner, and later ones share its identity, unless they
        have tables or hands of their own, which they would lose. Those are owners beside it.
        """
        self.require_owner_key(key)
        owner = self.store.fact("owner", token)
        if not has_hands and not self.store.is_regular(digest(token)):
            token = owner
        self.admission.add_owner(digest(token))
        self.quota.recount()
        self._owners_open = [game for game in self._open_games() if self.is_owner(game.state.maker)]
        return token

    def tables_of(self, person: str) -> list[TableState]:
        tables = []
        for state in self.store.open_tables_of(person, MOST_JOINED_LISTED):
            member = state.member_for(person)
            if person in state.hosts or (member and not member.removed):
                tables.append(state)
        return tables

    def past_tables_of(self, person: str) -> list[tuple[TableState, int | None]]:
        """Home games that the person was removed from, and closed ones with when they closed."""
        past: list[tuple[TableState, int | None]] = [
            (state, None)
            for state in self.store.open_tables_of(person, MOST_JOINED_LISTED)
            if (member := state.member_for(person)) and member.removed
        ]
        return past + self.store.closed_games_of(person, MOST_CLOSED_LISTED)

    def state_for(self, person: str, table_id: str) -> TableState:
        state = self.state_for_ledger(person, table_id)
        if state.is_removed(person):
            raise RemovedError
        return state

    def state_for_ledger(self, person: str, table_id: str) -> TableState:
        """A home game is open to whoever has its link, and a solo table to its player alone."""
        if table_id in self.open_tables:
            state = self.open_tables[table_id].table.state
        elif json := self.store.table_json(table_id):
            state = read_table(json)
        else:
            raise NoSuchTableError
        if state.kind == "solo" and person not in state.hosts:
            raise NoSuchTableError
        if not self._admits_to(person, state.maker):
            raise UninvitedError
        return state

    def solo_table(self, person: str, game: str) -> TableState | None:
        return next((t for t in self.tables_of(person) if (t.kind, t.game) == ("solo", game)), None)

    def new_solo(
        self,
        person: str,
        game: str,
        opponents: int | None,
        level: str,
        settings: Mapping[str, Any],
        *,
        once: bool = False,
        sent: Sequence[GameFile] = (),
    ) -> str:
        """A table against computers, in place of the person's last one for that game.

        With ``once``, the same wish a moment later gets the same table, if it is still unplayed.
        """
        mix = mix_of([game], sent)
        state = opening.solo_state(person, mix, opponents, level, settings)
        old = self.solo_table(person, state.game)
        if old is None and state.house_games:
            others = [t for t in self.tables_of(person) if t.kind == "solo" and t.house_games]
            old = others[-1] if len(others) >= MOST_SOLO_HOUSE_GAMES else None
        now = self.world.now()
        self._made_fresh = {
            t: at for t, at in self._made_fresh.items() if now < at + _SAME_WISH_FOR
        }
        wish = (state.size, state.settings, state.evening)
        same = old and (old.size, old.settings, old.evening) == wish
        if once and old and same and old.id in self._made_fresh and not is_played(old):
            return old.id
        self.prepare_for(person, replacing=old is not None)
        opened = opening.first_change(state, "You", mix.files, self.world)
        if old is None:
            self.store.commit(opened)
        else:
            old = replace(old, closing=True, closed=True, hand=None)
            self.store.commit(Change(old, table_json(old)), opened)
            if old.id in self.open_tables:
                self.open_tables[old.id].close()
        if once:
            self._made_fresh[state.id] = now
        return state.id

    def new_home(
        self,
        person: str,
        name: str,
        player: str,
        size: int | None,
        settings: Mapping[str, Any],
        evening: Mapping[str, Any],
        sent: Sequence[GameFile] = (),
    ) -> str:
        """With no games named, it deals those that are ``sent``."""
        state, files = opening.home_state(person, name, size, settings, evening, sent)
        allowed = MOST_HOSTED_BY_THE_OWNER if self.is_owner(person) else MOST_HOSTED_BY_A_GUEST
        if sum(t.kind == "home" and person in t.hosts for t in self.tables_of(person)) >= allowed:
            raise RefusedError(f"You can host {allowed} tables at once. Close one first.")
        opened = opening.first_change(state, player, files, self.world)
        self.prepare_for(person, replacing=False)
        self.store.commit(opened)
        return state.id

    def enter(self, visitor: Visitor, table_id: str, claim: str | None = None) -> OpenGame:
        """Any of a tournament's tables leads to the tournament, which picks the table to show."""
        person = visitor.person
        game = self._game_for(person, table_id)
        state = game.state
        watchers = {other for other in game.present if not state.is_player(other)}
        watching = not claim and not state.is_player(person)
        most = MOST_WATCHING + (game.places_left if isinstance(game, OpenTournament) else 0)
        if watching and len(watchers - {person}) >= most and not self.is_owner(person):
            raise RefusedError(f"This table already has {MOST_WATCHING} watchers.")
        if claim:
            game.move_seat(person, claim)
        pages = [other for other in game.visitors if other.person == person]
        if len(pages) >= MOST_PAGES_EACH:
            # The oldest gives way, as it is often a sleeping phone's dead connection.
            why = f"You have this table open more than {MOST_PAGES_EACH} times. Reload to use this."
            game.show_out(pages[0], why)
        if isinstance(game, OpenTournament):
            self.open_tournaments[state.id] = game
        else:
            self.open_tables[state.id] = game
        if self.is_owner(state.maker) and game not in self._owners_open:
            self._owners_open.append(game)
        if state.kind == "home" and self.admission.is_invited(state.maker):
            self.admission.invite_watcher(person)
        game.arrive(visitor)
        return game

    def exit(self, visitor: Visitor, game: OpenGame) -> None:
        if visitor in game.visitors:
            game.depart(visitor)
            if not game.visitors:
                self._put_away(game)

    def running_table(self, person: str, table_id: str) -> Table:
        """One that someone has open, and that this person may see."""
        state = self.state_for(person, table_id)
        if tournament := self.open_tournaments.get(state.tournament or ""):
            return tournament.tables[tournament.state.tables.index(table_id)].table
        if table_id not in self.open_tables:
            raise RefusedError("Open the table first.")
        return self.open_tables[table_id].table

    def is_expected(self, person: str, table_id: str) -> bool:
        """Whether this is a player at one of the owner's tables, whom no crowd may keep out."""
        table = self.state_for(person, table_id)
        state = self.tournaments.state_for(person, table.tournament) if table.tournament else table
        return self.is_owner(person) or (state.is_player(person) and self.is_owner(state.maker))

    def set_invitation_only(self, only: bool) -> None:
        self.admission.set_invitation_only(only)
        for game in self._open_games():
            strangers = [
                v for v in game.visitors if not self._admits_to(v.person, game.state.maker)
            ]
            self._show_out(game, strangers, str(UninvitedError()))

    def clear_some(self, person: str | None) -> bool:
        """Discard a few of one guest's tables, or with None any guest's. False if none is left."""
        return self._discard(usage.removable(self.store.db, person, _TABLES_AT_ONCE))

    def expire_some(self) -> bool:
        """Discard a few of the guests' tables that were never played. False if none is due."""
        most = _TABLES_AT_ONCE + len(self._open_games())
        due = usage.expired(self.store.db, self.world.date(), most)
        return self._discard(self._unattended(due)[:_TABLES_AT_ONCE])

    def make_way(self, copied: int = 0) -> bool:
        """Discard the guests' table that will be least missed. False if all are still wanted.

        ``copied`` is the id of the last hand that the archive has.
        """
        return self._discard(self._expendable(copied)[:1])

    def can_make_way(self) -> bool:
        """Whether a table could give way, once the archive had its hands."""
        return bool(self._expendable(sys.maxsize))

    def _expendable(self, copied: int) -> list[str]:
        most = 1 + len(self._open_games())
        return self._unattended(usage.expendable(self.store.db, self.world.date(), copied, most))

    def _unattended(self, table_ids: Sequence[str]) -> list[str]:
        return [table_id for table_id in table_ids if not self._open_game(table_id)]

    def _discard(self, table_ids: Sequence[str]) -> bool:
        if not table_ids:
            return False
        usage.discard(self.store.db, table_ids)
        for game in filter(None, map(self._open_game, table_ids)):
            self._show_out(game, list(game.visitors), "The room's owner has removed this table.")
        self.quota.recount()
        return True

    def _open_game(self, game_id: str) -> OpenGame | None:
        return self.open_tables.get(game_id) or self.open_tournaments.get(game_id)

    def _open_games(self) -> list[OpenGame]:
        return [*self.open_tables.values(), *self.open_tournaments.values()]

    def _game_for(self, person: str, table_id: str) -> OpenGame:
        table = self.state_for(person, table_id)
        if table.tournament is None:
            known = self.open_tables.get(table_id)
            return known or OpenTable(table_json(table), self.store, self.world)
        state = self.tournaments.state_for(person, table.tournament)
        if running := self.open_tournaments.get(state.id):
            return running
        if not self.is_owner(person) and not self.is_owner(state.maker) and state.further_tables:
            states = [each.state for each in self.open_tournaments.values()] + [state]
            guests = (each.further_tables for each in states if not self.is_owner(each.maker))
            if sum(guests) > MOST_FURTHER_TABLES:
                raise RefusedError(
                    "Guests are playing too many large tournaments. Try again later."
                )
        return OpenTournament(state.id, self.store, self.world)

    def _show_out(self, game: OpenGame, visitors: Sequence[Visitor], why: str) -> None:
        for visitor in visitors:
            game.show_out(visitor, why)
        if not game.visitors:
            self._put_away(game)

    def _put_away(self, game: OpenGame) -> None:
        self.open_tables.pop(game.state.id, None)
        self.open_tournaments.pop(game.state.id, None)
        if game in self._owners_open:
            self._owners_open.remove(game)
        game.wake()  # Its drivers then end.

    def _admits_to(self, person: str, maker: str) -> bool:
        """The link of a table is an invitation if its maker had one."""
        return self.admission.admits(person) or self.admission.is_invited(maker)

    def prepare_for(self, person: str, *, replacing: bool) -> None:
        """Refuse a guest's new table, or find it a place. One that replaces another has one."""
        if self.is_owner(person):
            return
        if not self.admission.admits(person):
            raise UninvitedError
        quota = self.quota
        quota.recount()
        if quota.held.tables >= quota.most_tables:
            self.make_way()
        if not replacing:
            quota.require_table(person)
        quota.require_bytes(person)
        if self.admission.is_invited(person):
            self.admission.invite(person)  # A watcher's invitation was only in memory.
