import errno
import io
import os
import sys

import pytest

from standpat import read_histories
from standpat.cli.app import run
from standpat.cli.console import for_each_hand
from tests.support.histories import AWKWARD, changed

RUPEES = str(AWKWARD / "rupees.txt")


def test_convert_writes_through_a_link_and_keeps_the_mode(tmp_path):
    target, link = tmp_path / "private.phhs", tmp_path / "link.phhs"
    target.touch(0o600)
    link.symlink_to(target.name)
    assert run(["convert", RUPEES, "-o", str(link)]) == 0
    assert link.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600
    assert [hand.number for hand in read_histories(target)] == [13]


def test_convert_leaves_a_link_that_leads_nowhere(tmp_path, capsys):
    (tmp_path / "loop").symlink_to("loop")
    assert run(["convert", RUPEES, "-o", str(tmp_path / "loop")]) == 2
    assert "is not a file" in capsys.readouterr().err


def test_convert_on_a_full_disk_says_so_and_changes_nothing(tmp_path, capsys, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    out = tmp_path / "out.phhs"
    out.write_text("before")
    monkeypatch.setattr(os, "fsync", full)
    assert run(["convert", RUPEES, "-o", str(out)]) == 2
    assert "out.phhs can't be written: the disk has no room" in capsys.readouterr().err
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(out, "before")]


@pytest.mark.parametrize("pattern", ["*.txt", "HH [1]*", "?? [2].txt", "**/HH*.txt"])
def test_wildcards_that_the_shell_left_are_expanded(pattern, tmp_path, capsys):
    name = "HH [2].txt" if "[2]" in pattern else "HH [1].txt"
    (tmp_path / name).write_bytes((AWKWARD / "rupees.txt").read_bytes())
    assert run(["replay", str(tmp_path / pattern)]) == 0
    assert "Hands: 1 ok." in capsys.readouterr().out
    assert run(["replay", str(tmp_path / "*.phh")]) == 2


def test_a_skipped_hand_gets_its_file_and_reason(tmp_path, capsys):
    file = tmp_path / "mixed.txt"
    file.write_text(changed((AWKWARD / "tilt-CAP.txt").read_text(), "Badugi", "Hold'em"))
    run(["replay", str(file)])
    assert f"does not play Hold'em. ({file}, line 1)" in capsys.readouterr().out
    run(["convert", str(file), "-o", str(tmp_path / "out.phhs")])
    assert f"Left out 1 hand of {file}. Standpat does not play" in capsys.readouterr().err


def test_the_prompt_names_the_keys_that_end_input_on_windows(capsys, monkeypatch):
    class Keyboard(io.TextIOWrapper):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdin", Keyboard(io.BytesIO()))
    monkeypatch.setattr(sys, "platform", "win32")
    for_each_hand(None, print)
    assert "Ctrl-Z and Enter" in capsys.readouterr().err
