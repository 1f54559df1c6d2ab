"""Asking a room for all that it keeps for a person, and comparing that with an earlier answer."""

import csv
import io
import json
import math
import tomllib

from tests.release.outside import GAMES, until

DRILLS = {
    "badugi": ("wins", "discard"),
    "razz": ("five", "wins", "opens"),
    "gbu": ("holds", "wins", "ugly"),
    "baibuu": ("wins", "set"),
}
_FILTERS = (
    "game=razz", "purse=played", "purse=imported", "result=won", "result=lost",
    "result=showdown", "result=mistakes", "order=oldest", "search=vega",
)  # fmt: skip
# The ends of the paths to what may differ: sentences for people, and who is connected just now.
_FREE = (
    ".text", ".log", ".label", ".reminder", ".results", ".last", ".effect", ".keeps", ".warning",
    ".note", ".notes", ".rule", ".round", ".hand_name", ".high_name", ".low_name", ".why",
    ".table.status", ".table.stakes", ".tables.stakes", ".hands.outcome", ".pots.name",
    ".worst.played", ".worst.better", ".scene.odds", ".connected", ".watchers", ".clocks",
)  # fmt: skip
_NEVER_FREE = ".chat.text"


def survey(browser, tables):
    """Each answer by a name for its question. It changes nothing, and asks the coach nothing."""
    lobby = browser.get("lobby")
    found = {"lobby": {"name": lobby["name"], "tables": _by_id(lobby["tables"])}}
    for table in tables:
        with browser.at(table) as page:
            found[f"table {table}"] = page.first
        if page.first["table"]["kind"] == "home":
            found[f"ledger {table}"] = _rows(browser.text("api/ledger", {"table": table}))
    found["hands"] = until(lambda: not (listed := browser.get("hands"))["behind"] and listed)
    for wanted in _FILTERS:
        found[f"hands {wanted}"] = [hand["id"] for hand in browser.get(f"hands?{wanted}")["hands"]]
    for hand in found["hands"]["hands"]:
        found[f"replay {hand['id']}"] = replay = _brief(browser.get(f"hands/{hand['id']}"))
        if replay["can_show_all"]:
            whole = _brief(browser.get(f"hands/{hand['id']}?cards=all"))
            found[f"all cards {hand['id']}"] = [each["cards"] for each in whole["scene"]["players"]]
        found[f"phh {hand['id']}"] = _toml(browser.text(f"api/hands/{hand['id']}/phh"))
    found["export phh"] = list(_toml(browser.text("api/hands.phhs")).values())
    found["export csv"] = _rows(browser.text("api/hands.csv"))
    for game in GAMES:
        for purse in browser.get(f"stats?game={game}")["purses"]:
            query = f"game={game}&purse={purse['purse']}"
            found[f"stats {query}"] = browser.get(f"stats?{query}")
            found[f"leaks {query}"] = browser.get(f"leaks?{query}")
        found[f"mistakes {game}"] = browser.get(f"practice/{game}/mistakes")
        for drill in DRILLS[game]:
            found[f"drill {game} {drill}"] = browser.get(f"practice/{game}/{drill}")["progress"]
    return found


def changes(then, now, path=""):
    """What ``now`` has lost or altered. It may have more fields, and more chat at the end."""
    if path.endswith(_FREE) and not path.endswith(_NEVER_FREE):
        return []
    if isinstance(then, dict) and isinstance(now, dict):
        gone = [f"{path}.{key} is gone" for key in then if key not in now]
        shared = (key for key in then if key in now)
        return gone + [c for key in shared for c in changes(then[key], now[key], f"{path}.{key}")]
    if isinstance(then, list) and isinstance(now, list):
        now = now[: len(then)] if path.endswith(".chat") else now
        if len(then) != len(now):
            return [f"{path} had {len(then)} items and has {len(now)}"]
        return [c for pair in zip(then, now, strict=True) for c in changes(*pair, path)]
    if isinstance(then, float) and isinstance(now, int | float):
        same = math.isclose(then, now, rel_tol=1e-6, abs_tol=1e-9)
    else:
        same = then == now
    return [] if same else [f"{path} was {then!r} and is {now!r}"]


def _by_id(tables):
    return sorted(tables, key=lambda table: table["id"])


def _brief(replay):
    """Every frame has a whole scene, and the last is enough."""
    frames = [[f["kind"], f["seat"], f["cards"], f["amount"]] for f in replay["frames"]]
    rest = {name: value for name, value in replay.items() if name != "outcome"}
    return rest | {"frames": frames, "scene": replay["frames"][-1]["scene"]}


def _rows(text):
    rows = csv.DictReader(io.StringIO(text))
    return [{name: cell for name, cell in row.items() if name != "outcome"} for row in rows]


def _toml(text):
    return json.loads(json.dumps(tomllib.loads(text), default=str))
