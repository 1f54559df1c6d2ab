import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from standpat.room.audit import audit
from standpat.room.errors import StoreError
from standpat.room.store import FILE
from tests.support.tournament import Event, level

SAMPLE = Path(__file__).parents[2] / "fixtures" / "room-3.sql"


def test_a_stored_tournament_opens_in_mid_hand_and_in_mid_move_and_is_played_out(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
    event = Event(tmp_path)
    event.id = "first"
    ann, cy, ed = (event.visit(name) for name in ("Ann", "Cy", "Ed"))
    stacks = {"Gus": 3000, "Ed": 1005, "Bob": 1000, "Cy": 1000, "Egret": 1000, "Flo": 995}
    assert ann.column("stack") == stacks | {"Ann": 0, "Di": 0}
    assert (ann.you["place"], ann.you["shared"], ann.you["can_enter"]) == (7, True, True)
    assert (ann.clock["ms"], ann.tournament["prizes"]) == (570_200, [560, 240])
    assert (cy.you["table"], cy.update["table"]["you"]["playing"]) == (1, False)
    assert [button["move"] for button in ed.choices["buttons"]] == ["fold", "call 5"]
    assert '"Jd"' in json.dumps(ed.update["scene"])
    ann.send(
        "restructure", structure={"levels": [*ann.plan["structure"]["levels"][:1], level(2000)]}
    )
    ann.send("next_level", level=1, on_break=False)
    event.wait(10_000)
    assert (ann.tournament["stage"], sum(ann.column("points").values())) == ("finished", 800)
    assert not audit(event.room.store).faults
    event.room.store.close()


def test_a_move_that_cannot_be_stored_is_not_half_made(event):
    event.hold(10, table_size=5, prizes=[100.0])
    short, full = event.seating()
    event.knock_out(*short[:3])
    event.next_hand()
    event.fold_round(full[0])
    seating, db = event.seating(), event.room.store.db
    db.execute(
        "CREATE TEMP TRIGGER failing BEFORE UPDATE ON tables WHEN new.key = 2"
        " BEGIN SELECT raise(ABORT, 'no'); END"
    )
    with pytest.raises(StoreError):
        event.next_hand()
    assert event.seating() == seating
    ann = event.restart()
    assert event.seating() == seating
    event.next_hand()
    assert Counter(ann.column("table").values()) == {1: 4, 2: 4, None: 2}


@pytest.mark.parametrize(
    ("tampering", "why"),
    [
        ("tournaments SET state = json_set(state, '$.entries[0].times', 2)", "entries bought 3000"),
        ("tables SET state = json_set(state, '$.members[0].entry', null)", "is in, with 0 seats"),
        ("tournaments SET state = 'x'", "damaged"),
    ],
)
def test_the_audit_finds_tampering(event, tampering, why):
    event.hold(2)
    event.room.store.db.execute(f"UPDATE {tampering}")
    assert why in " ".join(audit(event.room.store).faults)
