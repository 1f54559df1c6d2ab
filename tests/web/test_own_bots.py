"""The owner's own bots, named on the command line, at the tables of a real server."""

import json
import time
from itertools import cycle

import pytest

from standpat.cli.app import run
from standpat.games.catalog import VARIANTS
from standpat.solver.trained import shipped_file
from tests.support.client import Person, calm_move
from tests.support.server import running_room

pytestmark = pytest.mark.slow

BOTS = """import os, pathlib, time

class Raiser:
    def __init__(self):
        self.turns = 0

    def act(self, view):
        self.turns += 1
        return view.legal_moves[-1]

    def hand_over(self, view, won):
        hidden = all("??" in hand for seat, hand in enumerate(view.hands) if seat != view.seat)
        pathlib.Path(__file__).with_name("told").write_text(f"{won} {self.turns} {hidden}")

class Faulty:
    def act(self, view):
        fault = pathlib.Path(__file__).with_name("fault").read_text()
        return eval(fault)
"""
_caps = cycle([4, 5])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "mine.py").write_text(BOTS)
    return folder


@pytest.fixture(scope="module")
def room(folder):
    strategy = shipped_file(VARIANTS["razz"], "ring")
    names = [f"{folder}/mine.py:Raiser", f"{folder}/mine.py:Faulty", str(strategy)]
    with running_room(folder / "data", *(f"--bot={name}" for name in names)) as running:
        yield running


def owner_of(room):
    owner = Person(room.url)
    owner.api("owner", key=room.owner_key)
    return owner


def solo(owner, level, game="badugi"):
    """The same wish again would be taken for a double click."""
    wish = {"game": game, "opponents": 1, "level": level, "settings": {"cap": next(_caps)}}
    return owner.api("solo", **wish, fresh=True)["id"]


def play_out(page, choose=calm_move):
    """The warnings that come meanwhile."""
    warnings = []
    while not page.state["scene"]["over"]:
        if choices := page.state["choices"]:
            page.state["choices"] = None
            command = {"type": "play", "id": choices["turn"], "turn": choices["turn"]}
            page.socket.send(json.dumps(command | {"move": choose(choices)}))
        if (message := page.hear())["type"] == "error":
            warnings.append(message["message"])
    return warnings


def test_a_bot_keeps_its_memory_for_a_hand_and_is_told_how_it_ended(room, folder):
    owner = owner_of(room)
    with owner.visit(solo(owner, "bot:Raiser")) as page:
        assert play_out(page, lambda choices: choices["buttons"][0]["move"]) == []
        lost = 1000 - page.state["table"]["you"]["stack"]
        deadline, told = time.monotonic() + 60, folder / "told"
        while not (told.exists() and told.read_text()) and time.monotonic() < deadline:
            time.sleep(0.01)
    # You fold your small blind before its turn, or your big blind to its raise.
    assert (lost, told.read_text()) in [(5, "5 0 True"), (10, "10 1 True")]


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ("1 / 0", "Faulty raised ZeroDivisionError at line 18: division by zero."),
        ("'raise 7'", "Faulty made the illegal move 'raise to 7'."),
        ("self", "Faulty made the illegal move"),
        ("time.sleep(600)", "Faulty took more than 5 seconds."),
        ("os._exit(1)", "Faulty"),
    ],
)
def test_a_fault_ends_no_hand_and_the_owner_hears_why_once(room, folder, fault, why):
    (folder / "fault").write_text(fault)
    owner = owner_of(room)
    with owner.visit(solo(owner, "bot:Faulty")) as page:
        (warning,) = play_out(page)
    assert warning.startswith(why)
    assert warning.endswith("It checks or folds until the next hand.")
    assert warning in room.log.read_text()


@pytest.mark.parametrize(("level", "game"), [("bot:ring", "razz"), ("bot:Faulty", "baibuu")])
def test_a_strategy_plays_and_no_bot_is_asked_about_bai_buu(room, level, game):
    owner = owner_of(room)
    with owner.visit(solo(owner, level, game)) as page:
        assert play_out(page) == []


def test_only_the_owner_is_offered_them_and_no_page_names_a_file(room, folder):
    owner, guest = owner_of(room), Person(room.url)
    offered = [person.request("api/lobby")[1] for person in (owner, guest)]
    levels = [[level["label"] for level in json.loads(text)["levels"]] for text in offered]
    assert levels[0] == [*levels[1], "Raiser", "Faulty", "ring"]
    assert str(folder) not in offered[0]
    for person, level, why in [
        (guest, "bot:Raiser", "Only the room's owner"),
        (owner, "bot:mine.py:Raiser", "was not named when the room was started"),
        (owner, f"{folder}/mine.py:Raiser", "There is no level"),
    ]:
        home = {"player": "Ann", "evening": {"level": level}}
        assert why in person.request("api/solo", {"game": "gbu", "level": level})[1]
        assert why in person.request("api/home", home)[1]
        with person.visit(person.api("home", player="Ann")["id"]) as page:
            assert why in page.send("configure", evening={"level": level})["message"]


def test_a_table_whose_bot_is_no_longer_named_plays_on_and_says_so(tmp_path, folder):
    with running_room(tmp_path, f"--bot={folder}/mine.py:Faulty") as room:
        table = solo(owner_of(room), "bot:Faulty")
    with running_room(tmp_path) as room, owner_of(room).visit(table) as page:
        assert play_out(page) == [
            "The bot Faulty was not named when the room was started, so its seats play as steady."
        ]


@pytest.mark.parametrize(
    ("names", "why"),
    [
        (["steady"], "takes file.py:Class or file.strategy"),
        (["{}/mine.py:Nobody"], "has no class Nobody"),
        (["{}/mine.py:Raiser"] * 2, "Two bots are called Raiser"),
        (["{}/mine.py:Raiser"] * 9, "8 times at most"),
    ],
)
def test_a_bot_that_cannot_be_seated_stops_the_room_opening(tmp_path, folder, capsys, names, why):
    bots = [f"--bot={name.format(folder)}" for name in names]
    assert run(["serve", "--no-browser", "--port", "0", "--data", str(tmp_path), *bots]) == 2
    assert why in capsys.readouterr().err
