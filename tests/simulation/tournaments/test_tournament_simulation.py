import pytest

from standpat.poker import events
from standpat.room import handlers, store
from standpat.room.tournament import (
    audience,
    deals,
    director,
    level_clock,
    news,
    seating,
    standings,
)
from standpat.room.tournament import format as table_format
from standpat.room.tournament.state import Exit
from tests.simulation.tournaments.__main__ import simulate

Director, Seating = director.Director, seating.TournamentSeating


@pytest.mark.slow
def test_a_short_run_meets_every_kind_of_fault():
    counts = simulate(5, 8)
    faults = ("disconnections", "repeats", "refusals", "failed writes", "restarts")
    happenings = ("faults between tables", "moves", "pages moved", "rounds of hand for hand")
    assert [kind for kind in (*faults, *happenings) if not counts[kind]] == []


@pytest.mark.slow
def test_a_bubble_that_comes_as_a_hand_is_dealt_holds_up_the_next_table():
    assert simulate(838, 1)["rounds of hand for hand"]


def test_a_seed_gives_the_same_tournament():
    assert simulate(8, 1) == simulate(8, 1)


def _move_in_two_transactions(self, *changes, commit=store.Store.commit):
    if any(getattr(change, "transfers", ()) for change in changes[1:]) and changes[-1].state.exits:
        commit(self, changes[0])
        self.on_commit()
        changes = changes[1:]
    commit(self, *changes)


def _tip_the_mover(self, member, table, place, chips, arrive=Seating._arrive):
    arrive(self, member, table, place, chips + bool(member.moved))


def _count_the_time_away(self, state, tables, world, as_of, begin=Director.__init__):
    begin(self, state, tables, world, 0)


def _move_to_the_back(self, member, old, new, place, due, why, move=Seating._move):
    move(self, member, old, new, place, old.state.size, why)


def _never_balance(self, table, rearrange=Seating.rearrange):
    tables, self.tables = self.tables, [table]
    rearrange(self, table)
    self.tables = tables


def _next_level_at_once(table, state, follow=director.follow_options):
    follow(table, state)
    if table.in_play:
        table.state.hand.level = state.level + 1


def _stay_put(self, state, news, visitor, place=audience.Audience._place):
    return self.pages[visitor].table or place(self, state, news, visitor)[0], ""


def _say_nothing(self, state, news, visitor, place=audience.Audience._place):
    return place(self, state, news, visitor)[0], ""


def _hold_the_blind(table, order=table_format.pass_big_blind):
    last = table.big_blind
    places = order(table)
    table.big_blind = last
    for member in table.members:
        member.had_big_blind = False
    return places


def _skip_a_blind(table, order=table_format.pass_big_blind):
    order(table)
    return order(table)


def _agree_for_all(state, deal, entry, accepts):
    deal.accepted = list(deal.points)


def _dock_a_point(state, results=standings.results):
    return [each._replace(points=max(each.points - 1, 0)) for each in results(state)]


def _never_stop(state, *, in_play):
    return "level" if state.hands_dealt else None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint", "seed"),
    [
        (events, "_private", lambda event, seat: event, "was sent", 2),
        (handlers, "is_repeat", lambda *_: False, "acted twice", 2),
        (store.Store, "commit", _move_in_two_transactions, "has [02] seats", 2),
        (Seating, "_arrive", _tip_the_mover, "chips", 2),
        (Director, "__init__", _count_the_time_away, "run on", 18),
        (level_clock, "counting", _never_stop, "run on", 2),
        (Seating, "rearrange", _never_balance, "against a table of", 135),
        (Seating, "_break", lambda *_: None, "no table was broken", 2),
        (Seating, "_move", _move_to_the_back, "gained by moving", 2),
        (table_format, "pass_big_blind", _hold_the_blind, "second big blind", 2),
        (table_format, "pass_big_blind", _skip_a_blind, "skipped a player", 2),
        (director, "follow_options", _next_level_at_once, "changed midway", 34),
        (Director, "_mind_the_bubble", lambda self: None, "on the bubble", 70),
        (director, "Exit", lambda order, stack: Exit(order, -stack), "has place", 69),
        (news, "results", _dock_a_point, "not the pool", 2),
        (deals, "_answer", _agree_for_all, "had not accepted", 2),
        (audience.Audience, "_place", _stay_put, "did not follow", 2),
        (audience.Audience, "_place", _say_nothing, "not told why", 2),
        (Director, "_last_one_left", lambda self: None, "stuck", 27),
    ],
)
def test_the_auditor_catches_a_planted_fault_and_names_the_seed(
    monkeypatch, owner, name, fault, complaint, seed
):
    """Starting from ``seed`` only saves time."""
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=rf"(?s)({complaint}).*--seed \d+"):
        simulate(seed, 30)
