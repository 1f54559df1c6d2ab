import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from standpat.archive import reviewing, reviews
from standpat.archive.archive import Archive
from standpat.archive.finding import Filter, list_hands, remove_imported
from standpat.archive.leaks import LeakFilter, Leaks
from standpat.archive.reviewing import Progress, review_some
from standpat.archive.store import FILE, fault_in, open_archive
from standpat.coach import edition
from standpat.room.folder import back_up
from tests.support.histories import FIXTURES
from tests.support.reviews import baibuu, foul, lucky_draw, together

HANDS = together(foul(1, 10), baibuu("KsKh9d2c", 2), foul(3), baibuu("Ks9dKh2c", 4))
MILLION = 10**6


def review(db, person="Me", **wanted):
    archive = Archive(Path(db.execute("PRAGMA database_list").fetchone()[2]).parent)
    progress, after = Progress(), None
    with closing(archive.open()):
        while True:
            progress, after = review_some(archive, person, Filter(**wanted), progress, after)
            if after is None:
                return progress


def leaks(db, person="Me", **wanted):
    return Leaks(db, person, LeakFilter(**{"game": "baibuu", "purse": "chips", **wanted}))


def waiting(db, person="Me", **wanted):
    return reviews.count_waiting(db, person, Filter(**wanted))


def costly(db, **wanted):
    return [hand.row.number for hand in leaks(db, **wanted).costly_hands()[0]]


def rows(db):
    return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("reviews", "mistakes")]


def test_leaks_add_up_one_persons_mistakes_with_the_costliest_hand_first(take, db):
    take(together(foul(1, 20), foul(3), foul(5, 40)))
    take(foul(6, 500), person="Other")
    assert (review(db).blunders, review(db, "Other").blunders) == (3, 1)
    totals, (kind,) = leaks(db).totals(), leaks(db).kinds()
    assert (totals.reviewed, totals.blunders, totals.net) == (3, 3, -160 * MILLION)
    assert kind == ("foul", 3, totals.lost)
    assert totals.lost == pytest.approx(160 * MILLION * totals.bets_lost / 3)
    assert costly(db) == ["3", "5", "1"]


def test_a_review_against_a_type_of_opponent_is_not_kept(take, db):
    take(foul(1))
    archive = Archive(Path(db.execute("PRAGMA database_list").fetchone()[2]).parent)
    (hand,) = db.execute("SELECT id FROM hands").fetchone()
    with closing(archive.open()):
        reviewing.review_one(archive, "Me", hand, 0, "never-bluffs")
        assert waiting(db).hands == 1
        reviewing.review_one(archive, "Me", hand, 0)
        assert waiting(db).hands == 0


def test_a_kind_and_the_list_of_mistakes_choose_only_their_own_hands(take, db):
    take(HANDS)
    review(db)
    assert costly(db, kind="foul") == ["3", "1"]
    listed = [row.number for row in list_hands(db, "Me", Filter(result="mistakes"))[0]]
    assert (len(listed), sorted(listed)) == (3, sorted(costly(db)))


def test_a_review_that_dies_keeps_the_newest_hands_and_goes_on_from_there(take, db, monkeypatch):
    def die(reached):
        if reached[1] == 2:
            raise BrokenPipeError

    take(HANDS)
    with monkeypatch.context() as patch:
        patch.setattr(reviewing, "report", die)
        with pytest.raises(BrokenPipeError):
            review(db)
    assert [row[0] for row in rows(db)[0]] == [3, 4]
    assert (review(db).total, waiting(db).hands) == (2, 0)


def test_an_import_is_reviewed_without_those_before_it(take, db):
    take(HANDS)
    assert review(db, after=take(together(foul(3), foul(9))).after).reviewed == 1
    assert costly(db) == ["9"]


def test_a_damaged_hand_is_named_and_the_rest_are_reviewed(take, db):
    take(HANDS)
    db.execute("UPDATE texts SET phh = 'variant = 3' WHERE id = 3")
    progress = review(db)
    assert (progress.reviewed, waiting(db).hands) == (3, 1)
    assert progress.failure.startswith("Hand 3 could not be reviewed. This stored hand is damaged")


