import json
import os
import signal
import subprocess
import sys

import pytest

from standpat.cli.app import run

COMMAND = [sys.executable, "-m", "standpat"]


@pytest.fixture
def ask(capsys):
    def ask(line):
        assert run(line.split()) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return ask


def test_odds_has_the_promised_fields(ask):
    answer = ask("odds badugi As2d3h:J Js8d5h4c --dead Kh --draws 1 --json")
    assert (answer["exact"], answer["samples"]) == (True, 44)
    first = answer["players"][0]
    assert (first["hand"], first["tie"], first["stderr"]) == ("As2d3h:J", 0, 0)
    assert first["win"] == first["equity"] == pytest.approx(7 / 44)


def test_odds_for_people_says_how_it_was_reached(ask):
    assert "59.5582%" in (text := ask("odds razz A23 678 --finishes"))
    assert "Exact, over 18,265,297,050 deals." in text
    assert "The wheel" in text
    assert "Sampled from 1,000 deals." in ask("odds gbu AsAdKh ??7c --board 9s --samples 1000")


@pytest.mark.parametrize("start", ["odds gbu AsAdKh 2c3d7h", "outs gbu AsAdKh"])
def test_repeated_options_add_their_cards(ask, start):
    apart = ask(f"{start} --dead 9c --dead 9d --board 9s --board 4h --json")
    assert apart == ask(f"{start} --dead 9c9d --board 9s4h --json")


def test_outs_lists_the_cards(ask):
    assert ask("outs badugi As2d3h --dead Kh --json")["count"] == 10
    assert "The wheel: 5 5 5 5" in ask("outs razz A234K")


def test_set_gives_best_play_beside_the_house_way(ask):
    answer = ask("baibuu set Q8A4 --json")
    assert (sorted(answer["house"]["high"]), sorted(answer["best"]["high"])) == (
        ["8", "A"],
        ["8", "Q"],
    )
    assert answer["best"]["ev"] == pytest.approx(-0.3053, abs=1e-4)
    assert ask("baibuu set Q8A4 --ties push --json")["best"]["ev"] > answer["best"]["ev"]
    assert ask("baibuu set AAA2 --json")["best"] is None
    assert "Best play" in ask("baibuu set Qs8dAh4c")


def test_edge_is_a_fraction_of_the_wager(ask):
    assert ask("baibuu edge --json")["edge"] == 4_005_064_408 / 52_677_670_500
    assert "8.4950%" in ask("baibuu edge --strategy house")
    assert "advantage" in ask("baibuu edge --ties push")


@pytest.mark.parametrize(
    "line",
    [
        "odds razz A23",
        "odds badugi As2d As3h",
        "odds razz A23 456 789 TJQ --exact",
        "odds razz A23 456 --samples 0",
        "outs razz ??7",
        "baibuu edge --commission 101",
        "baibuu set A234 --ties nobody",
    ],
)
def test_bad_input_gets_one_line(line, capsys):
    assert run(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len([line for line in err.splitlines() if "Compiling" not in line])) == ("", 1)


def test_the_first_run_says_that_it_is_compiling(tmp_path):
    env = {**os.environ, "STANDPAT_CACHE": str(tmp_path)}
    line = [*COMMAND, "odds", "razz", "A234K", "98765", "--json"]
    first, second = (subprocess.run(line, env=env, capture_output=True) for _ in range(2))
    assert (first.stderr.count(b"Compiling"), second.stderr) == (1, b"")
    assert json.loads(first.stdout) == json.loads(second.stdout)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process.")
def test_a_long_run_shows_progress_and_stops_on_ctrl_c():
    line = [*COMMAND, "odds", "razz", "A23", "678", "--samples", str(10**13), "--json"]
    with subprocess.Popen(
        line,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert any(said.startswith(b"Dealing: ") for said in process.stderr)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    assert (process.returncode, out, b"Traceback" in err) == (130, b"", False)
