"""The Study page's two requests, against a real server: for a new spot, and for a step from it."""

import json
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import Any

from bench import Figures
from standpat.coach.studying.usual import examples_of
from standpat.solver.trained import trained_games
from tests.support.client import Person
from tests.support.server import running_room

_COMPILING_SECONDS = 600


def _timed(person: Person, link: str, **change: object) -> tuple[Any, str, float, float]:
    """The outline and the basis, and the seconds until the play and until all figures came."""
    start, times = time.perf_counter(), []
    spot = person.api("study/spot", link=link, change=change or None)
    if spot["seat"] is None:
        return spot, "", 0, 0
    headers = {"Content-Type": "application/json", "Cookie": person.cookie}
    body = json.dumps({"link": spot["link"]}).encode()
    asked = urllib.request.Request(f"{person.url}api/study/solve", body, headers)
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(asked, timeout=_COMPILING_SECONDS) as answer:
        for news in map(json.loads, answer):
            assert news["kind"] != "error", news["text"]
            if news["solve"]:
                times.append(time.perf_counter() - start)
    return spot, news["solve"]["basis"], times[0], times[-1]


def _slowest_answer(person: Person, done: Event) -> float:
    """Of the server's own loop, which is what the tables wait for."""
    slowest = 0.0
    while not done.wait(0.05):
        start = time.perf_counter()
        person.api("lobby")
        slowest = max(slowest, time.perf_counter() - start)
    return slowest


def _walk(person: Person, link: str, times: dict[str, list[tuple[float, float]]]) -> None:
    """A step is the boldest play, for as long as the round goes on."""
    spot, basis, *seconds = _timed(person, link)
    kind, name = "estimate" if basis == "estimate" else "solved spot", spot["round"]
    times.setdefault(f"{spot['game']}: {kind}", []).append((seconds[0], seconds[1]))
    for _ in range(2 * (basis != "estimate")):
        word = spot["actions"][min(2, len(spot["actions"]) - 1)]["word"]
        spot, basis, *seconds = _timed(person, spot["link"], kind="play", text=word)
        if spot["round"] != name or not basis:
            break
        times.setdefault(f"{spot['game']}: step", []).append((seconds[0], seconds[1]))


def run() -> Figures:
    links = [link for game in trained_games() for link in examples_of(game).values()]
    times, done = dict[str, list[tuple[float, float]]](), Event()
    with tempfile.TemporaryDirectory() as folder, running_room(folder) as room:
        person = Person(room.url)
        for link in links:  # To load the code. The stacks differ, so no solve is used again.
            _timed(person, f"{link}&stacks=999")
        with ThreadPoolExecutor(1) as pool:
            slowest = pool.submit(_slowest_answer, Person(room.url), done)
            try:
                for link in links:
                    _walk(person, link, times)
            finally:
                done.set()
    figures: Figures = {}
    for name, pairs in sorted(times.items()):
        for what, seconds in zip(
            ("play", "all"), map(sorted, zip(*pairs, strict=True)), strict=True
        ):
            median, worst = (round(1000 * seconds[at]) for at in (len(seconds) // 2, -1))
            figures[f"{name}, {what}, ms"] = f"median {median}, worst {worst}, of {len(seconds)}"
    return figures | {"the server's slowest answer meanwhile, ms": round(1000 * slowest.result())}
