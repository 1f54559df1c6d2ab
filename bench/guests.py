"""The owner plays and studies while one guest does their worst, in one room from start to end."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import psutil

from bench import Figures, intruder
from bench.coached import Solves, compile_the_coach
from bench.room import memory_of
from standpat.core.cards import DECK
from standpat.workers.pool import Pool
from tests.support.client import Page, Person, calm_move
from tests.support.server import RunningRoom, running_room

_SECONDS = 20  # For each thing that the guest does.
_PACE = 0.05  # Seconds between the owner's actions.


class _Owner:
    def __init__(self, room: RunningRoom) -> None:
        self._person, self._chance = Person(room.url), random.Random(1)
        self._person.api("owner", key=room.owner_key)
        self._done = Event()

    def during(self, work: Callable[[], object]) -> tuple[list[float], ...]:
        """How long each action, hint and odds question took."""
        self._done.clear()
        with ThreadPoolExecutor(3) as pool:
            timings = [pool.submit(each) for each in (self._play, self._hints, self._odds)]
            try:
                work()
            finally:
                self._done.set()
            return tuple(sorted(timing.result()) for timing in timings)

    def _at_table(
        self, game: str, opponents: int, act: Callable[[Page, str], float]
    ) -> list[float]:
        asked = {"game": game, "opponents": opponents, "level": "strong", "fresh": True}
        table = self._person.api("solo", **asked, settings={"stack": 10**6})["id"]
        times: list[float] = []
        with self._person.visit(table) as page:
            while not (times and self._done.is_set()):
                if page.await_turn():
                    times.append(act(page, table))
                else:
                    page.send("next", after=page.state["scene"]["number"])
        return times

    def _play(self) -> list[float]:
        def act(page: Page, _: str) -> float:
            time.sleep(_PACE)
            return _timed(lambda: _move(page))

        return self._at_table("razz", 5, act)

    def _hints(self) -> list[float]:
        """Heads-up Badugi, for which the coach takes the most memory."""

        def hint(page: Page, table: str) -> None:
            turn = page.state["choices"]["turn"]
            while not self._person.api("hint", table=table, turn=turn)["advice"]:
                pass

        def act(page: Page, table: str) -> float:
            took = _timed(lambda: hint(page, table))
            _move(page)
            time.sleep(1)
            return took

        return self._at_table("badugi", 1, act)

    def _odds(self) -> list[float]:
        def ask() -> None:
            cards = self._chance.sample(DECK, 6)
            game = self._chance.choice(["badugi", "razz", "gbu"])
            self._person.api("odds", game=game, hands=["".join(cards[:3]), "".join(cards[3:])])

        times = [_timed(ask)]
        while not self._done.wait(1):
            times.append(_timed(ask))
        return times


def _move(page: Page) -> None:
    choices = page.state["choices"]
    answer = page.send("play", turn=choices["turn"], move=calm_move(choices))
    assert answer["type"] == "ack", answer


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run() -> Figures:
    figures: Figures = {}
    compile_the_coach()
    with tempfile.TemporaryDirectory() as folder:
        with running_room(Path(folder) / "first") as room:
            _Owner(room).during(lambda: time.sleep(5))  # Which compiles the odds, if need be.
            figures |= _after_a_kill(room)
        with running_room(Path(folder) / "room") as room, closing(Pool()) as guest:
            owner, solves = _Owner(room), Solves(room, "yours")
            deeds = {"as the helpers start": "nothing"} | {deed: deed for deed in intruder.DEEDS}
            for label, deed in deeds.items():
                beside = _beside(owner, guest, deed, room)
                figures[label] = f"{beside}; solved {solves.since_last_asked()}"
            if sys.platform == "linux":  # The other figures count a library once for each process.
                server = psutil.Process(room.process.pid)
                processes = [server, *server.children(recursive=True)]
                in_use = sum(process.memory_full_info().pss for process in processes)
                figures["memory at the end with shared pages counted once, MB"] = round(
                    in_use / 1e6
                )
            held = sum(path.stat().st_size for path in (Path(folder) / "room").rglob("*"))
            figures["data folder at the end, MB"] = round(held / 1e6)
        return figures | _refusals(Path(folder))


def _beside(owner: _Owner, guest: Pool, deed: str, room: RunningRoom) -> str:
    server, memory = psutil.Process(room.process.pid), [0]

    def watch() -> None:
        job = guest.submit(intruder.do, deed, room.url, _SECONDS)
        while not job.done():
            memory.append(memory_of(server))
            time.sleep(0.2)
        job.result()

    actions, hints, odds = owner.during(watch)
    return (
        f"{len(actions)} actions, p99 {1000 * actions[len(actions) * 99 // 100]:.0f} ms; "
        f"worst hint {hints[-1]:.1f} s, odds {odds[-1]:.1f} s; {max(memory) / 1e6:,.0f} MB"
    )


def _after_a_kill(room: RunningRoom) -> Figures:
    with closing(Pool(3)) as guest:
        for deed in ("longest review", "slow odds", "filling the disk"):
            guest.submit(intruder.do, deed, room.url, 60)
        time.sleep(8)
        workers = psutil.Process(room.process.pid).children(recursive=True)
        busy = sum(worker.cpu_percent(0.2) > 5 for worker in workers)
        room.kill()
        start = time.perf_counter()
        while any(map(_is_alive, workers)) and time.perf_counter() < start + 10:
            time.sleep(0.005)
        took, left = time.perf_counter() - start, sum(map(_is_alive, workers))
    return {"kill -9": f"{len(workers)} workers, {busy} busy; {left} left after {took:.2f} s"}


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _refusals(folder: Path) -> Figures:
    """The whole of ``standpat replay``, from starting Python to its exit."""
    figures: Figures = {}
    for name, text in intruder.past_the_limits().items():
        (file := folder / "hands.zip").write_bytes(intruder.zipped(text))
        command = [sys.executable, "-m", "standpat", "replay", str(file)]
        start, peak = time.perf_counter(), 0
        with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(peak, process.memory_info().rss)
                time.sleep(0.002)
        assert process.returncode == 1, f"{name} was not refused"
        figures[f"refusing {name}"] = f"{time.perf_counter() - start:.2f} s, {peak / 1e6:.0f} MB"
    return figures
