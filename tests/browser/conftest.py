"""A real Chromium, pointed at the real site, whose cards and computers are seeded."""

import json
import os
import subprocess
import warnings
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import NO_PIXELS, launch
from tests.browser.lag import LAG_MS, LATE_FRAMES
from tests.browser.player import DESKTOP, PAGE_STATE, PATIENCE_MS, Player
from tests.browser.rigged import RiggedRoom, rigged_room

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
QUICK = {"version": 1, "speed": "instant", "autoDeal": False}
# A table's page wakes the coach, which in a fresh cache would compile behind every test.
LET_THE_COACH_SLEEP = """{
  const send = fetch;
  fetch = async (url, how) => `${url}`.endsWith("hint/warm") ? Response.json({}) : send(url, how);
}"""


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A failure says what each open page was showing."""
    report = yield
    if report.failed and call.when == "call":
        try:
            states = json.dumps(_page_states(item.funcargs), indent=1, ensure_ascii=False)
        except Exception as error:
            states = f"They could not be read: {error}"
        report.sections.append(("The open pages", states))
    return report


def _page_states(fixtures):
    if "webkit" in fixtures:
        return [fixtures["webkit"].call(PAGE_STATE)]
    contexts = fixtures["browser"].contexts if "browser" in fixtures else []
    return [page.evaluate(PAGE_STATE) for context in contexts for page in context.pages]


# Playwright keeps an event loop running, which would break later tests that start their own.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            launched = launch(playwright.chromium, *NO_PIXELS)
        except (Error, subprocess.SubprocessError) as error:
            why = f"BROWSER TESTS NOT RUN: no Chromium on the path, and none to fetch ({error})"
            if os.environ.get("CI"):
                pytest.fail(why)
            warnings.warn(why, stacklevel=1)
            pytest.skip(why)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def room(tmp_path_factory):
    with rigged_room(tmp_path_factory.mktemp("room"), real_time=True) as shared:
        yield shared


@pytest.fixture
def visit(browser, room, request):
    """Makes visitors, each with cookies of their own. A script or policy error fails the test."""
    players = []
    if isinstance(room, RiggedRoom):
        room.reset()
    if "rigged" in request.fixturenames:
        # Made first, it stops last, and so cuts off no request of a page that is still open.
        request.getfixturevalue("rigged")

    def visit(size=DESKTOP, url=None, motion=None, coach=False, **prefs):
        # Drawing motion is costly, so it is for the tests that choose a speed or ask for it.
        motion = motion or ("no-preference" if "speed" in prefs else "reduce")
        context = browser.new_context(viewport=size, reduced_motion=motion)
        context.set_default_timeout(PATIENCE_MS)
        stored = json.dumps(json.dumps(QUICK | prefs))
        context.add_init_script(f"if (location.host) localStorage['standpat.prefs'] ??= {stored}")
        if LAG_MS:
            context.add_init_script(LATE_FRAMES)
        if not coach:
            context.add_init_script(LET_THE_COACH_SLEEP)
        player = Player(context.new_page(), url or room.url)
        players.append(player)
        return player

    yield visit
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def faults():
    if not AXE.exists():
        give_up = pytest.fail if os.environ.get("STANDPAT_SKIP_NOTHING") else pytest.skip
        give_up("axe-core needs `npm install`")

    def faults(page):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        found = page.evaluate("async () => (await axe.run({preload: false})).violations")
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    return faults
