"""A student who asks for every hint and review, alone and then in a room busy with ``strong``."""

import asyncio
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from threading import Event

from bench import Figures
from bench.crowd import Crowd
from bench.room import TABLES, measure
from standpat.games.catalog import VARIANTS
from tests.support.client import Page, Person, calm_move
from tests.support.server import running_room

_KINDS = tuple(product(VARIANTS, (1, 5)))  # Each game, against one and against five.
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


def run() -> Figures:
    chance, done = random.Random(1), Event()
    with tempfile.TemporaryDirectory() as folder, running_room(folder) as room:
        student = _Student(room.url)
        student.play_each_kind()
        figures = student.figures("new processes")
        for _ in range(_ROUNDS_ALONE):
            student.play_each_kind()
        figures |= student.figures("alone")
        mixes = [chance.sample(list(VARIANTS), len(VARIANTS)) for _ in range(TABLES)]
        crowds = [Crowd(room.url, games, chance, _COMPUTERS) for games in mixes]
        with ThreadPoolExecutor(1) as pool:
            studying = pool.submit(student.play_until, done)
            try:
                figures |= asyncio.run(measure(room, crowds))
            finally:
                done.set()
            studying.result()
        return figures | student.figures("busy room")
