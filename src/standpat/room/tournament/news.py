"""What pages are told about a tournament. None of it comes from a hand, so no card can."""

from collections.abc import Collection

from standpat.room.tournament import deals, level_clock
from standpat.room.tournament.director import Director
from standpat.room.tournament.handlers import can_skip
from standpat.room.tournament.messages import (
    DealView,
    LevelClock,
    Plan,
    SharedTournament,
    Standing,
    YourEntry,
)
from standpat.room.tournament.standings import prize_points, results
from standpat.room.tournament.state import Entry, TournamentState
from standpat.room.tournament.wording import level_view, status


class TournamentNews:
    """Worked out once for all pages, as of ``now``."""

    def __init__(self, director: Director, present: Collection[str], now: float) -> None:
        self._director, self._present = director, present
        self._state = state = director.state
        self._elapsed = now - director.as_of
        self.seats = director.seating.seats()
        self._results = {result.entry.id: result for result in results(state)}
        order = sorted(state.still_in, key=lambda entry: -self._stack(entry))
        order += [result.entry for result in self._results.values()]
        self._standings = {entry.id: self._standing(entry) for entry in order}
        self.standings = list(self._standings.values())
        self._stacks = [line["stack"] for line in self.standings]
        left, said = len(state.still_in), status(state)
        self.shared: SharedTournament = {
            "id": state.id,
            "kind": state.kind,
            "name": state.name,
            "stage": state.stage,
            "paused": state.paused,
            "clock": self._clock(),
            "players": len(state.entries),
            "entries": state.times_entered,
            "left": left,
            "average": state.times_entered * state.structure.stack // left if left else 0,
            "prizes": prize_points(state),
            "tables": [director.seating.number_of(table) for table in director.seating.in_use],
            "entry_open": state.is_entry_open,
            "hand_for_hand": state.hand_for_hand,
            "skipping": state.skipping,
            "last_call_ms": None if state.last_call is None else self._ms("last_call"),
            "deal": self._deal(),
            "ended_by_deal": state.ended_by_deal,
            "status": said.text,
            "status_id": said.id,
        }

    @property
    def gist(self) -> object:
        """All but the time left of the level, which pages count down for themselves."""
        return {**self.shared, "clock": {**self.shared["clock"], "ms": None}}, self.standings

    def about(self, person: str) -> YourEntry:
        state = self._state
        entry = state.entry_for(person)
        line = self._standings[entry.id] if entry else None
        still_in = entry is not None and entry.out is None
        rank = None
        if line and still_in and line["table"]:
            rank = 1 + self._stacks.index(line["stack"])
        return {
            "name": entry.name if entry else "",
            "host": person in state.hosts,
            "entered": entry is not None,
            "still_in": still_in,
            "table": line["table"] if line else None,
            "rank": rank,
            "place": line["place"] if line else None,
            "shared": line["shared"] if line else False,
            "points": line["points"] if line else 0,
            "can_enter": state.can_enter(person),
            "can_skip": can_skip(state, person),
            "can_propose": not deals.why_not(state, entry, len(self.shared["tables"])),
        }

    def _stack(self, entry: Entry) -> int:
        if seat := self.seats.get(entry.id):
            return seat[1].stack
        return 0 if entry.out else self._state.structure.stack

    def _standing(self, entry: Entry) -> Standing:
        seat = None if entry.out else self.seats.get(entry.id)
        result = self._results.get(entry.id)
        return {
            "name": entry.name,
            "computer": entry.person is None,
            "stack": self._stack(entry),
            "table": self._director.seating.number_of(seat[0]) if seat else None,
            "entries": entry.times,
            "place": result.place if result else None,
            "shared": result is not None and result.sharing > 1,
            "points": result.points if result else 0,
            "absent": seat is not None and seat[1].sitting_out,
            "connected": entry.person is None or entry.person in self._present,
        }

    def _ms(self, countdown: level_clock.Countdown) -> int:
        left = level_clock.seconds_left(self._state, countdown)
        return round(1000 * max(left - self._elapsed * (self._director.counting == countdown), 0))

    def _clock(self) -> LevelClock:
        state = self._state
        on_break, by_time = state.break_left > 0, state.structure.by == "time"
        return {
            "level": level_view(state, state.level),
            "next": level_view(state, state.level + 1),
            "on_break": on_break,
            "ms": self._ms("break") if on_break else self._ms("level") if by_time else None,
            "hands": None if by_time else level_clock.hands_left(state),
            "running": self._director.counting in ("level", "break"),
        }

    def _deal(self) -> DealView | None:
        state = self._state
        if (deal := state.deal) is None:
            return None
        entries = [state.entry(entry_id) for entry_id in deal.points]
        return {
            "method": deal.method,
            "proposer": state.entry(deal.proposer).name,
            "shares": [
                {
                    "name": entry.name,
                    "stack": self._stack(entry),
                    "points": deal.points[entry.id],
                    "accepted": entry.id in deal.accepted,
                }
                for entry in sorted(entries, key=self._stack, reverse=True)
            ],
            "ms": self._ms("deal"),
        }


def plan_of(state: TournamentState) -> Plan:
    return {
        "structure": state.structure.model_dump(),
        "levels": [level_view(state, index) for index in range(len(state.structure.levels))],
        "evening": vars(state.evening),
        "most_players": state.most_players,
        "table_size": state.table_size,
        "computers": state.computers,
        "games": [definition.facts for definition in state.house_games.values()],
    }
