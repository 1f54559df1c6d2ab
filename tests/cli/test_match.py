import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from standpat.cli.app import run

NOISY = """
import os, random
print("loading")

class Bot:
    def act(self, view):
        print("thinking")
        os.write(1, b"still thinking")
        return str(random.choice(view.legal_moves))
"""


@pytest.fixture
def match(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(line):
        return run(["match", *line.split()]), *capfd.readouterr()

    return play


def bot_that(body):
    Path("mine.py").write_text(f"class Bot:\n    def act(self, view):\n        {body}\n")


def test_json_has_the_promised_fields_and_sums_to_zero(match):
    status, out, _ = match("razz steady caller random --hands 31 --seed 1 --json")
    result = json.loads(out)
    assert (status, result["hands"], result["deals"]) == (0, 31, 11)
    assert [bot["name"] for bot in result["bots"]] == ["steady", "caller", "random"]
    assert sum(bot["mbb"] for bot in result["bots"]) == pytest.approx(0, abs=0.01)
    assert all(bot["ci95"] > 0 for bot in result["bots"])


def test_a_match_without_a_seed_names_one_that_repeats_it(match):
    _, first, _ = match("gbu random caller --hands 20 --limit no")
    seed = re.search(r"Seed: (\d+)", first)[1]
    assert match(f"gbu random caller --hands 20 --limit no --seed {seed}")[1] == first


def test_one_deal_gives_no_interval(match):
    _, out, _ = match("badugi random caller --hands 2 --json")
    assert [bot["ci95"] for bot in json.loads(out)["bots"]] == [None, None]


def test_workers_and_a_bots_printing_change_nothing(tmp_path):
    (tmp_path / "mine.py").write_text(NOISY)
    results = []
    for workers in "12":
        line = f"match razz mine.py:Bot tight --hands 401 --seed 5 --json --out {workers}.phhs"
        command = [sys.executable, "-m", "standpat", *line.split(), "--workers", workers]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
        assert b"still thinking" in done.stderr
        results.append((json.loads(done.stdout), (tmp_path / f"{workers}.phhs").read_text()))
    assert results[0] == results[1]


@pytest.mark.parametrize("table", ["razz", "badugi --limit pot", "gbu --limit no --stack 90"])
def test_the_file_has_every_hand_and_replays_to_the_same_winnings(match, capfd, table):
    _, out, _ = match(f"{table} loose random random --hands 20 --seed 2 --out all.phhs --json")
    hands = tomllib.loads(Path("all.phhs").read_text()).values()
    assert [hand["hand"] for hand in hands] == list(range(1, 21))
    assert run(["replay", "all.phhs", "--strict", "--json"]) == 0
    replayed = [json.loads(line) for line in capfd.readouterr().out.splitlines()]
    ends = [hand["finishing_stacks"][hand["players"].index("loose")] for hand in replayed]
    won = sum(ends) - sum(hand["starting_stacks"][0] for hand in hands)
    assert json.loads(out)["bots"][0]["mbb"] == pytest.approx(won / 20 * 100, abs=0.001)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError at line 3"),
        ("raise SystemExit", "raised SystemExit"),
        ("return 'raise to 7777'", "illegal move 'raise to 7777'"),
        ("return None", "'None' is not a move"),
        ("return view.legal_moves[0]._replace(action='discard', cards=3)", "illegal move"),
    ],
)
def test_a_failing_bot_is_named_with_the_hand_and_the_old_file_is_kept(match, body, cause):
    bot_that(body)
    Path("old.phhs").write_text("precious")
    status, out, err = match("razz mine.py:Bot caller --hands 9 --seed 4 --json --out old.phhs")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "In hand 1 with seed 4, mine.py:Bot" in err
    assert cause in err
    assert [path.read_text() for path in Path().glob("*phhs*")] == ["precious"]


def test_a_file_that_will_not_load_gets_one_line(match):
    bot_that("return (")
    status, _, err = match("razz mine.py:Bot caller --hands 2")
    assert (status, err.count("\n")) == (1, 1)
    assert "mine.py could not be loaded: SyntaxError" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("baibuu steady caller --hands 2", "not Bai Buu"),
        ("razz steady --hands 2", "2 to 8 bots, not 1"),
        ("razz steady stedy --hands 2", "no bot 'stedy'"),
        ("razz steady caller --hands 0", "at least one hand"),
        ("razz steady caller --hands 2 --limit no", "fixed limit only"),
        ("gbu steady caller --hands 2 --limit sky", "fixed, pot or no"),
        ("gbu steady caller --hands 2 --stack 0", "A stack must be"),
        ("gbu steady gone.py:Bot --hands 2", "no file gone.py"),
        ("gbu steady mine.py:Other --hands 2", "no class Other"),
        ("gbu steady caller --hands 2 --out mine.py", ".phhs file"),
        ("gbu steady caller --hands 2 --out gone/all.phhs", "no folder gone"),
    ],
)
def test_a_bad_call_gets_one_line_that_names_the_cause(match, line, cause):
    bot_that("return 'fold'")
    status, out, err = match(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_manuals_bot_plays_every_game(match):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    Path("mine.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    for game in ("badugi", "razz", "gbu"):
        assert match(f"{game} mine.py:Stubborn steady --hands 20 --seed 1")[0] == 0
