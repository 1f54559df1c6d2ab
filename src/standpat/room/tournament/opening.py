"""Making tournaments, and finding a person's."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from standpat.core.errors import InputError
from standpat.poker.stakes import Limit
from standpat.room import names
from standpat.room.commands import Close
from standpat.room.definitions import Files, GameFile, Mix, mix_of
from standpat.room.errors import NoSuchTableError, RefusedError
from standpat.room.running_table import pending_change
from standpat.room.settings import SomeOptions, Strict, TableOptions
from standpat.room.store import read_table, read_tournament, sound, tournament_json
from standpat.room.tokens import new_token
from standpat.room.tournament import entering, requirements
from standpat.room.tournament.commands import SomeStructure
from standpat.room.tournament.director import Director
from standpat.room.tournament.open_tournament import REMOVED, OpenTournament
from standpat.room.tournament.state import TournamentState
from standpat.room.tournament.structure import read_structure
from standpat.room.tournament.suggesting import sit_and_go, suggested
from standpat.room.writing import TournamentChange, is_played

if TYPE_CHECKING:
    from standpat.room.room import Room

MOST_HOSTED = 10  # Unfinished, at once.
MOST_SIT_AND_GOS = 20
USUAL_SIT_AND_GO = 6
_OPEN_LISTED, _OVER_LISTED = 40, 15
_UNFINISHED = "stage IN ('entering', 'playing')"


class TournamentWish(Strict):
    """``POST api/tournament``."""

    name: str = ""
    player: str | None  # The host's name, or null if they only direct.
    players: int  # At most.
    table_size: int | None = None  # By default as many as the games seat, up to eight.
    computers: int = 0  # They fill the field at the start, up to this many.
    evening: SomeOptions = Field(default_factory=dict)
    structure: SomeStructure = Field(default_factory=dict)  # Changes to the one suggested.
    minutes: Annotated[int, Field(ge=10, le=720)] = 120  # What it is suggested for.
    definitions: Files = Field(default_factory=list)


class Tournaments:
    def __init__(self, room: "Room") -> None:
        self._room, self._store = room, room.store

    def of(self, person: str) -> list[TournamentState]:
        """Those that the person made or entered: the unfinished, and then the latest to end."""
        theirs = "table_key IN (SELECT table_key FROM regulars WHERE person = ?1)"
        found = self._read(
            f"{theirs} AND {_UNFINISHED} ORDER BY maker != ?1, table_key DESC", person, _OPEN_LISTED
        )
        # Listed apart, so that an afternoon of sit-and-gos does not push out the home games.
        for ended in (f"NOT solo AND NOT {_UNFINISHED}", "solo AND stage = 'finished'"):
            latest = f"{theirs} AND {ended} ORDER BY used DESC, table_key DESC"
            found += self._read(latest, person, _OVER_LISTED)
        return [state for state in found if state.is_player(person)]

    def state_for(self, person: str, tournament_id: str) -> TournamentState:
        """Whoever may see its first table may see it."""
        if self._room.state_for_ledger(person, tournament_id).tournament != tournament_id:
            raise NoSuchTableError
        if running := self._room.open_tournaments.get(tournament_id):
            state = running.state
        else:
            state = read_tournament(self._store.tournament_json(tournament_id) or "")
        if state.is_removed(person):
            raise RefusedError(REMOVED)
        return state

    def stack_of(self, person: str, state: TournamentState) -> int | None:
        """As of their last finished hand. None unless they are still playing."""
        entry = state.entry_for(person)
        if state.stage != "playing" or entry is None or entry.out:
            return None
        rows = self._store.rows(
            "SELECT json_extract(value, '$.stack') FROM usage JOIN tables ON tables.key = table_key"
            " JOIN json_each(state, '$.members')"
            " WHERE tournament = (SELECT key FROM tables WHERE id = ?)"
            " AND json_extract(value, '$.entry') = ?",
            state.id,
            entry.id,
        )
        return int(rows[0][0]) if rows else None

    def new_home(self, person: str, wish: TournamentWish, sent: Sequence[GameFile] = ()) -> str:
        """With no games named, it deals those that are ``sent``."""
        evening = TableOptions().changed(wish.evening)
        defined = [] if "games" in wish.evening else [file.game.id for file in sent]
        mix = mix_of(defined or evening.games, sent)
        games = requirements.poker_games(mix.games)
        seats = requirements.table_size(games, wish.players, wish.table_size)
        requirements.require_field(wish.players, wish.computers, seats)
        requirements.require_options(evening)
        by, limit, stack = map(wish.structure.get, ("by", "limit", "stack"))
        usual = suggested(
            games,
            wish.players,
            wish.minutes,
            by="hands" if by == "hands" else "time",
            limit=limit if limit in ("pot", "no") else "fixed",
            stack=stack if isinstance(stack, int) and "levels" not in wish.structure else None,
        ).model_dump()
        if "levels" in wish.structure:  # Late entry was suggested for other levels.
            usual["late_levels"] = 0
        structure = read_structure(usual | wish.structure, wish.players)
        if self._unfinished(person, solo=False) >= MOST_HOSTED:
            raise RefusedError(f"You can host {MOST_HOSTED} tournaments at once. End one first.")
        name = wish.name.strip() or "Tournament"
        name = names.tidied(name, "A tournament's name", names.LONGEST_TABLE_NAME)
        state = TournamentState(
            new_token(), "home", name, person, wish.players, seats, wish.computers,
            evening.changed({"games": mix.ids, "computers": 0}), structure, mix.house_games,
        )  # fmt: skip

        def seat_host(director: Director) -> None:
            if wish.player is not None:
                entering.enter(director, person, wish.player)

        return self._make(state, mix, seat_host)

    def new_sit_and_go(
        self,
        person: str,
        games: Sequence[str],
        players: int | None,
        level: str,
        limit: Limit = "fixed",
        *,
        fresh: bool = False,
        sent: Sequence[GameFile] = (),
    ) -> str:
        """The person's unfinished one for these games, or a new one, which ``fresh`` insists on."""
        names_sent = list(games) or [file.game.id for file in sent]
        evening = TableOptions().changed(
            {"games": names_sent, "level": level, "clock": 0, "time_bank": 0}
        )
        saved = [each for each in self.of(person) if each.kind == "solo" and not each.is_over]
        held = {id: game for each in saved for id, game in each.house_games.items()}
        mix = mix_of(evening.games, sent, held)
        old = next((each for each in saved if each.evening.games == mix.ids), None)
        if old and not fresh:
            return old.id
        variants = requirements.poker_games(mix.games)
        most = min(game.most for game in variants)
        players = min(USUAL_SIT_AND_GO, most) if players is None else players
        if not 2 <= players <= most:
            raise InputError(f"This sit-and-go can have 2 to {most} players.")
        evening, structure = (
            evening.changed({"games": mix.ids}),
            sit_and_go(variants, players, limit),
        )
        same = old and (old.most_players, old.evening, old.structure) == (
            players,
            evening,
            structure,
        )
        if old and same and not is_played(read_table(self._store.table_json(old.id) or "")):
            return old.id  # A double click.
        if not old and self._unfinished(person, solo=True) >= MOST_SIT_AND_GOS:
            raise RefusedError(f"You have {MOST_SIT_AND_GOS} sit-and-gos going. Finish one first.")
        name = f"{variants[0].title if len(set(mix.ids)) == 1 else 'Mixed'} sit-and-go"
        state = TournamentState(
            new_token(), "solo", name, person, players, players, players - 1, evening, structure,
            mix.house_games,
        )  # fmt: skip

        def begin(director: Director) -> None:
            director.enrol("You", person)
            director.start()

        self._make(state, mix, begin)
        if old:
            running = self._room.open_tournaments.get(old.id)
            running = running or OpenTournament(old.id, self._store, self._room.world)
            running.obey(person, Close(type="close", id=state.id[:40]))
        return state.id

    def _make(self, state: TournamentState, mix: Mix, begin: Callable[[Director], None]) -> str:
        world = self._room.world
        director = Director(state, [], world, world.now())
        director.new_table().files = mix.files
        begin(director)
        director.settle()
        self._room.prepare_for(state.maker, replacing=False)
        self._store.commit(
            *map(pending_change, director.seating.tables),
            TournamentChange(state, tournament_json(state), [state.maker]),
        )
        return state.id

    def _unfinished(self, person: str, *, solo: bool) -> int:
        query = "SELECT count(*) FROM usage JOIN tournaments USING (table_key)"
        rows = self._store.rows(
            f"{query} WHERE maker = ? AND solo = ? AND {_UNFINISHED}", person, solo
        )
        return int(rows[0][0])

    def _read(self, which: str, person: str, most: int) -> list[TournamentState]:
        query = "SELECT table_key, state FROM tournaments JOIN usage USING (table_key)"
        rows = self._store.rows(f"{query} WHERE {which} LIMIT ?2", person, most)
        return [state for row in rows if (state := sound(read_tournament, *row))]
