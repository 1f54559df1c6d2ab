"""Puzzles, their rating, and what the archive keeps of both."""

import sqlite3
from contextlib import closing
from random import Random

import numpy as np
import pytest

from standpat import advise
from standpat.archive import puzzles, usage
from standpat.archive.archive import Archive
from standpat.archive.store import FILE, open_archive
from standpat.core.errors import InputError
from standpat.practice import worker
from standpat.practice.puzzles import CLEAR, difficulty, puzzle_near
from standpat.practice.rating import Rating
from standpat.practice.table import view_in
from tests.support.histories import FIXTURES

SAMPLE = FIXTURES.parent / "archive" / "format-4.sql"


def test_a_rating_moves_as_the_glicko_formulas_give():
    # An even game: g(150) = 0.9029, so the new variance is 1 / (1/250² + (0.005756 g)² / 4).
    won = Rating().after(1200, True)
    assert (round(won.rating), round(won.deviation)) == (1314, 210)
    assert round(Rating().after(1200, False).rating) == 1086
    assert Rating().after(1600, True).rating > won.rating


def test_a_rating_settles_near_a_players_strength():
    rng, rating, seen = Random(1), Rating(), []
    for _ in range(400):
        chance = 1 / (1 + 10 ** ((rating.rating - 1700) / 400))
        rating = rating.after(round(rating.rating), rng.random() < chance)
        seen.append(rating.rating)
    assert (Rating().is_provisional, rating.is_provisional) == (True, False)
    assert abs(np.mean(seen[50:]) - 1700) < 60


def test_close_rare_and_deceptive_plays_are_the_harder():
    plain, close, rare, deceptive = difficulty(
        np.array([2, 1, 2, 2]), np.array([0.5, 0.5, 0.1, 0.5]), np.array([0, 0, 0, 1]), 0
    )
    assert plain < min(close, rare, deceptive)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_puzzle_is_solved_with_one_clearly_best_play_that_is_not_the_tempting_one(game):
    puzzle = puzzle_near(game, 1400, 2)
    view = view_in(puzzle.phh)
    advice = advise(view)
    others = {str(option.move): option.ev for option in advice.options if option != advice.best}
    assert advice.basis == "solved"
    assert puzzle.tempting in others
    assert advice.best.ev - max(others.values()) > 0.8 * CLEAR * view.stakes.small_bet
    assert puzzle.phh.count("??") >= 10  # Nobody else's down cards are stored.


@pytest.mark.slow
def test_the_rating_picks_the_difficulty():
    easy, hard = (
        np.mean([puzzle_near("razz", rating, seed).difficulty for seed in range(2)])
        for rating in (900, 1800)
    )
    assert easy + 400 < hard


@pytest.fixture
def archive(tmp_path):
    """With a Razz puzzle waiting for "Me", who must call."""
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript(SAMPLE.read_text("utf-8"))
    with closing((archive := Archive(tmp_path)).open()):
        yield archive


def test_the_sample_has_the_tables_and_triggers_that_the_migrations_make(archive, tmp_path):
    (fresh := tmp_path / "fresh").mkdir()
    query = "SELECT type, name FROM sqlite_master ORDER BY name"
    with closing(open_archive(fresh)) as db:
        assert db.execute(query).fetchall() == archive.open().execute(query).fetchall()


def test_a_waiting_puzzle_stays_and_is_shown_without_its_answer(archive):
    shown = puzzles.waiting(archive, "Me", "razz")
    assert shown["standing"] == {"rating": 1314, "provisional": True, "answered": 1, "correct": 1}
    assert not {"tempting", "difficulty", "phh", "link", "advice"} & set(shown["puzzle"])
    assert puzzles.set_another(archive, "Me", "razz", seed=1) == shown
    assert puzzles.waiting(archive, "You", "razz")["puzzle"] is None
    assert puzzles.answer(archive, "You", "razz", 0, "fold") is None


@pytest.mark.slow
def test_only_the_first_legal_try_counts(archive):
    assert puzzles.answer(archive, "Me", "razz", 0, "fold") is None
    with pytest.raises(InputError):
        puzzles.answer(archive, "Me", "razz", 1, "check")
    missed = puzzles.answer(archive, "Me", "razz", 1, "fold")
    assert (missed["mark"], missed["change"] < 0) == ("blunder", True)
    assert missed["standing"]["rating"] == 1314 + missed["change"]
    assert puzzles.answer(archive, "Me", "razz", 1, "call 20") == missed
    assert puzzles.waiting(archive, "Me", "razz") == {
        "standing": missed["standing"],
        "puzzle": None,
    }


@pytest.mark.slow
def test_of_two_answers_judged_at_once_the_first_to_be_stored_stands(archive, monkeypatch):
    def overtaken(phh, move):
        monkeypatch.undo()
        puzzles.answer(archive, "Me", "razz", 1, "fold")
        return worker.puzzle_verdict(phh, move)

    monkeypatch.setattr(worker, "puzzle_verdict", overtaken)
    verdict = puzzles.answer(archive, "Me", "razz", 1, "call 20")
    assert (verdict["move"], verdict["standing"]["answered"]) == ("fold", 2)


@pytest.mark.slow
def test_a_guests_rating_is_charged_once_and_goes_when_they_are_cleared(archive):
    db, nobody = archive.open(), frozenset[str]()
    before = usage.guests_bytes(db, nobody)
    move = puzzles.set_another(archive, "Ann", "razz", 0)["puzzle"]["choices"]["buttons"][0]["move"]
    puzzles.answer(archive, "Ann", "razz", 0, move)
    assert usage.guests_bytes(db, nobody) == before + 200 + 2000
    usage.clear(db, lambda: nobody, "Ann")
    assert usage.guests_bytes(db, nobody) == before
    assert db.execute("SELECT count(*) FROM ratings").fetchone() == (1,)
