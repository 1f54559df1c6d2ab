"""Ten tournaments of 48 on loopback against a real server, which is then killed 12 times."""

import asyncio
import random
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from bench import Figures
from bench.crowd import SEATS, Players
from bench.room import all_open, kill, measure
from standpat.games.catalog import GAMES
from standpat.poker.variant import Variant
from standpat.room.audit import audit
from standpat.room.store import Store
from tests.simulation.auditor import lost_actions
from tests.simulation.tournaments.stored import Stored
from tests.support.client import Person
from tests.support.server import RunningRoom, running_room
from tests.support.tournament import level

TOURNAMENTS, PLAYERS, KILLS = 10, 48, 12
_LIFE = (0.5, 5.0)  # Seconds from the last page's opening to the server's death.
# So short that players go out, and are moved, from the first hand on.
_STACK = 80
_STRUCTURE = {"stack": _STACK, "by": "time", "levels": [level(bet, 1) for bet in range(10, 60, 2)]}


class Field(Players):
    """A tournament's players. Those who are out go on watching."""

    def __init__(self, url: str, games: list[str], chance: random.Random) -> None:
        people = [Person(url) for _ in range(PLAYERS)]
        wish = {"player": "Player 0", "players": PLAYERS, "table_size": SEATS}
        wish |= {"evening": {"games": games, "clock": 600}, "structure": _STRUCTURE}
        super().__init__(people, people[0].api("tournament", **wish)["id"], chance)
        with people[0].visit(self.table) as host:
            for number, person in enumerate(people[1:], start=1):
                with person.visit(self.table) as page:
                    page.send("enter", name=f"Player {number}")
            host.send("start")
        self.stored = Stored(self.table)
        self.chips = Counter({f"Player {number}": _STACK for number in range(PLAYERS)})
        self.shown_other_chips = 0
        self.clock_gains: list[float] = []  # Seconds, over each kill.
        self._clock_at_kill: float | None = None

    def note_clock(self) -> None:
        now = time.perf_counter()
        latest = (client.news[-1] for client in self.clients)
        self._clock_at_kill = max(self._reading(news) + now - came for came, news in latest)

    def check_reopening(self) -> None:
        """By the first message that the new server sent."""
        _, news = min((client.news[0] for client in self.clients), key=lambda heard: heard[0])
        shown = Counter({line["name"]: line["stack"] for line in news["standings"]})
        self.shown_other_chips += sum(shown[name] != self.chips[name] for name in self.chips)
        if self._clock_at_kill is not None:
            self.clock_gains.append(self._reading(news) - self._clock_at_kill)

    def _reading(self, news: Any) -> float:
        """The seconds that the level clock has run."""
        clock = news["tournament"]["clock"]
        return float(self.stored.seconds_to(clock["level"]["number"]) - clock["ms"] / 1000)


def run() -> Figures:
    chance = random.Random(1)
    games = [key for key, game in GAMES.items() if game.featured and isinstance(game, Variant)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with running_room(folder) as room:
            mixes = [chance.sample(games, len(games)) for _ in range(TOURNAMENTS)]
            fields = [Field(room.url, mix, chance) for mix in mixes]
            figures = asyncio.run(measure(room, fields))
        counts = _check_seats(folder, fields)
        figures["players_out_while_timed"] = sum(PLAYERS - len(+field.chips) for field in fields)
        before = sum(len(field.acknowledged) for field in fields)
        for _ in range(KILLS):
            with running_room(folder) as room:
                asyncio.run(_play_until_killed(room, fields, chance.uniform(*_LIFE)))
                counts["kills"] += room.process.returncode != 0
            counts.update(_check_seats(folder, fields))
        gains = [gain for field in fields for gain in field.clock_gains]
        return {
            **figures,
            **counts,
            "actions_among_kills": sum(len(field.acknowledged) for field in fields) - before,
            "shown_other_chips": sum(field.shown_other_chips for field in fields),
            "level_clock_most_run_on_ms": round(1000 * max([*gains, 0])),
            "level_clock_most_set_back_ms": round(-1000 * min([*gains, 0])),
            **_audit(folder, fields),
        }


async def _play_until_killed(room: RunningRoom, fields: list[Field], life: float) -> None:
    tasks = [asyncio.create_task(field.play(room.url)) for field in fields]
    await all_open(fields, tasks)
    for field in fields:
        field.check_reopening()
    await asyncio.sleep(life)
    for field in fields:
        field.note_clock()
    await kill(room, tasks)


def _check_seats(folder: Path, fields: list[Field]) -> Counter[str]:
    """Each player's chips are worked out from the stored hands."""
    faults: Counter[str] = Counter(players_without_one_seat=0, players_with_other_chips=0)
    with closing(Store.for_reading(folder)) as store:
        for field in fields:
            for hand in field.stored.read(store.db):
                field.chips.update(hand.nets)
            seats = [member for _, member in field.stored.seats()]
            for name, chips in (+field.chips).items():
                stacks = [member["stack"] for member in seats if member["name"] == name]
                faults["players_without_one_seat"] += len(stacks) != 1
                faults["players_with_other_chips"] += sum(stacks) != chips
    return faults


def _audit(folder: Path, fields: list[Field]) -> Figures:
    with closing(Store.open(folder)) as store:
        report = audit(store)
    lost = moves = 0
    for field in fields:
        hands = field.stored.finished | field.stored.in_play
        lost += len(lost_actions({n: hand.saved for n, hand in hands.items()}, field.acknowledged))
        moves += len({(name, h.table) for h in hands.values() for name in h.stacks}) - PLAYERS
    return {
        "moves_between_tables": moves,
        "refused_actions": sum(len(field.refusals) for field in fields),
        "lost_actions": lost,
        "audited_hands": report.hands,
        "audit_faults": len(report.faults),
    }