def test_reviews_go_with_their_hands_even_in_the_middle_of_one(take, db):
    take(HANDS)
    review(db)
    remove_imported(db, "Me", Filter())
    reviews.keep(db, "Me", 1, [])
    assert rows(db) == [[], []]


def test_an_earlier_coachs_review_is_shown_until_it_is_made_again(take, db):
    take(HANDS)
    review(db)
    fresh = rows(db)
    db.execute("UPDATE reviews SET edition = 'baibuu 0', blunders = 7")
    db.execute("DELETE FROM mistakes")
    wrong = [(hand,) for hand in range(1, 5)]
    db.executemany(
        "INSERT INTO mistakes VALUES (1, ?, 0, 'baibuu', '', 'Old', 1, 1, '', '')", wrong
    )
    assert (waiting(db), leaks(db).kinds()) == ((4, 4), [("Old", 4, 4)])
    review(db)
    assert (waiting(db), rows(db)) == ((0, 0), fresh)


def test_the_edition_follows_the_method_and_the_games_own_strategies(tmp_path, monkeypatch):
    def editions():
        return [edition.edition_of.__wrapped__(game, tmp_path) for game in ("razz", "gbu")]

    ring = tmp_path / "razz" / "trained" / "ring.strategy"
    ring.parent.mkdir(parents=True)
    ring.write_bytes(b"one")
    razz, gbu = editions()
    assert edition.edition_of("razz") != edition.edition_of.__wrapped__("razz", tmp_path / "none")
    ring.write_bytes(b"two")
    assert (editions()[0] != razz, editions()[1]) == (True, gbu)
    monkeypatch.setattr(edition, "METHOD", 0)
    assert editions()[1] != gbu


def test_a_hand_that_cannot_be_judged_still_has_its_luck_taken_out(take, db):
    take(together(lucky_draw(1), lucky_draw(2, currency="'USD'")))
    review(db)
    found = leaks(db, game="badugi")
    totals = found.totals()
    assert (totals.reviewed, totals.judged, totals.all_ins) == (1, 0, 1)
    assert found.graph()[-1] == (1, 100 * MILLION, round(200 * MILLION * 38 / 44))
    assert found.reasons() == [("no-limit", 1)]


def test_a_sitting_ends_at_a_long_break(take, db):
    take(HANDS)
    assert reviews.latest_sitting(db, "Me") is None
    gap = reviews.SITTING_GAP
    for hand, at in enumerate([0, gap + 1, 2 * gap + 1, 2 * gap + 5], 1):
        db.execute("UPDATE hands SET purse = 'played', at = ? WHERE id = ?", (at, hand))
    assert reviews.latest_sitting(db, "Me") == (gap + 1, 3)


def test_a_review_taken_a_hand_at_a_time_misses_none(take, db, monkeypatch):
    monkeypatch.setattr(reviewing, "_TURN", 0)
    take(HANDS)
    progress = review(db)
    assert (progress.total, progress.reviewed, waiting(db).hands) == (4, 4, 0)


def test_hands_from_the_first_format_wait_for_review(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((FIXTURES.parent / "archive" / "format-1.sql").read_text("utf-8"))
    with closing(open_archive(tmp_path)) as db:
        assert waiting(db) == (2, 0)


def test_a_backup_holds_the_reviews_and_an_audit_sees_damage_to_them(take, db, tmp_path):
    take(HANDS)
    review(db)
    copy = tmp_path / "copy"
    back_up(tmp_path, copy)
    with closing(open_archive(copy)) as copied:
        assert rows(copied) == rows(db) != [[], []]
        where = "SELECT (rootpage - 1) * page_size FROM sqlite_master, pragma_page_size"
        (start,) = copied.execute(f"{where} WHERE name = 'reviews'").fetchone()
    assert fault_in(copy, check_whole=True) is None
    with (copy / FILE).open("r+b") as file:
        file.seek(start)
        file.write(b"rubbish")
    assert "damaged" in fault_in(copy, check_whole=True)
