"""Standpat as another program meets it: the command, HTTP and the socket.

Nothing in this folder shares code with the other tests, which change as the product does.
"""

import http.cookiejar
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from websockets.sync.client import connect

GAMES = ("badugi", "razz", "gbu", "baibuu")
STANDPAT = (sys.executable, "-m", "standpat")
PATIENCE = 600  # Seconds, since the coach may have to compile on a busy machine.
_UTF8 = {"PYTHONUTF8": "1"}
_BROWSER = shlex.join([sys.executable, "-c", "import sys; print('Browsing', sys.argv[1])", "%s"])


def command(*arguments, status=0, typed="", cwd=None):
    """What a command printed."""
    done = subprocess.run(
        [*STANDPAT, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | _UTF8,
        timeout=PATIENCE,
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def json_lines(*arguments, **options):
    return [json.loads(line) for line in command(*arguments, "--json", **options).splitlines()]


def until(look):
    """The first true thing that ``look`` returns."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Room(NamedTuple):
    url: str
    owner_key: str | None
    process: subprocess.Popen


@contextmanager
def serving(folder, *options):
    """Unless told not to, the room opens its owner's link in a browser that only prints it."""
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*STANDPAT, "serve", "--port", "0", "--data", str(folder), *options],
                stdout=output,
                stderr=output,
                env=os.environ | _UTF8 | {"BROWSER": _BROWSER},
            )

        def printed(pattern):
            assert process.poll() is None, log.read_text("utf-8")
            found = re.search(pattern, log.read_text("utf-8", "replace"))
            return found and found[1]

        try:
            url = until(lambda: printed(r"(http://127\.0\.0\.1:\d+/)"))
            key = None
            if "--no-browser" not in options:
                key = until(lambda: printed(r"Browsing \S+#owner=(\S+)\s"))
            yield Room(url, key, process)
            assert "Traceback" not in log.read_text("utf-8"), log.read_text("utf-8")
        finally:
            process.terminate()
            process.wait()


class Browser:
    """One person. ``cookie`` is one that they were given on an earlier visit."""

    def __init__(self, url, cookie=None):
        self.url, self._kept, self._jar = url, cookie, http.cookiejar.CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self._jar)
        )
        self.text("")

    @property
    def cookie(self):
        return "; ".join(f"{each.name}={each.value}" for each in self._jar) or self._kept

    def request(self, path, body=None):
        """The status and the text. A body, as bytes or to be sent as JSON, makes it a POST."""
        headers = {"Cookie": self.cookie} if self.cookie else {}
        if body is not None and not isinstance(body, bytes):
            body, headers["Content-Type"] = json.dumps(body).encode(), "application/json"
        request = urllib.request.Request(self.url + path, body, headers)
        try:
            answer = self._opener.open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.read().decode("utf-8-sig")

    def text(self, path, body=None):
        status, text = self.request(path, body)
        assert status == 200, f"/{path}: {status} {text}"
        return text

    def get(self, path):
        return json.loads(self.text(f"api/{path}"))

    def post(self, path, **body):
        return json.loads(self.text(f"api/{path}", body))

    def upload(self, name, content):
        """The report of the finished import. With no name, the content is several files packed."""
        self.text("api/imports" + (f"?name={name}" if name else ""), content)
        return until(lambda: (report := self.get("imports"))["done"] and report)

    def review_all(self, **wanted):
        self.post("reviews", **wanted)
        return until(lambda: (progress := self.get("reviews")["progress"])["done"] and progress)

    @contextmanager
    def at(self, table, claim=None):
        address, headers = self.url.replace("http", "ws", 1) + "ws", {"Cookie": self.cookie}
        with connect(address, additional_headers=headers, proxy=None, max_queue=None) as socket:
            yield Page(socket, {"table": table} | ({"claim": claim} if claim else {}))


class Page:
    """``first`` answered ``open``, ``now`` is the latest update, and ``heard`` holds them all."""

    def __init__(self, socket, opening):
        self._socket, self.heard = socket, []
        socket.send(json.dumps({"type": "open", **opening}))
        self.first = self.hear()

    @property
    def now(self):
        return self.heard[-1]

    def hear(self):
        message = json.loads(self._socket.recv(PATIENCE))
        if message["type"] == "update":
            self.heard.append(message)
        return message

    def ask(self, kind, **fields):
        """The answer to a message, passing over any of a type that came later than the release."""
        named = {} if kind == "ping" else {"id": uuid.uuid4().hex}
        self._socket.send(json.dumps({"type": kind, **named, **fields}))
        while (message := self.hear())["type"] not in ("ack", "error", "pong"):
            pass
        return message

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def play(self, move=None):
        choices = self.now["choices"]
        self.do("play", turn=choices["turn"], move=move or calm_move(choices))


def calm_move(choices):
    """Check, call, stand pat, wager the least or set the house way."""
    if choices["draws"]:
        return "stand pat"
    if choices["helpers"]:
        return choices["helpers"][0]["move"]
    moves = [button["move"] for button in choices["buttons"] if button["action"] != "fold"]
    return moves[0] if moves else f"wager {choices['sizing']['least']}"


def poor_move(choices):
    """Calling everything and fouling at Bai Buu leave mistakes to practise."""
    fouls = [way["move"] for way in choices["settings"] or () if way["foul"]]
    return fouls[0] if fouls else calm_move(choices)


def next_to_act(*pages):
    """The page whose turn it is, or None once the hand is over."""

    def look():
        for page in pages:
            page.ask("ping")  # Whatever was sent earlier arrives before the answer.
            if page.now["choices"] or (page.now["scene"] or {}).get("over"):
                return page
        return None

    page = until(look)
    return page if page.now["choices"] else None


def play_out(*pages, choose=calm_move):
    """Play the hand to its end, and return the first page's last scene."""
    while page := next_to_act(*pages):
        page.play(choose(page.now["choices"]))
    pages[0].ask("ping")
    return pages[0].now["scene"]


def has(thing, names):
    """Every one of these fields or attributes is there, whatever others have been added."""
    present = thing.__contains__ if isinstance(thing, dict) else lambda name: hasattr(thing, name)
    missing = [name for name in names.split() if not present(name)]
    assert not missing, f"{missing} are gone from {thing}"
