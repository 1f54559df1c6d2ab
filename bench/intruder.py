"""Costly things that a guest with only the room's address can do, each kept up for a while."""

# The tests' helpers have no annotations.
# mypy: allow-untyped-calls

import io
import json
import socket
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count
from urllib.parse import urlsplit

from standpat.history.limits import MOST_ACTIONS
from tests.support.client import Person, calm_move
from tests.support.histories import dealt, pat_to_the_end, phh

_AT_ONCE = 32
_START = dealt("As2d3h4c", "5s6d7h8c")
_numbers = count(1)


def _plain_hand(**fields: object) -> str:
    fields = {"stacks": (100, 100), "_hero": 1, "hand": next(_numbers), **fields}
    return str(phh(f"{_START}, p2 f", **fields))


def raising_war(raises: int) -> str:
    """Heads-up Badugi with no cap."""
    war = ", ".join(f"p{2 - n % 2} cbr {20 + 10 * n}" for n in range(raises))
    actions = f"{_START}, {war}, p{2 - raises % 2} cc, {pat_to_the_end(1, 2)}"
    shown = "p1 sm As2d3h4c, p2 sm 5s6d7h8c"
    fields = {"stacks": (10**6,) * 2, "_cap": 0, "_hero": 1, "hand": next(_numbers)}
    return str(phh(f"{actions}, {shown}", **fields))


def _together(hands: list[str]) -> str:
    return "".join(f"[{place}]\n{hand}\n" for place, hand in enumerate(hands, 1))


def past_the_limits() -> dict[str, str]:
    authored = [_plain_hand(author=f"'{'x' * 190_000}'") for _ in range(300)]
    return {
        "dotted keys": _plain_hand() + "a." * 30_000 + "a = 1",
        "escaped quotes": _plain_hand() + "x = '''a''' " + '\\"' * 20_000,
        "12,000 raises": raising_war(12_000),
        "long fields": _together(authored),
    }


def zipped(text: str) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("hands.phhs" if text.startswith("[") else "hand.phh", text)
    return packed.getvalue()


def upload(person: Person, body: bytes) -> dict[str, object]:
    """The import's last report, or the refusal."""
    status, text, _ = person.request("api/imports?name=hands.zip", body)
    report: dict[str, object] = json.loads(text)
    while status == 200 and not report["done"]:
        time.sleep(0.02)
        report = person.api("imports")
    return report


def _keep_up(deed: Callable[[], object], until: float, threads: int) -> None:
    def repeat(_: int) -> None:
        while time.monotonic() < until:
            with suppress(OSError):  # A refused upload is cut off.
                deed()

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(repeat, range(threads)))


def _sent(url: str, cookie: str, path: str, body: object = None) -> socket.socket:
    """A request whose answer is left unread."""
    place, data = urlsplit(url), b"" if body is None else json.dumps(body).encode()
    connection = socket.create_connection((place.hostname, place.port))
    head = (
        f"{'POST' if data else 'GET'} /{path} HTTP/1.1\r\nHost: {place.netloc}\r\n"
        f"Cookie: {cookie}\r\nContent-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
    )
    connection.sendall(head.encode() + data)
    return connection


def _longest_hand(url: str) -> tuple[Person, int]:
    person = Person(url)
    report = upload(person, zipped(raising_war(MOST_ACTIONS - 20)))
    assert report["added"] == 1, report
    return person, person.api("hands")["hands"][0]["id"]


def _uploads(name: str) -> Callable[[str, float], None]:
    def deed(url: str, until: float) -> None:
        body = zipped(past_the_limits()[name])
        _keep_up(lambda: upload(Person(url), body), until, 4)

    return deed


def _replays(url: str, until: float) -> None:
    person, hand = _longest_hand(url)
    _keep_up(lambda: person.request(f"api/hands/{hand}"), until, 8)


def _hanging_up(ask: Callable[[], socket.socket], until: float) -> None:
    while time.monotonic() < until:
        with ExitStack() as connections:
            for _ in range(_AT_ONCE):
                connections.enter_context(ask())
            time.sleep(3)


def _reviews(url: str, until: float) -> None:
    person, hand = _longest_hand(url)
    _hanging_up(lambda: _sent(url, person.cookie, f"api/hands/{hand}/review"), until)


def _slow_odds(url: str, until: float) -> None:
    def ask() -> socket.socket:
        hands = ["????" + " " * (next(_numbers) % 300), *["????"] * 5]  # Never remembered.
        return _sent(url, "", "api/odds", {"game": "badugi", "hands": hands, "effort": "more"})

    _hanging_up(ask, until)


def _full_hands(url: str, until: float) -> None:
    padding = {f"_note{n}": f"'{'x' * 900}'" for n in range(18)}
    body = zipped(_together([_plain_hand(**padding) for _ in range(2000)]))
    _keep_up(lambda: upload(Person(url), body), until, 4)


def _new_tables(url: str, until: float) -> None:
    def ask() -> None:
        with _sent(url, "", "api/solo", {"game": "razz"}) as connection:
            connection.recv(4096)

    _keep_up(ask, until, _AT_ONCE)


def _many_tables(url: str, until: float) -> None:
    def play() -> None:
        person = Person(url)
        wish = {"game": "gbu", "opponents": 7, "level": ("mixed", "strong")[next(_numbers) % 2]}
        status, text, _ = person.request("api/solo", wish)
        if status != 200:
            time.sleep(0.5)
            return
        with person.visit(json.loads(text)["id"]) as page:
            while time.monotonic() < until and (choices := page.await_turn()):
                page.send("play", turn=choices["turn"], move=calm_move(choices))

    _keep_up(play, until, _AT_ONCE)


DEEDS: dict[str, Callable[[str, float], None]] = {
    "nothing": lambda url, until: time.sleep(until - time.monotonic()),
    "dotted keys": _uploads("dotted keys"),
    "escaped quotes": _uploads("escaped quotes"),
    "12,000 raises": _uploads("12,000 raises"),
    "long fields": _uploads("long fields"),
    "longest replay": _replays,
    "longest review": _reviews,
    "slow odds": _slow_odds,
    "32 tables at once": _many_tables,
    "new tables": _new_tables,
    "filling the disk": _full_hands,
}


def do(name: str, url: str, seconds: float) -> None:
    DEEDS[name](url, time.monotonic() + seconds)
