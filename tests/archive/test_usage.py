"""What guests hold in the archive, the import's report, and hands that follow a seat."""

import io
import json
import sqlite3
import time
import zipfile
from contextlib import closing
from dataclasses import asdict

import pytest

from standpat import deal, to_phh
from standpat.archive import finding, importing, usage
from standpat.archive.feed import catch_up
from standpat.archive.finding import Filter
from standpat.archive.importing import Import
from standpat.archive.store import FILE, MIGRATIONS, count_hands, open_archive, upgrade
from standpat.room.database import empty_log, transaction
from standpat.room.errors import FullError
from standpat.room.quota import Share
from standpat.room.writing import MOST_MOVES_FOLLOWED
from tests.support.histories import FIXTURES, phh, sample
from tests.support.room import Evening

OWNERS = frozenset({"Owner"})
SAMPLES = FIXTURES.parent / "archive"


def razz_hands(count):
    texts = []
    for seed in range(count):
        hand = deal("razz", 4, seed=seed)
        while not hand.is_over:
            hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
        texts.append(f"[{seed + 1}]\n{to_phh(hand)}")
    return "\n".join(texts)


def held(db):
    return usage.guests_bytes(db, OWNERS)


def on_disk(db, folder):
    empty_log(db)
    return sum(file.stat().st_size for file in folder.glob(f"{FILE}*"))


@pytest.mark.parametrize("format_", [None, 1, 3, len(MIGRATIONS)])
def test_every_format_is_charged_what_it_takes_and_gives_it_back(tmp_path, format_):
    if format_:
        with closing(sqlite3.connect(tmp_path / FILE)) as old:
            old.executescript((SAMPLES / f"format-{format_}.sql").read_text("utf-8"))
    assert upgrade(tmp_path) is None
    (tmp_path / "upload").write_text(razz_hands(200))
    with closing(open_archive(tmp_path)) as db:
        assert (count_hands(db, "Me") > 0, held(db) > 1000) == (bool(format_),) * 2
        Import(db, "Owner", lambda report: None).run(tmp_path / "upload", "all.phhs")
        size, charged = on_disk(db, tmp_path), held(db)
        Import(db, "Guest", lambda report: None).run(tmp_path / "upload", "all.phhs")
        taken = on_disk(db, tmp_path) - size
        assert 1 < (held(db) - charged) / taken < 1.6
        usage.clear(db, lambda: OWNERS, None)
        assert on_disk(db, tmp_path) < size + taken / 10
        assert (held(db), usage.holders(db, OWNERS), count_hands(db, "Owner")) == (0, [], 200)
        for rows in ("drills", "mistakes", "practised", "ratings", "reviews", "games", "uncounted"):
            assert db.execute(f"SELECT count(*) FROM {rows}").fetchone() == (0,)


