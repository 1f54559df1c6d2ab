"""Run by scripts/check-install and check-bounds: an installed copy serves and plays everything.

``--compiled`` adds what takes minutes to compile: a poker hint, a review and both trainers.
``--rl`` and ``--cluster`` try those extras.
"""

import sys
import tempfile
from importlib import metadata
from pathlib import Path

import standpat
from tests.release.outside import GAMES, Browser, json_lines, next_to_act, play_out, serving, until

SOURCE = Path(__file__).parents[1] / "src/standpat"
INSTALLED = Path(standpat.__file__).resolve().parent
HISTORY = Path(__file__).parent / "fixtures/histories/fulltilt.txt"
SECTIONS = ("rules", "stats", "leaks", "practice", "charts")
PAGES = ["", "table", "hands", "odds", "tournament", "tournament/new", "clock"]
PAGES += [f"{part}/{game}" for part in SECTIONS for game in GAMES]


def files_in(folder, pattern="*.*"):
    found = {path.relative_to(folder).as_posix() for path in folder.rglob(pattern)}
    assert found
    return found


def play(browser, game, *, hint):
    table = browser.post("solo", game=game, level="strong")["id"]
    with browser.at(table) as page:
        while hint and not (next_to_act(page) and (game != "baibuu" or has_to_set(page))):
            if page.now["choices"]:
                page.play()
            else:
                page.do("next", after=page.now["scene"]["number"])
        if hint:
            turn = page.now["choices"]["turn"]
            assert until(lambda: browser.post("hint", table=table, turn=turn)["advice"])["options"]
        assert play_out(page)["results"]


def has_to_set(page):
    return bool(page.now["choices"]["settings"])


def use_room(browser, compiled):
    for path in [*PAGES, *(f"static/{name}" for name in files_in(SOURCE / "web/static"))]:
        browser.text(path)
    for game in GAMES:
        play(browser, game, hint=compiled or game == "baibuu")
    odds = browser.post("odds", game="razz", hands=["A23", "678"])
    assert abs(odds["players"][0]["equity"] - 0.5956) < 0.005
    assert browser.upload(HISTORY.name, HISTORY.read_bytes())["added"] == 2
    assert "2011-02-03 08:02:01" in browser.text("api/hands.csv?purse=imported")
    assert browser.get("stats?game=badugi")["hands"]
    assert browser.get("practice/razz/wins")["question"]
    assert browser.post("invite", table=browser.post("home", player="Ann")["id"])["qr"]
    if compiled:
        assert browser.review_all(purse="imported")["reviewed"] == 2


def use_environment():
    env = standpat.make_env("razz", 2)
    env.reset(seed=1)
    assert env.observation_space(env.agent_selection).contains(env.last()[0])


def use_cluster():
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, threads_per_worker=1, dashboard_address=None) as cluster:
        match = "match", "razz", "caller", "random", "--hands", 4
        assert json_lines(*match, "--scheduler", cluster.scheduler_address)[0]["hands"] == 4


def main(options):
    compiled = "--compiled" in options
    assert INSTALLED.is_relative_to(Path(sys.prefix).resolve()), "This is not the installed copy."
    assert files_in(INSTALLED / "extras", "*.strategy") == files_in(SOURCE / "extras", "*.strategy")
    with tempfile.TemporaryDirectory() as folder:
        with serving(folder, "--no-browser") as room:
            use_room(Browser(room.url), compiled)
        assert json_lines("audit", "--data", folder)[0]["faults"] == 0
        if compiled:
            small = "--hands", 2000, "--width", 64, "--workers", 1
            assert json_lines("solve", "razz", *small, cwd=folder)[0]["bytes"]
            assert json_lines("exploit", "badugi", "caller", "--effort", 0.001)[0]["mbb"]
    if "--rl" in options:
        use_environment()
    if "--cluster" in options:
        use_cluster()
    names = ("numba", "numpy", "fastapi", "starlette", "uvicorn")
    versions = ", ".join(f"{name} {metadata.version(name)}" for name in names)
    print(f"Played on Python {sys.version.split()[0]} with {versions}")


if __name__ == "__main__":
    main(sys.argv[1:])
