import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bench.sample_hands import as_pokerstars, random_hand
from standpat import InputError, to_phh
from standpat.archive import finding, importing
from standpat.archive.archive import Archive
from standpat.archive.finding import Filter
from standpat.archive.replayer import replay_of
from standpat.archive.store import FILE, open_archive
from standpat.room.errors import RefusedError, StoreError
from tests.support.histories import FIXTURES, changed, dealt, one, phh, sample

STARS = sample("pokerstars-badugi.txt")
ALL = STARS + sample("pokerstars-razz.txt") + sample("fulltilt.txt")


def numbers(db, person="Me", **wanted):
    return [row.number for row in finding.list_hands(db, person, Filter(**wanted))[0]]


def stored(db, number):
    (row,), _ = finding.list_hands(db, "Me", Filter(search=number))
    return finding.find_hand(db, "Me", row.id)


def test_importing_twice_adds_nothing_in_any_form(take):
    first = take(STARS)
    assert (first.added, first.known, first.skipped) == (2, 0, 1)
    for again in (STARS, STARS.encode("utf-16"), to_phh(one(sample("pokerstars-badugi.txt", 0)))):
        assert take(again).added == 0


def test_a_phh_hand_with_no_number_is_known_wherever_it_stands(take):
    walk, other = (phh(f"{dealt(*['????????'] * 3)}, p3 f, p1 f", stacks=[n] * 3) for n in (50, 60))
    assert take(walk).added == 1
    report = take(f"[1]\n{other}[2]\n{walk}")
    assert (report.added, report.known) == (1, 1)


def test_broken_and_unfinished_hands_are_reported_and_can_be_mended_later(take):
    report = take(changed(STARS, "calls $0.80", "calls $0.70")[:-230])
    assert (report.added, report.errors, report.unfinished) == (0, 1, 1)
    assert report.problems[0].startswith("hands.txt, hand 1001, line 16: ")
    assert take(STARS).added == 2


def test_packed_files_keep_their_names(take):
    files = {"a.txt": STARS.encode(), "notes.txt": b"hello", "dir/photo.png": b"\x89PNG"}
    packed = b"".join(json.dumps([n, len(d)]).encode() + b"\n" + d for n, d in files.items())
    report = take(packed, name=None)
    assert (report.added, report.errors, report.passed_over) == (2, 1, 1)
    assert report.problems[0].startswith("notes.txt: No hands found")
    with pytest.raises(InputError, match="damaged"):
        take(b"not packed", name=None)


def test_a_full_archive_refuses_more_and_keeps_what_it_has(take, db, monkeypatch):
    take(STARS)
    monkeypatch.setattr(importing, "MOST_HANDS", 3)
    with pytest.raises(InputError, match="You can keep 3 hands"):
        take(ALL)
    assert numbers(db) == ["1003", "1001"]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({}, [2001, 1003, 1001, 3002, 3001]),
        ({"game": "razz", "order": "oldest"}, [3002, 2001]),
        ({"purse": "$"}, [1003, 1001, 3001]),
        ({"purse": "played"}, []),
        ({"purse": "imported", "stakes": "$1/$2"}, [3001]),
        ({"result": "lost"}, [1001, 3002]),
        ({"result": "showdown", "order": "best"}, [2001, 1001, 3002]),
        ({"search": " q [NORTH"}, [2001]),
        ({"search": "%"}, []),
        ({"search": "' OR 1 --"}, []),
        ({"since": datetime(2024, 3, 9, 14, 6, tzinfo=UTC).timestamp()}, [2001, 1003]),
        ({"until": datetime(2011, 2, 4, tzinfo=UTC).timestamp()}, [3001]),
    ],
)
def test_filters_pick_and_order_hands(take, db, wanted, found):
    take(ALL)
    assert numbers(db, **wanted) == list(map(str, found))


def test_pages_hold_every_hand_once(take, db):
    take("".join(as_pokerstars(random_hand("razz", n), n) for n in range(1, 71)))
    assert numbers(db) + numbers(db, page=2) == [str(n) for n in range(70, 0, -1)]


def test_one_persons_hands_are_out_of_anothers_reach(take, db):
    take(ALL)
    assert take(STARS, "Other").added == 2
    assert numbers(db, "Other", game="razz") == numbers(db, "Nobody") == []
    assert finding.find_hand(db, "Other", stored(db, "1001").row.id) is None
    assert finding.remove_imported(db, "Other", Filter()) == 2
    assert finding.tallies(db, "Other") == []
    assert len(numbers(db)) == 5
    assert take(STARS, "Other").added == 2


def test_a_replay_hides_opponents_until_they_show_and_ends_as_the_room_paid(take, db):
    take(ALL)
    frames = replay_of(stored(db, "1001")).frames
    shown = next(i for i, f in enumerate(frames) if f["kind"] == "show" and f["seat"] == 2)
    assert "6s" not in json.dumps(frames[:shown])
    assert "8s" not in json.dumps(frames)
    assert [p["stack"] for p in frames[-1]["scene"]["players"]] == [1750, 106_028, 360, 1550]
    assert frames[-1]["text"] == "North had 2♣ 4♦ 8♠ 9♠. The rake was $0.25."
    with pytest.raises(RefusedError):
        replay_of(stored(db, "1001"), "all")


def test_a_hand_with_no_hero_is_seen_from_any_one_seat(take, db):
    take(phh(f"{dealt('As2d3h4c', '5s6d7h8c')}, p2 f", stacks=(50, 50), hand=7))
    hand = stored(db, "7")
    assert (hand.row.net, hand.row.outcome) == (None, "won-by:p1")
    views = [replay_of(hand), replay_of(hand, seat=1), replay_of(hand, "all")]
    seen = [[card in json.dumps(view.frames) for card in ('"As"', '"5s"')] for view in views]
    assert seen == [[True, False], [False, True], [True, True]]


def test_the_first_format_of_the_archive_is_still_read(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((FIXTURES.parent / "archive" / "format-1.sql").read_text("utf-8"))
    with closing(open_archive(tmp_path)) as db:
        assert numbers(db) == ["3002", "3001"]
        assert replay_of(stored(db, "3001")).frames[-1]["scene"]["over"]
        (tmp_path / "upload").write_text(ALL)
        job = importing.Import(db, "Me", lambda report: None)
        job.run(tmp_path / "upload", "all.txt")
        assert (job.report.added, job.report.known) == (3, 2)


@pytest.mark.parametrize("fault", ["damaged", "newer"])
def test_a_damaged_or_newer_archive_is_reported_and_left_untouched(tmp_path, fault):
    with closing(open_archive(tmp_path)) as db:
        db.execute("PRAGMA user_version = 99")
    if fault == "damaged":
        (tmp_path / FILE).write_bytes(b"rubbish" * 1000)
    before = (tmp_path / FILE).read_bytes()
    with pytest.raises(StoreError, match=fault):
        Archive(tmp_path).open()
    assert (tmp_path / FILE).read_bytes() == before
