"""Run by scripts/check-install: an installed copy serves every file and deals every game."""

import sys
import tempfile
from pathlib import Path

import standpat
from standpat.bots.trained.files import shipped
from standpat.games.catalog import GAMES
from tests.support.client import Person, calm_move
from tests.support.server import running_room

WEB = Path(__file__).parents[1] / "src/standpat/web"
PAGES = ["", "table", "hands", "stats/razz", "odds", *(f"rules/{game}" for game in GAMES)]
STRATEGIES = {path.name for path in (WEB.parent / "strategies").iterdir()}

assert {path.name for path in shipped("any").parent.iterdir()} == STRATEGIES
assert Path(standpat.__file__).is_relative_to(sys.prefix), "This is not the installed copy."
with tempfile.TemporaryDirectory() as folder, running_room(folder) as room:
    person = Person(room.url)
    files = [path.relative_to(WEB).as_posix() for path in (WEB / "static").rglob("*.*")]
    assert files
    for path in PAGES + files:
        assert person.request(path)[0] == 200, f"/{path} is not served."
    for game in GAMES:
        with person.visit(person.api("solo", game=game, level="strong")["id"]) as page:
            while choices := page.await_turn():
                answer = page.send("play", turn=choices["turn"], move=calm_move(choices))
                assert answer["type"] == "ack", answer
            assert page.state["scene"]["results"]
    assert person.api("odds", game="razz", hands=["A234567", "KQJT987"])
