import json
from decimal import Decimal

import pytest

from standpat.cli.app import run
from tests.support.histories import FIXTURES, changed, dealt, phh, sample

STARS = str(FIXTURES / "pokerstars-badugi.txt")


def records(capsys):
    return [json.loads(line, parse_float=Decimal) for line in capsys.readouterr().out.splitlines()]


@pytest.fixture
def broken(tmp_path):
    path = tmp_path / "broken.txt"
    path.write_text(changed(sample("pokerstars-badugi.txt"), "calls $0.80", "calls $0.70"))
    return str(path)


def test_replay_writes_an_object_for_each_hand(capsys):
    assert run(["replay", STARS, "--json"]) == 0
    first, other, _ = records(capsys)
    assert first.items() >= {
        "hand": 1001,
        "game": "badugi",
        "status": "ok",
        "players": ["North", "Hero", "Shorty", "West"],
        "won": [0, Decimal("2.4"), Decimal("3.6"), 0],
        "finishing_stacks": [Decimal(n) for n in ("17.5", "1060.28", "3.6", "15.5")],
        "notes": [],
        "error": None,
    }.items()  # fmt: skip
    assert (other["status"], other["won"]) == ("skipped", None)


def test_replay_goes_on_past_a_broken_hand_and_ends_with_status_1(capsys, broken):
    assert run(["replay", broken]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith(f"error: {broken}, hand 1001, line 16: ")
    assert lines[2:] == [
        "ok: hand 1003, badugi: Hero wins $1.00.",
        "Hands: 1 ok, 1 skipped, 1 with errors.",
    ]


def test_strict_makes_a_fault_of_a_house_rule(tmp_path):
    path = tmp_path / "fold.phh"
    path.write_text(phh(f"{dealt(*['????????'] * 3)}, p3 f, p1 cc, p2 f"))
    assert (run(["replay", str(path)]), run(["replay", str(path), "--strict"])) == (0, 1)


def test_a_name_cannot_command_the_terminal(capsys, tmp_path):
    (tmp_path / "a.txt").write_text(sample("fulltilt.txt").replace("East", "E\x1b]0;x\x07"))
    assert run(["replay", str(tmp_path)]) == 0
    assert "E?]0;x? wins 600" in capsys.readouterr().out


def test_a_missing_file_is_a_bad_call(capsys):
    assert run(["replay", STARS, "gone.txt"]) == 2
    assert capsys.readouterr() == ("", "standpat: There is no file or folder gone.txt.\n")


def test_converted_hands_replay_the_same(capsys, tmp_path):
    out = str(tmp_path / "all.phhs")
    assert run(["convert", str(FIXTURES), "-o", out, "--json"]) == 0
    assert records(capsys) == [{"written": 17, "ok": 17, "unfinished": 0, "skipped": 1, "error": 0}]
    both = []
    for path in (str(FIXTURES), out):
        run(["replay", path, "--json"])
        both.append([(r["hand"], r["finishing_stacks"]) for r in records(capsys) if r["won"]])
    assert both[0] == both[1]


def test_convert_reports_a_broken_hand_and_writes_the_rest(capsys, tmp_path, broken):
    assert run(["convert", broken, "-o", str(tmp_path / "out.phhs")]) == 1
    assert "hand 1001, line 16" in capsys.readouterr().err
    assert (tmp_path / "out.phhs").read_text().count("variant") == 1


def test_a_failed_conversion_loses_no_file(tmp_path, broken):
    kept = tmp_path / "kept.phh"
    kept.write_text("precious")
    (tmp_path / "empty").write_text("")
    assert run(["convert", str(tmp_path / "empty"), "-o", str(kept)]) == 1
    assert run(["convert", STARS, "-o", str(kept)]) == 2  # Two hands do not fit a .phh file.
    assert run(["convert", broken, "-o", broken]) == 2
    assert kept.read_text() == "precious"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["broken.txt", "empty", "kept.phh"]
