"""A student who asks for every hint and review, alone and then in a room busy with ``strong``."""

import asyncio
import os
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import product
from threading import Event
from unittest import mock

from bench import Figures
from bench.crowd import Crowd
from bench.room import TABLES, measure
from standpat.coach.worker import warm
from standpat.poker.steps import Bet
from standpat.solver.trained import trained_games
from standpat.workers.pool import Pool
from tests.support.client import Page, Person, calm_move
from tests.support.server import RunningRoom, running_room

_GAMES = [game.key for game in trained_games()]
_KINDS = tuple(product(_GAMES, (1, 5)))  # Each game, against one and against five.
_ROUNDS_ALONE = 4
_COMPUTERS = 3


class _Student:
    """Calls every hand down, which makes the longest reviews."""

    def __init__(self, url: str) -> None:
        self._person = Person(url)
        self.hints: list[float] = []
        self.reviews: list[float] = []

    def play_each_kind(self) -> None:
        for game, opponents in _KINDS:
            asked = {"game": game, "opponents": opponents, "level": "strong", "fresh": True}
            table = self._person.api("solo", **asked)["id"]
            with self._person.visit(table) as page:
                self._person.api("hint/warm", table=table)
                self._play(page, table)
            newest = self._person.api("hands")["hands"][0]["id"]
            start = time.perf_counter()
            self._person.api(f"hands/{newest}/review")
            self.reviews.append(time.perf_counter() - start)

    def _play(self, page: Page, table: str) -> None:
        while choices := page.await_turn():
            start = time.perf_counter()
            while not self._person.api("hint", table=table, turn=choices["turn"])["advice"]:
                pass
            self.hints.append(time.perf_counter() - start)
            page.send("play", turn=choices["turn"], move=calm_move(choices))

    def figures(self, when: str) -> Figures:
        figures: Figures = {}
        for name, times in (("hint", sorted(self.hints)), ("review", sorted(self.reviews))):
            figures[f"{when}: {name}s"] = len(times)
            figures[f"{when}: {name}, median s"] = round(times[len(times) // 2], 2)
            figures[f"{when}: {name}, worst s"] = round(times[-1], 2)
        self.hints, self.reviews = [], []
        return figures

    def play_until(self, done: Event) -> None:
        while not done.is_set():
            self.play_each_kind()


class Solves:
    """Reads the owner's count of ``strong``'s solves, at "yours" or "guests" tables."""

    def __init__(self, room: RunningRoom, whose: str) -> None:
        self._owner, self._whose = Person(room.url), whose
        self._owner.api("owner", key=room.owner_key)
        self._before: Counter[str] = Counter()

    def since_last_asked(self) -> str:
        now = Counter(self._owner.api("owner/guests")["solves"][self._whose])
        tally, self._before = now - self._before, now
        return f"{tally['solved'] / max(tally.total(), 1):.0%} of {tally.total():,}"


def compile_the_coach() -> None:
    with closing(Pool()) as pool:
        for game, players in product(trained_games(), (2, 3)):
            for street in range(len(game.steps_of(Bet))):
                pool.submit(warm, game.key, players, street).result()


def on_a_new_machine(game: str) -> Figures:
    """From sitting down, with nothing compiled, and asking at the first turn."""
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.dict(os.environ, STANDPAT_CACHE=folder),
        running_room(folder) as room,
    ):
        person, start = Person(room.url), time.perf_counter()
        table = person.api("solo", game=game, level="strong")["id"]
        with person.visit(table) as page:
            person.api("hint/warm", table=table)
            while not (choices := page.await_turn()):
                page.send("next", after=page.state["scene"]["number"])
            ask = {"table": table, "turn": choices["turn"]}
            assert person.api("hint", **ask, or_first=True)["first"]
            first = time.perf_counter() - start
            while not person.api("hint", **ask)["advice"]:
                pass
        values = time.perf_counter() - start
    return {f"new machine: {game}": f"first hint {first:.1f} s, values {values:.0f} s"}


def run() -> Figures:
    chance, done, figures = random.Random(1), Event(), on_a_new_machine("razz")
    compile_the_coach()
    with tempfile.TemporaryDirectory() as folder, running_room(folder) as room:
        student, solves = _Student(room.url), Solves(room, "guests")
        student.play_each_kind()
        figures |= student.figures("new processes")
        figures["new processes: solved by strong"] = solves.since_last_asked()
        for _ in range(_ROUNDS_ALONE):
            student.play_each_kind()
        figures |= student.figures("alone")
        figures["alone: solved by strong"] = solves.since_last_asked()
        mixes = [chance.sample(_GAMES, len(_GAMES)) for _ in range(TABLES)]
        crowds = [Crowd(room.url, games, chance, _COMPUTERS) for games in mixes]
        with ThreadPoolExecutor(1) as pool:
            studying = pool.submit(student.play_until, done)
            try:
                figures |= asyncio.run(measure(room, crowds))
            finally:
                done.set()
            studying.result()
        figures["busy room: solved by strong"] = solves.since_last_asked()
        return figures | student.figures("busy room")
