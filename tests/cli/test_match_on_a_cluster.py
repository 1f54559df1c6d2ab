import subprocess
import sys

import pytest

from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from tests.support.cluster import running_cluster

MINE = """import random
from notes.habits import choose

class Bot:
    def act(self, view):
        return choose(view.legal_moves, random)
"""


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture
def match(tmp_path):
    """Runs in a folder that the workers know nothing of."""

    def play(choice, *options):
        (tmp_path / "mine.py").write_text(MINE)
        (tmp_path / "notes").mkdir(exist_ok=True)
        (tmp_path / "notes/habits.py").write_text(f"choose = lambda moves, random: {choice}")
        line = "-B -m standpat match razz mine.py:Bot random --hands 601 --seed 5 --out all.phhs"
        command = [sys.executable, *line.split(), *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        hands = [path.read_text() for path in tmp_path.glob("*.phhs")]
        return done.returncode, done.stdout, done.stderr, hands

    return play


def test_a_users_bot_travels_and_so_does_an_edit_to_it(match, cluster):
    for choice in ("random.choice(moves)", "moves[-1]"):
        alone = match(choice, "--workers", "1")
        assert alone[0] == 0
        assert match(choice, "--scheduler", cluster.address) == alone


def test_a_failing_bot_gets_the_same_line_as_on_one_machine(match, cluster):
    choice = "moves[-1] if random.random() > 0.002 else 1 / 0"
    status, out, err, hands = match(choice, "--scheduler", cluster.address)
    assert (status, out, err.count("\n"), hands) == (1, "", 1, [])
    assert "with seed 5, mine.py:Bot raised ZeroDivisionError at line 6" in err
    assert err == match(choice, "--workers", "1")[2]


def test_workers_and_a_scheduler_do_not_mix(match, cluster):
    status, _, err, _ = match("moves[0]", "--workers", "2", "--scheduler", cluster.address)
    assert (status, "not both" in err) == (2, True)


def test_a_worker_killed_midway_changes_nothing():
    plan, here, there = Match("gbu", ("random", "caller", "random"), 1500, seed=3), [], []
    with running_cluster() as cluster:

        def on_batch(batch):
            there.append(batch)
            if len(there) == 3:
                cluster.kill_worker()

        scores = run_match(plan, scheduler=cluster.address, histories=True, on_batch=on_batch)
        assert len(cluster.processes) == 1
    assert scores == run_match(plan, histories=True, on_batch=here.append)
    assert there == here
