"""Have a release write a data folder, and record what it then answers from that folder.

    PYTHONPATH=CHECKOUT_OF_THE_RELEASE/src python -m tests.release.record tests/release/VERSION

The folder named must hold ``histories`` and ``misread``. A recording is never made again or
edited: a later release gets a folder of its own.
"""

import json
import sys
import tempfile
import zipfile
from contextlib import ExitStack
from pathlib import Path

import standpat
from tests.release.outside import (
    GAMES,
    Browser,
    json_lines,
    next_to_act,
    play_out,
    poor_move,
    serving,
    until,
)
from tests.release.survey import DRILLS, survey

SOLO = {
    "badugi": {"opponents": 2, "level": "strong"},
    "razz": {"opponents": 3, "level": "tough", "settings": {"small_bet": 20, "stack": 2000}},
    "gbu": {"opponents": 2, "level": "easy", "settings": {"limit": "pot", "ante": 1}},
    "baibuu": {"opponents": 1, "settings": {"ties": "push", "commission": 5}},
}


def play_solo(browser, game, hands):
    """Finish some hands, and stop at the second decision of another."""
    table = browser.post("solo", game=game, **SOLO[game])["id"]
    with browser.at(table) as page:
        while True:
            if page.now["scene"]["number"] > hands and next_to_act(page):
                page.play()
                if next_to_act(page):
                    return table
            page.do("next", after=play_out(page, choose=poor_move)["number"])


def play_home(host, guests, name, evening, *, close):
    """One whole hand and then, unless the table is to close, a part of the next."""
    table = host.post("home", name=name, player="Host", size=5, evening=evening)["id"]
    with ExitStack() as stack:
        pages = [stack.enter_context(each.at(table)) for each in (host, *guests.values())]
        for guest, page in zip(guests, pages[1:], strict=True):
            page.do("sit", name=guest)
            page.do("chat", text=f'{guest} says <b>"hello"</b> ♠ សួស្តី')
        pages[0].do("pause", paused=False)
        if close:
            next_to_act(*pages)
            pages[0].do("close")
        play_out(*pages)
        if close:
            until(lambda: pages[0].ask("ping") and pages[0].now["table"]["closed"])
            return table
        for page in pages:
            until(lambda page=page: page.ask("ping") and page.now["scene"]["number"] == 2)
        for _ in range(3):
            next_to_act(*pages).play()
        assert next_to_act(*pages)
    return table


def practise(browser):
    for game in GAMES:
        path = f"practice/{game}/mistakes"
        for right in (True, False):
            if mistake := browser.get(path)["mistake"]:
                named = {key: mistake[key] for key in ("hand", "number", "showing")}
                move = None
                if right:
                    decisions = browser.get(f"hands/{named['hand']}/review")["decisions"]
                    advice = decisions[named["number"]]["advice"]
                    move = next(o for o in advice["options"] if o["action"] == advice["best"])
                browser.post(path, **named, move=move and move["move"])
        for drill in DRILLS[game]:
            path = f"practice/{game}/{drill}"
            while (question := browser.get(path)["question"])["choices"] and question[
                "number"
            ] < 30:
                named = {key: question[key] for key in ("number", "level")}
                browser.post(path, **named, answer=question["choices"][0])


def use_room(room, target):
    people = {name: Browser(room.url) for name in ("owner", "guest", "friend", "importer")}
    owner, guest, friend, importer = people.values()
    owner.post("owner", key=room.owner_key)
    tables = {name: [] for name in people}
    tables["owner"] += [play_solo(owner, game, 3) for game in GAMES]
    tables["guest"].append(play_solo(guest, "razz", 1))
    closed = play_home(guest, {"Zoë": friend}, "Last week", {"games": ["gbu"]}, close=True)
    imports = [(owner, path) for path in sorted((target / "histories").iterdir())]
    imports += [(importer, path) for path in sorted((target / "misread").iterdir())]
    imports.append((guest, target / "histories/fulltilt.txt"))
    reports = [(b, path, b.upload(path.name, path.read_bytes())) for b, path in imports]
    for browser in (owner, guest):
        assert not browser.review_all()["failure"]
        practise(browser)
    # Played last, so that the room has a hand that the archive has not yet been told of.
    evening = {"games": ["razz", "badugi"], "hands_each": 1, "computers": 1, "clock": 600}
    home = play_home(owner, {"Zoë": friend, "=Sam": guest}, "Friday", evening, close=False)
    for name in ("owner", "guest", "friend"):
        tables[name].append(home)
    return {
        "owner_key": room.owner_key,
        "home": home,
        "closed": closed,
        "people": {
            name: {
                "cookie": browser.cookie,
                "tables": tables[name] + [closed] * (name in ("guest", "friend")),
                "imports": {
                    path.relative_to(target).as_posix(): report["added"] + report["known"]
                    for who, path, report in reports
                    if who is browser
                },
            }
            for name, browser in people.items()
        },
    }


def record(target):
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch)
        with serving(data) as room:
            facts = use_room(room, target)
            room.process.kill()  # As when a laptop dies: the latest changes are in the -wal files.
        with zipfile.ZipFile(target / "data.zip", "x", zipfile.ZIP_LZMA) as packed:
            for path in sorted(data.rglob("*")):
                packed.write(path, path.relative_to(data))
        (facts["audit"],) = json_lines("audit", "--data", data)
        with serving(data, "--no-browser") as room:
            answers = [
                [name, question, answer]
                for name, person in facts["people"].items()
                for question, answer in survey(
                    Browser(room.url, person["cookie"]), person["tables"]
                ).items()
            ]
    (target / "people.json").write_text(json.dumps(facts, indent=2) + "\n")
    lines = (json.dumps(line, separators=(",", ":")) + "\n" for line in answers)
    (target / "answers.jsonl").write_text("".join(lines))


if __name__ == "__main__":
    print("Recording", standpat.__file__)
    record(Path(sys.argv[1]))
