import json
import subprocess
import sys

import pytest


def standpat(*args, stdin=b""):
    done = subprocess.run(
        [sys.executable, "-m", "standpat", *args], input=stdin, capture_output=True
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def test_rank_writes_one_object_for_each_hand():
    status, out, _ = standpat("rank", "gbu", "as ad ac 10h 7s 7h", "KsQs", "--wild", "7", "--json")
    first, second = map(json.loads, out)
    assert (status, first["hand"], first["name"]) == (0, "as ad ac 10h 7s 7h", "Five aces")
    assert first["plays"] == ["As", "Ad", "Ac", "7s", "7h"]
    assert first["strength"] > second["strength"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_hands_are_read_from_standard_input_and_a_bad_line_stops_no_other(encoding):
    text = "A♠ 2♦ 3♥ 4♣\r\n\r\nAsAs\r\nKsKd"
    status, out, errors = standpat("rank", "badugi", "--json", stdin=text.encode(encoding))
    assert [json.loads(line)["name"] for line in out] == ["Badugi 4-3-2-A", "One-card K"]
    assert (status, errors) == (
        2,
        ["standpat: line 3: As is there twice, and a deck has only one."],
    )


def test_baibuu_set_answers_ranks_with_ranks_and_cards_with_cards():
    _, out, _ = standpat("baibuu", "set", "Q-8-A-4", "QsKd6h4c", "7772", "--json")
    ranks, cards, natural = map(json.loads, out)
    assert (ranks["house"]["high"], ranks["house"]["low"]) == (["8", "A"], ["Q", "4"])
    assert cards["house"] == {
        "high": ["Qs", "Kd"],
        "low": ["6h", "4c"],
        "rule": "Two pictures stay together",
    }
    assert (cards["natural"], natural["natural"], natural["house"]) == (False, True, None)


@pytest.mark.parametrize(
    ("args", "why"),
    [
        (["rank", "whist", "As"], "no game 'whist'"),
        (["rank"], "Missing argument"),
        (["rank", "razz", "--wild", "2"], "no wild cards"),
        (["rank", "razz", "--fast"], "No such option"),
        (["baibuu", "set", "AKQ"], "4 cards, not 3"),
        (["audit", "--data", "~nobody-at-all/x"], "no home folder"),
        (["shuffle"], "No such command"),
        (["serve", "--port", "70000"], "65535"),
        (["--public-url", "cards"], "not an address"),
    ],
)
def test_a_bad_call_gets_one_line_and_status_2(args, why):
    status, out, errors = standpat(*args)
    assert (status, out, len(errors)) == (2, [], 1)
    assert why in errors[0]
