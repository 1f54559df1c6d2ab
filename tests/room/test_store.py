import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from standpat.archive.store import open_archive
from standpat.cli.app import run
from standpat.room.audit import audit
from standpat.room.database import open_database
from standpat.room.errors import StoreError
from standpat.room.store import FILE, MIGRATIONS, Store
from tests.support.client import calm_move
from tests.support.room import Evening

SAMPLES = sorted((Path(__file__).parents[1] / "fixtures").glob("room-*.sql"))


def played(evening):
    pages = evening.host("Ann", "Bob", games=["badugi", "baibuu"], hands_each=1)
    evening.play_out(pages)
    evening.step()
    evening.play_out(pages)
    return evening.room.store.db


def test_a_locked_database_refuses_the_action_and_it_can_be_made_again(evening):
    page = next(page for page in evening.host("Ann", "Bob") if page.choices)
    before = page.latest
    with closing(sqlite3.connect(evening.folder / FILE, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked"):
            page.send("play", id="once", turn=page.choices["turn"], move="fold")
    assert (page.latest["scene"], page.choices) == (before["scene"], before["choices"])
    page.send("play", id="once", turn=page.choices["turn"], move="fold")
    assert page.latest["scene"]["over"]
    assert vars(audit(evening.room.store)) == {"hands": 1, "faults": []}


def test_a_full_disk_refuses_the_action_and_loses_nothing(evening):
    ann, _ = evening.host("Ann", "Bob")
    db, said = evening.room.store.db, []
    db.execute("PRAGMA max_page_count = 1")  # SQLite raises this to the pages in use.

    def talk():
        for number in range(40):
            ann.send("chat", text=str(number % 10) * 300)
            said.append(str(number % 10) * 300)

    with pytest.raises(StoreError, match="disk is full"):
        talk()
    assert [line.text for line in evening.state.chat if line.name] == said
    evening.restart()
    assert [line["text"] for line in evening.visit("Ann").latest["chat"] if line["name"]] == said


def _newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def _foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (_newer, "newer Standpat"),
        (_foreign, "not Standpat's"),
        (lambda path: path.write_bytes(b"Dear diary" * 999), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_reported_and_left_untouched(evening, capsys, spoil, why):
    played(evening).close()
    path = evening.folder / FILE
    spoil(path)
    before = path.read_bytes()
    for command in (["serve", "--no-browser", "--port", "0"], ["audit"]):
        assert run([*command, "--data", str(evening.folder)]) == 1
        assert why in capsys.readouterr().err
    assert path.read_bytes() == before


def test_a_migration_applies_once_and_a_failed_one_leaves_no_trace(evening):
    played(evening).close()
    path, good = evening.folder / FILE, "CREATE TABLE notes (text)"
    with pytest.raises(StoreError):
        open_database(path, [*MIGRATIONS, f"{good}; DROP TABLE nothing_here"])
    for _ in range(2):
        with closing(open_database(path, [*MIGRATIONS, good])) as db:
            assert db.execute("SELECT count(*) FROM hands").fetchone() == (2,)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_sample_of_every_format_opens_whole_and_plays_on(tmp_path, sample):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript(sample.read_text("utf-8"))
        (hands,) = db.execute("SELECT count(*) FROM hands").fetchone()
    evening = Evening(tmp_path)
    assert vars(audit(evening.room.store)) == {"hands": hands, "faults": []}
    (evening.id,) = [table.id for table in evening.room.tables_of("Bob")]
    pages = [evening.visit("Ann"), evening.visit("Bob")]
    assert {"name": "Bob", "text": "Chúc may mắn"} in pages[1].latest["chat"]
    assert evening.state.hand.moves
    evening.play_out(pages, calm_move)
    assert vars(audit(evening.room.store)) == {"hands": hands + 1, "faults": []}
    evening.room.store.close()


def test_there_is_a_sample_for_every_format():
    assert [path.stem for path in SAMPLES] == [f"room-{n + 1}" for n in range(len(MIGRATIONS))]


@pytest.mark.parametrize(
    ("tampering", "why"),
    [
        ("UPDATE transfers SET amount = amount + 1 WHERE hand = 1", "does not pay what"),
        ("UPDATE transfers SET amount = 999 WHERE id = 1", "stack that the ledger does not show"),
        ("DELETE FROM hands WHERE number = 1", "not stored"),
        ("UPDATE hands SET hand = json_remove(hand, '$.moves[#-1]')", "does not end"),
        ("UPDATE hands SET hand = json_set(hand, '$.moves[0][1]', 'check')", "can't check"),
        ("UPDATE hands SET hand = json_set(hand, '$.cards', 'AsAs')", "dealt twice"),
        ("UPDATE hands SET hand = json_set(hand, '$.cards', '')", "stored cards"),
        ("UPDATE hands SET hand = 'x'", "damaged"),
        ("UPDATE tables SET state = json_set(state, '$.members[0].stack', 5)", "Ann holds 5"),
        ("UPDATE tables SET state = json_set(state, '$.house', 7)", "house holds 7"),
    ],
)
def test_the_audit_finds_tampering(evening, capsys, tampering, why):
    played(evening).execute(tampering)
    assert run(["audit", "--data", str(evening.folder), "--json"]) == 1
    out, errors = capsys.readouterr()
    assert json.loads(out)["faults"] > 0
    assert why in errors


def test_a_backup_of_a_running_room_is_whole_and_overwrites_nothing(evening, tmp_path, capsys):
    played(evening)
    backup = ["backup", str(tmp_path / "copy"), "--data", str(evening.folder)]
    assert (run(backup), run(backup)) == (0, 1)
    assert "already holds" in capsys.readouterr().err
    with closing(Store.open(tmp_path / "copy")) as copy:
        assert vars(audit(copy)) == {"hands": 2, "faults": []}


def test_a_damaged_file_is_named_by_backup_and_audit_and_the_other_is_still_copied(
    evening, tmp_path, capsys
):
    played(evening)
    open_archive(evening.folder).close()
    archive = evening.folder / "archive.sqlite"
    archive.write_bytes(archive.read_bytes()[:-4096] + b"\xff" * 4096)
    for command in (["backup", str(tmp_path / "copy")], ["audit"]):
        assert run([*command, "--data", str(evening.folder)]) == 1
        assert "archive.sqlite is damaged" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "copy").iterdir()] == [FILE]


def test_an_emptied_database_is_not_taken_for_a_new_room(evening):
    evening.room.store.close()
    open_archive(evening.folder).close()
    (evening.folder / FILE).write_bytes(b"")
    with pytest.raises(StoreError, match="it is empty"):
        Store.open(evening.folder)


def test_one_damaged_table_keeps_nobody_from_their_others(evening, caplog):
    evening.solo("razz").close()
    evening.room.store.db.execute("UPDATE tables SET state = '{}'")
    assert evening.solo("badugi").latest["scene"]["game"] == "badugi"
    assert "Table 1: A saved table is damaged" in caplog.text
