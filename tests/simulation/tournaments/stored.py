"""A tournament as the database has it, read without the room's own types."""

from typing import Any, NamedTuple

from pydantic_core import from_json

_MOST_BET = 10**9


class Hand(NamedTuple):
    """``nets`` is by name, and None until the hand has ended."""

    table: str
    saved: dict[str, Any]
    nets: dict[str, int] | None = None

    @property
    def number(self) -> int:
        return int(self.saved["number"])

    @property
    def stacks(self) -> dict[str, int]:
        return {entrant["name"]: entrant["stack"] for entrant in self.saved["entrants"]}


class Stored:
    """``read`` catches up with the database. Hands are by number."""

    def __init__(self, tournament_id: str) -> None:
        self.id = tournament_id
        self.state: Any = None
        self.tables: dict[str, Any] = {}
        self.in_play: dict[int, Hand] = {}
        self.finished: dict[int, Hand] = {}
        self._texts: dict[str, str] = {}
        self._last_hand = 0

    def read(self, db: Any) -> list[Hand]:
        """Returns the hands that have ended since the last time, in order."""
        query = "SELECT t.state FROM tournaments AS t JOIN tables ON key = table_key WHERE id = ?"
        (state,) = db.execute(query, (self.id,)).fetchone()
        self.state = from_json(state)
        for table_id, text in db.execute("SELECT id, state FROM tables"):
            if self._texts.get(table_id) != text:
                self._texts[table_id], table = text, from_json(text)
                if table["tournament"] == self.id:
                    self.tables[table_id] = table
        ended = [self._ended(db, *row) for row in self._new_hands(db)]
        self.in_play = {
            saved["number"]: Hand(table_id, saved)
            for table_id, table in self.tables.items()
            if (saved := table["hand"]) and saved["number"] not in self.finished
        }
        return ended

    def _new_hands(self, db: Any) -> list[tuple[int, str, str]]:
        query = (
            "SELECT hands.id, key, tables.id, hand FROM hands JOIN tables ON key = table_key"
            " WHERE hands.id > ? ORDER BY hands.id"
        )
        rows = db.execute(query, (self._last_hand,)).fetchall()
        self._last_hand = rows[-1][0] if rows else self._last_hand
        return [row[1:] for row in rows if row[2] in self.tables]

    def _ended(self, db: Any, key: int, table_id: str, text: str) -> Hand:
        saved = from_json(text)
        number = saved["number"]
        assert number not in self.finished, f"two hands are numbered {number}"
        names = {entrant["member"]: entrant["name"] for entrant in saved["entrants"]}
        nets = dict.fromkeys(names.values(), 0)
        query = "SELECT source, target, amount FROM transfers WHERE table_key = ? AND hand = ?"
        for source, target, amount in db.execute(query, (key, number)):
            nets[names[max(source, target)]] += amount if target >= 0 else -amount
        self.finished[number] = Hand(table_id, saved, nets)
        return self.finished[number]

    def seats(self) -> list[tuple[str, Any]]:
        """Each member who has a seat, or one from the next hand, with their table's id."""
        return [
            (table_id, member)
            for table_id, table in self.tables.items()
            for member in table["members"]
            if member["entry"] is not None
        ]

    def still_in(self) -> list[str]:
        return [entry["name"] for entry in self.state["entries"] if entry["out"] is None]

    def chips_held(self) -> int:
        """A table's account 0 is not a player's: it has what movers took away with them."""
        members = (member for table in self.tables.values() for member in table["members"])
        return sum(member["stack"] for member in members if member["id"])

    def level(self, index: int) -> dict[str, int]:
        """Past the last level the amounts double, up to a limit."""
        levels = self.state["structure"]["levels"]
        if index < len(levels):
            return dict(levels[index])
        factor = 2 ** (index + 1 - len(levels))
        doubled = {name: min(amount * factor, _MOST_BET) for name, amount in levels[-1].items()}
        return doubled | {"length": levels[-1]["length"], "break_after": 0}

    def seconds_to(self, index: int) -> int:
        """From the start to the beginning of a level, with the breaks."""
        timed = self.state["structure"]["by"] == "time"
        levels = map(self.level, range(index))
        return 60 * sum(timed * level["length"] + level["break_after"] for level in levels)

    def clock(self) -> float:
        """The seconds that the level clock has run. With levels by hands, it times only breaks."""
        state = self.state
        played = state["played"] if state["structure"]["by"] == "time" else 0
        return float(self.seconds_to(state["level"]) - state["break_left"] + played)
