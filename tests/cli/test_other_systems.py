import os
import subprocess
import sys

import pytest

from standpat.cli import app


def printed(encoding, *arguments):
    env = os.environ | {"PYTHONIOENCODING": encoding}
    command = [sys.executable, "-m", "standpat", *arguments]
    return subprocess.run(command, env=env, capture_output=True, encoding=encoding).stdout


def test_suits_become_letters_only_where_the_encoding_lacks_their_signs():
    assert "[3d 2s Ah]" in printed("cp1252", "rank", "badugi", "As Ah 2s 3d")
    assert "[3♦ 2♠ A♥]" in printed("utf-8", "rank", "badugi", "As Ah 2s 3d")


def test_a_loss_keeps_its_sign():
    assert "−1 ±2 សួ".encode("ascii", app.PLAIN_SIGNS) == b"-1 +/-2 ??"


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="No always-full device.")
def test_a_full_disk_is_named_in_words():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "standpat", "rank", "razz", "A2345"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "standpat: No space left on device\n")


def test_serves_options_need_no_command(capsys):
    assert app.run(["--guest-space", "much"]) == 2
    assert "--guest-space takes a size" in capsys.readouterr().err
