"""The Study page against a real server, for a new spot and for a step from it.

It times the two requests alone, and then a phone's page in Chromium until its grid is painted.
"""

import json
import tempfile
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from typing import Any

from playwright.sync_api import Page, ViewportSize, sync_playwright

from bench import Figures
from standpat.coach.studying.usual import examples_of
from standpat.solver.trained import trained_games
from tests.browser.chromium import launch
from tests.support.client import Person
from tests.support.server import running_room

_COMPILING_SECONDS = 600
_PHONE: ViewportSize = {"width": 390, "height": 844}
# From the start of the page's loading, or from a click, until the frame after each drawing.
_STOPWATCH = """{
  let [began, painted, finish] = [0, []];
  const reset = () => (window.times = new Promise((resolve) => (finish = resolve)));
  reset();
  addEventListener("click", ({ timeStamp }) => ([began, painted] = [timeStamp, []], reset()), true);
  addEventListener("DOMContentLoaded", () => {
    const [chart, progress] = ["chart", "progress"].map((id) => document.getElementById(id));
    if (!chart) return;
    new MutationObserver(() => {
      const isWhole = !progress.textContent;
      requestAnimationFrame(() => setTimeout(() => {
        painted.push((performance.now() - began) / 1000);
        if (isWhole) finish([painted[0], painted.at(-1)]);
      }));
    }).observe(chart, { childList: true }); // Drawn with the grid, and again with the values.
    const problem = document.getElementById("problem");
    new MutationObserver(() => problem.textContent && finish(Promise.reject(problem.textContent)))
      .observe(problem, { childList: true });
  });
}"""

_Times = dict[str, list[tuple[float, float]]]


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


def _boldest(spot: Any) -> str:
    word: str = spot["actions"][min(2, len(spot["actions"]) - 1)]["word"]
    return word


def _walk(person: Person, link: str, times: _Times) -> tuple[str, list[str]]:
    """The kind of spot, and its steps: the boldest plays, for as long as the round goes on."""
    spot, basis, *seconds = _timed(person, link)
    kind = f"{spot['game']}: {'estimate' if basis == 'estimate' else 'solved spot'}"
    name, words = spot["round"], []
    times.setdefault(kind, []).append((seconds[0], seconds[1]))
    for _ in range(2 * (basis != "estimate")):
        word = _boldest(spot)
        spot, basis, *seconds = _timed(person, spot["link"], kind="play", text=word)
        if spot["round"] != name or not basis:
            break
        words.append(word)
        times.setdefault(f"{spot['game']}: step", []).append((seconds[0], seconds[1]))
    return kind, words


def _walk_on_screen(page: Page, address: str, kind: str, words: list[str], times: _Times) -> None:
    page.goto("about:blank")  # Or only the part after the # would change.
    page.goto(address, wait_until="commit")
    times.setdefault(f"{kind} on screen", []).append(page.evaluate("times"))
    for word in words:
        page.locator(f"#actions [data-key={word}]").click()
        step = f"{kind.partition(':')[0]}: step on screen"
        times.setdefault(step, []).append(page.evaluate("times"))


def run() -> Figures:
    """Each pass has stacks of its own, so that no solve is used again."""
    links = [link for game in trained_games() for link in examples_of(game).values()]
    times, done = _Times(), Event()
    with tempfile.TemporaryDirectory() as folder, running_room(folder) as room:
        person = Person(room.url)
        for link in links:  # To load the code.
            _timed(person, f"{link}&stacks=999")
        with ThreadPoolExecutor(1) as pool:
            slowest = pool.submit(_slowest_answer, Person(room.url), done)
            try:
                walks = [_walk(person, link, times) for link in links]
            finally:
                done.set()
        with sync_playwright() as playwright, closing(launch(playwright.chromium)) as browser:
            page = browser.new_page(viewport=_PHONE)
            page.add_init_script(_STOPWATCH)
            for link, (kind, words) in zip(links, walks, strict=True):
                _walk_on_screen(page, f"{room.url}study#{link}&stacks=1001", kind, words, times)
    figures: Figures = {}
    for name, pairs in sorted(times.items()):
        for what, seconds in zip(
            ("play", "all"), map(sorted, zip(*pairs, strict=True)), strict=True
        ):
            median, worst = (round(1000 * seconds[at]) for at in (len(seconds) // 2, -1))
            figures[f"{name}, {what}, ms"] = f"median {median}, worst {worst}, of {len(seconds)}"
    return figures | {"the server's slowest answer meanwhile, ms": round(1000 * slowest.result())}