def test_the_migration_charges_what_the_triggers_take_off(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((SAMPLES / "format-3.sql").read_text("utf-8"))
    with closing(open_archive(tmp_path)) as db:
        db.execute("INSERT OR REPLACE INTO drills SELECT * FROM drills")
        db.execute("UPDATE texts SET phh = phh || 'é'")
        db.execute("DELETE FROM hands")
        (drills,) = db.execute("SELECT count(*) FROM drills").fetchone()
        assert held(db) == 200 + 50 * drills


def test_clearing_one_guest_leaves_the_others_and_never_the_owner(take, db):
    for person in ("Owner", "Ann", "Bob"):
        take(sample("pokerstars-razz.txt"), person)
    for person in ("Owner", "Ann"):
        usage.clear(db, lambda: OWNERS, person)
    assert [count_hands(db, person) > 0 for person in ("Owner", "Ann", "Bob")] == [1, 0, 1]


def test_an_import_stops_at_its_share_and_goes_on_when_there_is_space(take, db, tmp_path):
    take(razz_hands(30), "Owner", "all.phhs")

    def run(person, most):
        job = Import(db, person, lambda report: None, share=Share(OWNERS, most, "No space."))
        job.run(tmp_path / "upload", "all.phhs")
        return job.report

    with pytest.raises(FullError, match="No space"):
        run("Ann", 20_000)
    kept = count_hands(db, "Ann")
    assert (0 < kept < 30, 17_000 < held(db) <= 20_000) == (True, True)
    with pytest.raises(FullError):
        run("Ann with a new cookie", 20_000)
    assert held(db) <= 20_000
    assert (run("Ann", 10**6).known, run("Ann", 0).known) == (kept, 30)
    with transaction(db):
        db.execute("DELETE FROM hands")
    assert held(db) == 200


def test_the_report_names_what_was_left_out_and_why(take):
    packed = io.BytesIO()
    holdem = phh("d dh p1 AsKs", variant="FT")
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("notes.txt", "Buy milk.")
        archive.writestr("holdem.phhs", "".join(f"[{n}]\n{holdem}" for n in range(1, 151)))
        archive.writestr("photo.png", b"\x89PNG\0\0\0")
        archive.writestr("razz.txt", sample("pokerstars-razz.txt"))
    report = take(packed.getvalue(), name="all.zip")
    files = [each for each in report.left_out if each["hand"] is None]
    hands = [each for each in report.left_out if each["hand"]]
    assert (report.passed_over, report.skipped, report.added > 0) == (2, 150, True)
    assert [each["file"][-9:] for each in files] == ["notes.txt", "photo.png"]
    assert [each["hand"] for each in hands] == [str(n) for n in range(1, 101)]
    assert all(each["reason"] for each in report.left_out)
    json.dumps(asdict(report), ensure_ascii=False).encode()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda entry: 1 / 0,
        lambda entry: entry._replace(net=2**70),
        lambda entry: entry._replace(hero="\ud800"),
    ],
)
def test_one_hand_that_cannot_be_stored_does_not_end_the_import(take, monkeypatch, spoil):
    entry_of = importing.entry_of
    monkeypatch.setattr(
        importing,
        "entry_of",
        lambda hand: (spoil if hand.number == 2 else lambda e: e)(entry_of(hand)),
    )
    report = take(razz_hands(3), name="all.phhs")
    assert (report.added, report.errors) == (2, 1)
    assert report.problems[0].startswith("all.phhs, hand 2")


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    evening.time = time.time()
    with closing(evening.room.store):
        yield evening


def texts_of(db, folder, person):
    while not catch_up(db, folder, 2):
        pass
    rows, _ = finding.list_hands(db, person, Filter())
    return sorted(finding.find_hand(db, person, row.id).phh for row in rows)


def play_hands(evening, pages, count):
    for _ in range(count):
        evening.play_out(pages, lambda choices: choices["buttons"][0]["move"])
        evening.step()


@pytest.mark.parametrize("filed_first", [False, True])
@pytest.mark.parametrize("by_host", [False, True])
def test_a_moved_seat_brings_what_it_saw_and_no_more(evening, db, tmp_path, filed_first, by_host):
    play_hands(evening, evening.host("Bob", "Di", games=["badugi"]), 1)
    elsewhere = texts_of(db, tmp_path, "Bob")
    ann, bob, cy = evening.host("Ann", "Bob", "Cy", games=["badugi"])
    play_hands(evening, [ann, bob, cy], 3)
    if filed_first:
        texts_of(db, tmp_path, "Bob")
    bob.close()
    claim = ann.send("hand_over", name="Bob") if by_host else bob.send("move_seat")
    evening.visit("Phone", claim)
    brought = texts_of(db, tmp_path, "Phone")
    if by_host:  # Or a host could read a friend's folded hands.
        assert brought == []
    else:
        assert len(brought) == 3
        assert sorted(brought + elsewhere) == texts_of(db, tmp_path, "Bob")


def test_a_player_who_takes_over_another_seat_never_sees_two_in_one_hand(evening, db, tmp_path):
    ann, bob, cy = pages = evening.host("Ann", "Bob", "Cy", games=["badugi"])
    play_hands(evening, pages, 2)
    ann.send("pause", paused=True)
    cy.send("leave")
    play_hands(evening, pages, 1)
    own = texts_of(db, tmp_path, "Cy")
    evening.visit("Cy", bob.send("move_seat"))
    assert evening.state.member_for("Cy").name == "Bob"
    assert texts_of(db, tmp_path, "Cy") == own


def test_passing_a_seat_round_does_not_multiply_its_hands_without_end(evening, db, tmp_path):
    ann, page = evening.host("Ann", "Bob", games=["badugi"])
    play_hands(evening, [ann, page], 1)
    devices = [f"Device {number}" for number in range(MOST_MOVES_FOLLOWED + 1)]
    for device in devices:
        page = evening.visit(device, page.send("move_seat"))
    counts = [len(texts_of(db, tmp_path, device)) for device in devices]
    assert counts == [1] * MOST_MOVES_FOLLOWED + [0]
