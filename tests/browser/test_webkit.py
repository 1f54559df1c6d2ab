"""Most phones run Safari, so a hand of each game is played, and measured, in its engine."""

import os

import pytest
from selenium.webdriver import ActionChains

from tests.browser.phones import MEASURE, SCREENS, busiest
from tests.browser.player import GAMES, WAITING
from tests.browser.rigged import rigged_room
from tests.browser.webkit import frame_and_watch, missing_packages, running_webkit

pytestmark = [
    pytest.mark.browser,
    # Selenium's WebKitGTK class makes a call that Selenium itself has deprecated.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning"),
]

# As when Back returns to a kept copy of the lobby, which has not heard of the tables made since.
COME_BACK = """async (games) => {
  const { api } = await import(new URL("static/js/lib/api.js", location.href));
  for (const game of games) await api("api/solo", { game });
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
}"""
SMALLEST_FIELD = """() => Math.min(...[...document.querySelectorAll(
  "select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])"
)].map((field) => Number.parseFloat(getComputedStyle(field).fontSize)))"""


@pytest.fixture(scope="module")
def webkit():
    if missing := missing_packages():
        give_up = pytest.fail if os.environ.get("STANDPAT_SKIP_NOTHING") else pytest.skip
        give_up(f"WebKit needs Debian's {' and '.join(missing)}")
    with running_webkit() as browser:
        yield browser


@pytest.fixture(scope="module")
def room(webkit, tmp_path_factory):
    with rigged_room(tmp_path_factory.mktemp("webkit"), frame_and_watch) as rigged:
        yield rigged
        webkit.driver.get("about:blank")


@pytest.fixture
def url(webkit, room):
    """Each test is a newcomer's."""
    room.reset()
    yield room.url
    webkit.driver.get(room.url + "watch.js")  # Where no request is on its way to renew the cookie.
    webkit.driver.delete_all_cookies()


def act(webkit, state):
    """Stay in as cheaply as possible, by clicking."""
    if state == "draw":
        webkit.all(".near playing-card:not(.leaving)")[-1].click()
    if state == "set":
        webkit.find("#dock [aria-keyshortcuts=H]").click()
    if state in ("draw", "set"):
        webkit.find("#dock [aria-keyshortcuts=D]:enabled").click()
    elif state == "warning":
        webkit.find("#dock [aria-keyshortcuts=Y]").click()
    else:
        webkit.find("#dock .moves button:enabled:not(.danger)").click()


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_played_from_the_lobby_and_the_busiest_scenes_fit(webkit, url, game):
    webkit.open(url, *SCREENS[0])
    webkit.find(f"[data-game={game}] [data-sit]").click()
    for _ in range(500):  # The page ignores a click that is quick enough to be half of a double.
        if (state := webkit.find(WAITING).get_dom_attribute("data-state")) == "over":
            break
        act(webkit, state)
    assert webkit.find("#dock .result").text
    assert webkit.call("() => document.querySelector('card-felt').scene.game") == game
    for screen in SCREENS:
        webkit.resize(*screen)
        assert webkit.call(MEASURE, busiest(game)) == {}, screen
    assert webkit.errors() == []


def test_a_sit_and_go_is_dealt_under_its_level(webkit, url):
    webkit.open(url, *SCREENS[0])
    webkit.find("[data-sit-and-go=razz]").click()
    webkit.find(WAITING)
    assert "Level 1" in webkit.find("#level-strip").text
    assert webkit.call(MEASURE, busiest("razz")) == {}
    assert webkit.errors() == []


def test_a_press_counts_though_the_saved_tables_arrive_in_the_middle_of_it(webkit, url):
    webkit.open(url, *SCREENS[0])
    sit = webkit.find("[data-game=razz] [data-sit]")
    webkit.call("(button) => button.scrollIntoView({ block: 'center' })", sit)
    ActionChains(webkit.driver, duration=0).click_and_hold(sit).perform()
    webkit.call(COME_BACK, ["badugi", "razz"])
    webkit.until(lambda: "Resume" in sit.text)
    ActionChains(webkit.driver, duration=0).release().perform()
    webkit.find(WAITING)
    assert webkit.call("() => document.querySelector('card-felt').scene.game") == "razz"


@pytest.mark.parametrize("page", ["", "table", "odds", "hands", "tournament/new"])
def test_no_field_is_so_small_that_safari_would_zoom_in_on_it(webkit, url, page):
    webkit.open(url, *SCREENS[0])
    webkit.call("(url) => { window.left = true; location.href = url; }", url + page)
    webkit.until(lambda: webkit.call("() => !window.left && document.readyState === 'complete'"))
    assert webkit.call(SMALLEST_FIELD) >= 16
    assert webkit.errors() == []


def test_script_errors_are_noticed(webkit, url):
    webkit.open(url, *SCREENS[0])
    # This module needs the table's page, so in the lobby it throws.
    webkit.call("""() => { document.head.append(Object.assign(
      document.createElement("script"), { type: "module", src: "/static/js/table/dock.js" }
    )); }""")
    assert "The page has no" in webkit.until(webkit.errors)[0]
