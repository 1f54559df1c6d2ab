import time
from contextlib import closing

import pytest

from standpat.archive import answers, finding, reviewing
from standpat.archive.archive import Archive
from standpat.archive.feed import catch_up
from standpat.archive.finding import Filter
from standpat.archive.leaks import LeakFilter
from standpat.archive.worker import newest_played
from standpat.coach.wording import CHIPS_ONLY
from tests.support.histories import one
from tests.support.reviews import folded_nuts, together
from tests.support.room import Evening
from tests.support.tournament import Event


@pytest.fixture
def archive(tmp_path, db, take):
    """Ann has a hand of Badugi from each of four sources."""
    cash = Evening(tmp_path)
    cash.time = time.time() - 60
    with closing(cash.room.store):
        pages = cash.host("Ann", "Bob")
        cash.wait(5)
        cash.play_out(pages)
    event = Event(tmp_path, seed=2)
    event.time = time.time()
    with closing(event.room.store):
        event.hold(3)
        event.next_hand()
        event.knock_out("Ann", "Bob")
    catch_up(db, tmp_path, 10)
    take(together(folded_nuts(1), folded_nuts(2, level=7)), "Ann")
    archive = Archive(tmp_path)
    with closing(archive.open()):
        yield archive


def purses(db, **wanted):
    return sorted(row.purse for row in finding.list_hands(db, "Ann", Filter(**wanted))[0])


def test_tournament_chips_are_never_added_to_any_others(archive):
    figures = {
        purse: answers.stats(archive, "Ann", Filter(game="badugi", purse=purse), {})
        for purse in ("played", "played-tournament", "chips", "tournament")
    }
    assert [(each["purse"], each["hands"]) for each in figures.values()] == [
        (p, 1) for p in figures
    ]
    assert [each["tournament"] for each in figures.values()] == [False, True, False, True]
    assert figures["played-tournament"]["graph"][-1][1] >= 1000
    labels = {each["purse"]: each["label"] for each in figures["played"]["purses"]}
    assert (labels["played"], labels["played-tournament"]) == (
        "Cash games here",
        "Tournaments here",
    )
    for purse, shown in figures.items():
        note = answers.leaks(archive, "Ann", LeakFilter(game="badugi", purse=purse), {})["note"]
        assert note == (CHIPS_ONLY if shown["tournament"] else None)


def test_a_tournaments_hand_counts_as_played_here_and_cannot_be_removed(archive, db):
    here, imported = ["played", "played-tournament"], ["chips", "tournament"]
    assert purses(db, purse="here") == purses(db, search="Played here") == here
    assert purses(db, purse="imported") == purses(db, search="Imported") == imported
    sitting = reviewing.what_waits(archive, "Ann", Filter())["sitting"]
    assert (sitting["hands"], sitting["waiting"]) == (2, 2)
    assert finding.remove_imported(db, "Ann", Filter()) == 2
    assert purses(db) == here


def test_its_phh_has_the_event_and_the_level_and_is_known_when_it_comes_back(archive, db, take):
    stored = finding.find_hand(db, "Ann", newest_played(archive, "Ann", "badugi", 1, "Friday"))
    details = one(stored.phh, strict=True).details
    assert (details.event, details.extras, details.tournament) == ("Friday", {"level": 1}, True)
    assert (stored.row.purse, stored.row.place) == ("played-tournament", "Friday")
    assert take(stored.phh, "Ann").known == 1
