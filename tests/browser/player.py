"""Uses the pages as a person would."""

import re
import time

from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 667, "height": 340}
PATIENCE_MS = 30_000
COMPILING_MS = 400_000
GAMES = ("badugi", "razz", "gbu", "baibuu")
DECISIONS = ("move", "draw", "set", "warning")
WAITING = ",".join(f"#dock[data-state={state}]" for state in (*DECISIONS, "over"))
PAGE_STATE = """() => {
  const words = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.getClientRects().length && each.innerText)
    .map((each) => each.innerText.replace(/\\s+/g, " ").slice(0, 400));
  return {
    address: location.href,
    loaded: document.readyState,
    dock: [document.querySelector("#dock")?.dataset.state, ...words("#dock")],
    log: words("#log p").slice(-5),
    notices: words("dialog[open], .toast, .problem, [role=alert], #offline"),
    main: words("main"),
    errors: top.errors,
  };
}"""
# A toast goes after a few seconds, which a busy machine may let pass unseen.
_KEEP_TOASTS = """addEventListener("DOMContentLoaded", () => {
  const [toasts, { dataset }] = [document.getElementById("toasts"), document.documentElement];
  const keep = (nodes) => {
    for (const node of nodes) dataset.toasts = `${dataset.toasts ?? ""}\\n${node.textContent}`;
  };
  if (!toasts) return;
  keep(toasts.children);
  new MutationObserver((changes) => keep(changes.flatMap(({ addedNodes }) => [...addedNodes])))
    .observe(toasts, { childList: true });
})"""
_PROBE = "/static/img/mark.svg?intercepted"


def intercept(page, pattern, handle, **how):
    """As ``page.route``, which returns before a page that is already open is affected."""
    page.route(pattern, handle, **how)
    if page.url.startswith("http"):
        page.route(f"**{_PROBE}", lambda route: route.fulfill(status=204))
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while page.evaluate("async (path) => (await fetch(path)).status", _PROBE) != 204:
            assert time.monotonic() < deadline


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note)
        page.add_init_script(_KEEP_TOASTS)
        self.dock = page.locator("#dock")
        self.cards = page.locator(".near playing-card:not(.leaving)")

    def _note(self, message):
        # Chromium reports refusals and lost connections too, and some tests cause those.
        expected = ["WebSocket connection", "net::ERR_"]
        if "/static/" not in message.location["url"]:
            expected.append("status of 4")
        if message.type == "error" and not any(part in message.text for part in expected):
            self.errors.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def lobby(self):
        self.page.goto(self.url)
        expect(self.button("Host a home game")).to_be_enabled()

    def _open(self, route, wish):
        self.page.request.get(self.url)
        made = self.page.request.post(
            self.url + route, data=wish, headers={"Origin": self.url.rstrip("/")}
        )
        assert made.ok, made.text()
        self.page.goto("about:blank")
        self.page.goto(f"{self.url}table#{made.json()['id']}")

    def sit(self, game, **wish):
        self._open("api/solo", {"game": game, "fresh": True, **wish})

    def host(self, name="Host", size=6, **evening):
        evening = {"clock": 0, **evening}
        self._open("api/home", {"name": "Friday", "player": name, "size": size, "evening": evening})
        expect(self.button("Start dealing")).to_be_visible()

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#join")).to_be_hidden()

    def menu(self, item):
        self.page.get_by_role("button", name="Home game").click()
        self.page.locator("#home").get_by_role("button", name=item).click()

    @property
    def state(self):
        return self.dock.get_attribute("data-state")

    def wait(self):
        """Until there is something to do."""
        return self.page.locator(WAITING).get_attribute("data-state")

    def until(self, look):
        """The first true thing that ``look`` returns."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (found := look()):
            assert time.monotonic() < deadline, "It never happened."
            self.page.wait_for_timeout(25)
        return found

    def expect_toast(self, words):
        """At any time since the page was loaded."""
        shown = self.page.locator("html")
        expect(shown).to_have_attribute("data-toasts", re.compile(re.escape(words)))

    def hold(self, pattern):
        """Holds back such requests. Returns a function that waits for the next one's route."""
        held = []
        intercept(self.page, pattern, lambda route: held.append(route))
        return lambda: self.until(lambda: held).pop(0)

    def double_click(self, target, between):
        """The page is told that the clicks were 0.1 s apart, however long ``between`` takes."""
        target.hover()
        box, began = target.bounding_box(), time.time()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        mouse = self.page.context.new_cdp_session(self.page)

        def click(count):
            how = {"button": "left", "clickCount": count, "timestamp": began + count / 10}
            for kind in ("mousePressed", "mouseReleased"):
                mouse.send("Input.dispatchMouseEvent", {"type": kind, **place, **how})

        click(1)
        between()
        click(2)

    def hand(self):
        return self.cards.evaluate_all("cards => cards.map((card) => card.card)")

    def act(self):
        """Stay in as cheaply as possible, by clicking."""
        state = self.state
        if state == "draw":
            self.cards.and_(self.page.locator("[tabindex]")).last.click(position={"x": 8, "y": 20})
            self.button("Draw 1").click()
        elif state == "set":
            self.button("House way").click()
            self.button("Set hand").click()
        elif state == "warning":
            self.button("anyway").click()
        else:
            self.dock.locator(".moves button:enabled:not(.danger)").first.click()

    def play_until(self, state):
        """Deals more hands if one ends first."""
        for _ in range(200):
            if (now := self.wait()) == state:
                return
            if now == "over":
                self.button("Next hand").click()
            else:
                self.act()
        raise AssertionError(f"The dock never reached {state!r}")

    def overflow(self):
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")
