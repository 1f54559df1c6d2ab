import pytest

from standpat.games.catalog import GAMES
from standpat.poker import events
from standpat.room import blinds, handlers, ledger, state, store, visitor
from tests.simulation.__main__ import simulate


def test_a_short_run_meets_every_kind_of_fault_in_every_game():
    counts = simulate(0, 1000)
    faults = ("disconnections", "repeats", "refusals", "time-outs", "failed writes", "restarts")
    assert all(counts[kind] > 20 for kind in (*faults, "house"))
    assert [key for key in (*GAMES, "my-badugi") if counts[key] < 5] == []
    assert counts["blinds posted"] > 3
    assert counts["hand-overs"] > 3


def test_a_seed_gives_the_same_evening():
    assert simulate(5, 1) == simulate(5, 1)


def _pay_twice(self, saved, payoffs):
    for transfer in ledger.hand_transfers(saved, payoffs) * 2:
        self._move(transfer)


def _forget_hands(self, change, write=store.Store._write):
    write(self, change._replace(finished=()))


def _forgive(table, lineup):
    table.big_blind = lineup.big_blind


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (events, "_private", lambda event, seat: event, "was sent"),
        (handlers, "is_repeat", lambda *_: False, "twice"),
        (ledger.Ledger, "settle", _pay_twice, "ledger|stack"),
        (store.Store, "_write", _forget_hands, "not stored"),
        (blinds, "move_big_blind", _forgive, "dodged"),
        (state.TableState, "is_handed_over", lambda *_: False, "was sent"),
        (visitor, "_chat_line", lambda line: {"name": 7, "text": ""}, "valid string"),
        (visitor, "_chat_line", lambda line: {"name": "", "text": "", "x": 1}, "not in the types"),
    ],
)
def test_the_auditor_catches_a_planted_fault_and_names_the_seed(
    monkeypatch, owner, name, fault, complaint
):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises((AssertionError, ValueError), match=rf"(?s)({complaint}).*--seed \d+"):
        simulate(0, 300)
