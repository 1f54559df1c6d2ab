"""A person using a real server without a browser."""

import http.cookiejar
import itertools
import json
import urllib.error
import urllib.request
from contextlib import ExitStack
from typing import Any

from websockets.sync.client import connect

PATIENCE = 300  # Seconds, since an answer may have to wait for code to compile.
_ids = itertools.count()


class Person:
    def __init__(self, url: str) -> None:
        self.url = url
        self._jar = http.cookiejar.CookieJar()
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self._jar)
        )
        self.request("")

    @property
    def cookie(self) -> str:
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._jar)

    def request(
        self, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> tuple[int, str, Any]:
        """The status, text and headers of the answer."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        sent = {"Content-Type": "application/json"} | (headers or {})
        try:
            answer = self._opener.open(
                urllib.request.Request(self.url + path, data, sent), None, PATIENCE
            )
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.read().decode(), answer.headers

    def api(self, name: str, **body: object) -> Any:
        status, text, _ = self.request(f"api/{name}", body or None)
        assert status == 200, text
        return json.loads(text)

    def visit(self, table: str, claim: str | None = None, origin: Any = None) -> "Page":
        return Page(self, table, claim, origin)


class Page:
    """``state`` is the latest update, and ``heard`` every message."""

    def __init__(self, person: Person, table: str, claim: str | None, origin: Any) -> None:
        self._closing = ExitStack()
        connection = connect(
            person.url.replace("http", "ws", 1) + "ws",
            additional_headers={"Cookie": person.cookie},
            origin=origin,
            proxy=None,
            max_queue=None,
        )
        self.socket = self._closing.enter_context(connection)
        self.heard: list[Any] = []
        self.state: Any = None
        self.socket.send(json.dumps({"type": "open", "table": table, "claim": claim}))
        self.hear()

    def __enter__(self) -> "Page":
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def hear(self) -> Any:
        message = json.loads(self.socket.recv(30))
        self.heard.append(message)
        if message["type"] == "update":
            self.state = message
        return message

    def answer(self) -> Any:
        while (message := self.hear())["type"] in ("update", "tournament"):
            pass
        return message

    def send(self, kind: str, **fields: object) -> Any:
        self.socket.send(json.dumps({"type": kind, "id": f"c{next(_ids)}", **fields}))
        return self.answer()

    def await_turn(self) -> Any:
        """The choices, or None if the hand ends first."""
        while not self.state["choices"] and not (self.state["scene"] or {}).get("over"):
            self.hear()
        return self.state["choices"]


def calm_move(choices: Any) -> str:
    """Check, call, stand pat, wager the least or set the house way."""
    if choices["draws"]:
        return "stand pat"
    if choices["helpers"]:
        return str(choices["helpers"][0]["move"])
    moves = [button["move"] for button in choices["buttons"] if button["action"] != "fold"]
    return str(moves[0]) if moves else f"wager {choices['sizing']['least']}"
