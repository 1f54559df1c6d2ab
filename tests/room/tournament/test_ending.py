"""Whatever its host sets, a tournament ends, and pays what it took in."""

import pytest

from standpat.bots.roster import make_bot
from standpat.room.errors import RefusedError
from standpat.room.tournament import level_clock
from standpat.room.tournament.structure import read_structure
from tests.support.tournament import STRUCTURE, level


def test_an_amount_at_its_limit_does_not_stop_the_others_doubling():
    structure = read_structure(STRUCTURE | {"levels": [level(10, big_bet=10**9)]}, 2)
    assert [structure.level(index).big_blind for index in (1, 2, 99)] == [20, 40, 10**9]
    assert structure.level(99).big_bet == 10**9


def test_computers_left_alone_play_a_bounded_number_of_hands(event, monkeypatch):
    monkeypatch.setattr(level_clock, "MOST_HANDS_BEFORE_RUSH", 5)
    ann = event.hold(1, computers=2, stack=10**6, by="hands", levels=[level(1000, 240)] * 3)
    event.knock_out(next(name for name in ann.standings if name != "Ann"), "Ann")
    ann.send("skip")
    event.time += 15  # The hand on show keeps the wait that it began with.
    for _ in range(400):
        if event.state.is_over:
            break
        (table,) = event.open.tables
        if errand := table.tick():
            table.finish(errand, make_bot("caller").act(errand.view))
    assert event.state.stage == "finished"
    assert event.state.hands_dealt < 25


def test_the_prizes_cannot_change_under_a_deal(event):
    ann = event.hold(2)
    event.fold_round("Ann")
    ann.send("propose_deal", method="equal")
    with pytest.raises(RefusedError, match="deal"):
        ann.send("restructure", structure={"entry_points": 1})
