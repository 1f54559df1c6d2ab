"""PHH beside PokerKit, site files of two sizes, and the pages with 100,000 hands stored."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil
from pokerkit import HandHistory

from bench import Figures
from bench.pokerkit_agreement import comparable_hands
from bench.sample_hands import as_pokerstars, random_hand
from standpat import parse_histories, to_phh
from standpat.history.phh.write import phhs_entry
from tests.support.client import Person
from tests.support.server import running_room

PHH_HANDS = 500
SMALL, LARGE = 10_000, 100_000
_DISTINCT = 2000
_PAGES = {
    "list": ("hands", "api/hands"),
    "list, last page by result": ("hands", f"api/hands?order=best&page={LARGE // 50}"),
    "list, searched": ("hands", "api/hands?search=player+7&result=showdown"),
    "statistics": ("stats/badugi", "api/stats?game=badugi"),
}


def run() -> Figures:
    with tempfile.TemporaryDirectory() as scratch:
        return {**phh_rates(), **streaming(Path(scratch)), **pages(Path(scratch))}


def phh_rates() -> Figures:
    """Both read the same text and play every hand to its end. The best of five turns each."""
    hands = list(islice(comparable_hands(("badugi", "razz"), Counter()), PHH_HANDS))
    text = "".join(phhs_entry(place, to_phh(hand)) for place, hand in enumerate(hands, start=1))
    stacks = [hand.stacks for hand in hands]

    def ours() -> object:
        return [hand.finishing_stacks for hand in parse_histories(text)]

    def theirs() -> object:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return [tuple(deque(hand, 1)[0].stacks) for hand in HandHistory.loads_all(text)]

    def seconds(read: Callable[[], object]) -> float:
        start = time.process_time()
        if read() != stacks:
            raise RuntimeError("A reader reached the wrong stacks.")
        return time.process_time() - start

    turns = [(seconds(ours), seconds(theirs)) for _ in range(5)]
    standpat, pokerkit = (PHH_HANDS / min(times) for times in zip(*turns, strict=True))
    return {
        "PHH hands a CPU second": round(standpat),
        "PokerKit hands a CPU second": round(pokerkit),
        "times PokerKit's rate": round(standpat / pokerkit, 1),
    }


def write_site_file(path: Path, hands: int, games: tuple[str, ...]) -> Path:
    """Some distinct random hands, over and over under new numbers."""
    texts = [
        as_pokerstars(random_hand(games[seed % len(games)], seed), seed)
        for seed in range(min(hands, _DISTINCT))
    ]
    with path.open("w", encoding="utf-8") as file:
        for number, text in enumerate(islice(cycle(texts), hands), start=1):
            file.write(f"PokerStars Hand #{number}:{text.partition(':')[2]}")
    return path


def streaming(scratch: Path) -> Figures:
    figures: Figures = {}
    cpu = {}
    for hands in (SMALL, LARGE):
        path = write_site_file(scratch / "hands.txt", hands, ("badugi", "razz"))
        wall, cpu[hands], memory = _replay(path, hands)
        figures[f"replay {hands:,} site hands, seconds"] = round(wall, 1)
        figures[f"replay {hands:,} site hands, CPU seconds"] = round(cpu[hands], 1)
        figures[f"replay {hands:,} site hands, peak MB"] = round(memory / 10**6)
    return figures | {"ten times the hands, times the CPU": round(cpu[LARGE] / cpu[SMALL], 1)}


def _replay(path: Path, hands: int) -> tuple[float, float, int]:
    """The command's seconds, CPU seconds and greatest resident bytes."""
    command = [sys.executable, "-m", "standpat", "replay", "--json", str(path)]
    start, cpu, memory = time.perf_counter(), 0.0, 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as child:
        watched = psutil.Process(child.pid)
        while child.poll() is None:
            with suppress(psutil.Error):
                memory = max(memory, watched.memory_info().rss)
                cpu = sum(watched.cpu_times()[:2])
            time.sleep(0.02)
        said = child.communicate()[1].decode()
    if f"Hands: {hands:,} ok." not in said:
        raise RuntimeError(f"The replay went wrong: {said}")
    return time.perf_counter() - start, cpu, memory


def pages(scratch: Path) -> Figures:
    """All the hands are one person's, of one game, which is the worst case for every page."""
    path = write_site_file(scratch / "hands.txt", LARGE, ("badugi",))
    with running_room(scratch / "room") as room:
        person = Person(room.url)
        figures = _import(person, path)
        for name, paths in _PAGES.items():
            times = [sum(_milliseconds(person, part) for part in paths) for _ in range(10)]
            figures[f"{name}, median ms"] = round(statistics.median(times))
            figures[f"{name}, slowest ms"] = round(max(times))
    return figures


def _import(person: Person, path: Path) -> Figures:
    start = time.perf_counter()
    report = json.loads(person.request("api/imports?name=hands.txt", path.read_bytes())[1])
    waits = []
    while not report["done"]:
        time.sleep(0.25)
        waits.append(_milliseconds(person, "api/lobby"))
        report = person.api("imports")
    if report["added"] != LARGE:
        raise RuntimeError(f"The import went wrong: {report}")
    return {
        f"import {LARGE:,} hands, seconds": round(time.perf_counter() - start, 1),
        "lobby during the import, slowest ms": round(max(waits)),
    }


def _milliseconds(person: Person, path: str) -> float:
    start = time.perf_counter()
    status, text, _ = person.request(path)
    if status != 200:
        raise RuntimeError(f"{path} answered {status}: {text}")
    return 1000 * (time.perf_counter() - start)
