"""A script written against the commands of release 0.1.0.

A failure here means that users' scripts break, so mend the product and not the test.
"""

import re
import shutil
from pathlib import Path

import pytest

import standpat
from tests.release.outside import command, has, json_lines

HERE = Path(__file__).parent
HISTORIES = HERE / "0.1.0/histories"
UNFINISHED = """
variant = 'FB'
antes = [0, 0, 0]
blinds_or_straddles = [5, 10, 0]
small_bet = 10
big_bet = 20
starting_stacks = [1000, 1000, 1000]
actions = ['d dh p1 As2d7h7c', 'd dh p2 ????????', 'd dh p3 ????????', 'p3 cbr 20']
"""


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("serve", "--host --port --data --no-browser --public-url"),
        ("match", "--scheduler"),
        ("solve", "--iterations --resume --scheduler"),
        ("exploit", "--method --effort --seed --workers --json"),
    ],
)
def test_the_flags_that_are_too_slow_to_try_are_still_offered(name, flags):
    plain = re.sub(r"\x1b\[[\d;]*m", "", command(name, "--help"))
    assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", plain))


def test_version_and_a_bad_call():
    assert command("--version").startswith("standpat ")
    assert command("rank", "razz", "Zz", status=2) == ""


def test_rank():
    assert "Three-card 3-2-A" in command("rank", "badugi", "As Ah 2s 3d")
    (five,) = json_lines("rank", "gbu", "AsAdAc7s7h", "--wild", "7")
    assert (five["hand"], five["name"], len(five["plays"])) == ("AsAdAc7s7h", "Five aces", 5)
    wheel, rough = json_lines("rank", "razz", typed="A2345\n87654\n")
    assert wheel["strength"] > rough["strength"]


def test_baibuu():
    terms = "--ties", "house", "--commission", "0"
    hand, natural = json_lines("baibuu", "set", "Q8A4", "AAAA", *terms)
    has(hand, "hand ev ways")
    has(hand["house"], "low rule")
    has(hand["best"], "high low")
    assert (hand["natural"], set(hand["house"]["high"])) == (False, {"8", "A"})
    assert hand["best"]["ev"] == pytest.approx(-0.3053, abs=1e-4)
    assert (natural["natural"], natural["house"], natural["best"]) == (True, None, None)
    terms = "--ties", "push", "--commission", "5"
    (edge,) = json_lines("baibuu", "edge", *terms, "--strategy", "house")
    assert edge["edge"] == pytest.approx(0.015897, abs=1e-6)


def test_odds_and_outs():
    (exact,) = json_lines("odds", "razz", "A23", "678", "--exact", "--finishes")
    has(exact["players"][0], "hand win tie stderr finishes")
    assert (exact["exact"], round(exact["players"][0]["equity"], 6)) == (True, 0.595582)
    options = "--board", "9s", "--dead", "2c", "--dead", "?", "--seed", 1, "--threads", 1
    (sampled,) = json_lines("odds", "gbu", "AsAdKh", "??7c", "--samples", 500, *options)
    assert (sampled["exact"], sampled["samples"]) == (False, 500)
    (outs,) = json_lines("outs", "badugi", "As2d3h", "--dead", "Kh", "--draws", 1)
    has(outs, "hand holds cards finishes exact samples")
    assert (outs["count"], outs["unseen"]) == (10, 48)


def test_replay_and_convert(tmp_path):
    cash, _ = json_lines("replay", HISTORIES / "fulltilt.txt")
    has(cash, "notes file line")
    assert (str(cash["hand"]), cash["game"], cash["status"]) == ("3001", "badugi", "ok")
    assert (cash["players"], cash["error"]) == (["East", "South", "Hero"], None)
    assert (cash["won"], cash["rake"]) == ([0, 0, 4.3], 0.2)
    assert cash["finishing_stacks"] == [31, 23, 42.3]
    out = tmp_path / "out.phhs"
    (counts,) = json_lines("convert", HISTORIES / "pokerstars-razz.txt", "-o", out, "--strict")
    has(counts, "unfinished skipped error")
    assert (counts["written"], counts["ok"]) == (1, 1)
    (tmp_path / "bad.phh").write_text(UNFINISHED.replace("cbr 20", "cbr 5000"))
    good, bad = json_lines("replay", out, tmp_path / "bad.phh", "--strict", status=1)
    assert (sum(good["won"]), bad["status"], bool(bad["error"])) == (1290, "error", True)


def test_advise_and_review(tmp_path):
    (tmp_path / "hand.phh").write_text(UNFINISHED)
    (advice,) = json_lines("advise", tmp_path / "hand.phh")
    has(advice, "player basis reason equity notes")
    has(advice["options"][0], "move label probability ev stderr")
    actions = {option["action"] for option in advice["options"]}
    assert (advice["seat"], actions) == (0, {"f", "cc", "cbr 30"})
    assert advice["best"] in actions
    (review,) = json_lines("review", HISTORIES / "pokerstars-razz.txt", "--player", "hero")
    has(review, "hand seat lost")
    assert (review["game"], review["player"], len(review["decisions"])) == ("razz", "Hero", 5)
    has(review["decisions"][0], "round move label mark lost bets_lost kind why_not advice")


def test_a_match_of_a_users_bots(tmp_path):
    shutil.copy(HERE / "my_bots.py", tmp_path / "mine.py")
    bots = ["mine.py:Stubborn", "mine.py:Chatty", "steady"]
    options = "--hands", 7, "--seed", 1, "--limit", "pot", "--stack", 200, "--workers", 1
    (result,) = json_lines(
        "match", "badugi", *bots, *options, "--less-luck", "--out", "m.phhs", cwd=tmp_path
    )
    facts = [result[name] for name in ("hands", "deals", "game", "limit", "seed", "less_luck")]
    assert facts == [7, 3, "badugi", "pot", 1, True]
    assert [bot["name"] for bot in result["bots"]] == bots
    has(result["bots"][0], "mbb ci95")
    assert [each.status for each in standpat.read_histories(tmp_path / "m.phhs")] == ["ok"] * 7
    command("match", "razz", "mine.py:Illegal", "caller", "--hands", 2, status=1, cwd=tmp_path)


def test_a_strategy_that_the_release_trained_still_plays():
    strategy = HERE / "0.1.0/razz-2.strategy"
    (result,) = json_lines("match", "razz", strategy, "caller", "--hands", 4, "--workers", 1)
    assert result["hands"] == 4


@pytest.mark.slow
def test_solve_and_exploit(tmp_path):
    out = tmp_path / "mine.strategy"
    options = "--players", 2, "--method", "sampled", "--hands", 2000, "--width", 64, "--shards", 1
    (solved,) = json_lines("solve", "razz", *options, "--seed", 1, "--workers", 1, "--out", out)
    has(solved, "seconds command")
    assert (solved["file"], solved["bytes"]) == (str(out), out.stat().st_size)
    options = "--method", "cards", "--effort", 0.0001, "--seed", 1, "--workers", 1
    (found,) = json_lines("exploit", "razz", out, *options)
    has(found, "mbb ci95 method")
    assert found["bound"] == "lower"
