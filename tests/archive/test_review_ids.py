"""The words that the first release stored become ids, which read as they did."""

import sqlite3
from contextlib import closing

import pytest

from standpat.archive.coach_tables import REVIEW_IDS, REVIEWS
from standpat.coach.mistakes import kind_asked, kind_words
from standpat.games.catalog import GAMES
from standpat.solver.refusals import why_not_words

BETS = [
    "Folding too much", "Calling too wide", "Bluffing in the wrong spots", "Betting too thin",
    "Raising too thin", "Missing bluffs", "Missing value bets", "Missing raises for value",
]  # fmt: skip
STARTS = [
    "Folding too much to a raise", "Folding playable starting hands", "Playing weak starting hands",
    "Playing too many hands against a raise", "Raising too many starting hands",
    "Limping instead of raising", "Not raising good starting hands",
]  # fmt: skip
TOPS = ["a four", "a five", "a six", "a seven", "an eight", "a nine", "a ten", "a jack", "a queen"]


def poker(when, *names):
    return STARTS + [f"{bet} {when.format(name)}" for bet in BETS for name in names]


RELEASED = {
    "razz": poker("on {} street", "fourth", "fifth", "sixth", "seventh"),
    "gbu": poker("after the {}", "Good", "Bad", "Ugly", "last card"),
    "badugi": [
        *poker("after the {} draw", "first", "second", "last"),
        *(f"Keeping {top}-high badugi too long" for top in (*TOPS, "a king")),
        *(f"Breaking {top}-high badugi too soon" for top in (*TOPS[4:], "a king")),
        *("Breaking a strong badugi", "Snowing in the wrong spots", "Drawing instead of snowing"),
        *("Keeping the wrong cards", "Drawing too many cards", "Drawing too few cards"),
    ],
    "baibuu": [
        "Fouling the hand",
        "Weakening the Low hand to strengthen the High",
        "Weakening the High hand to strengthen the Low",
        "Missing a setting that is better in both hands",
    ],
}


def migrated(kind="", why_not=None):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"CREATE TABLE hands (id, owner); {REVIEWS}")
        db.execute("INSERT INTO mistakes VALUES (1, 1, 0, '', '', ?, 0, 0, '', '')", (kind,))
        db.execute("INSERT INTO reviews VALUES (1, '', 0, 0, 0, 1, ?, 0, 0, 0, NULL)", (why_not,))
        db.executescript(REVIEW_IDS)
        return db.execute("SELECT kind, why_not FROM mistakes, reviews").fetchone()


@pytest.mark.parametrize("key", RELEASED)
def test_every_released_kind_gets_an_id_that_its_old_link_still_finds(key):
    for words in RELEASED[key]:
        kind, why_not = migrated(words)
        assert (" " in kind, why_not) == (False, None), words
        assert kind_words(GAMES[key], kind) == words
        assert kind_asked(GAMES[key], words) == kind_asked(GAMES[key], kind) == kind


@pytest.mark.parametrize(
    "words",
    [
        "The coach knows only fixed limit, and this hand is pot limit.",
        "The coach knows only fixed limit, and this hand is no limit.",
        "The coach does not know straddles, dead blinds or uneven antes.",
        "The play so far departs from the rules that the coach knows, such as in who acted first.",
        "The coach judges only how a hand is set. The house's edge is the same on any wager, "
        "and the dice change nothing.",
        "The player's own cards are not known.",
    ],
)
def test_every_released_reason_gets_an_id(words):
    _, why = migrated(why_not=words.replace("The player", "O'Neil"))
    assert " " not in why
    assert why_not_words(why, GAMES["razz"]) == words


def test_other_words_are_kept_and_shown_as_they_are():
    odd, razz = "Something {else}: 100%", GAMES["razz"]
    assert migrated(odd, odd) == (odd, odd)
    assert kind_words(razz, odd) == kind_asked(razz, odd) == why_not_words(odd, razz) == odd
