"""Histories that list the same cards in another order than ours."""

import pytest

from standpat import advise, parse_histories, review, study

pytestmark = pytest.mark.slow

RAZZ = "variant = 'FR'\nantes = [1, 1]\nbring_in = 3\n"
BADUGI = "variant = 'FB'\nantes = [0, 0]\nblinds_or_straddles = [5, 10]\n"


def history(game, actions):
    stakes = "small_bet = 10\nbig_bet = 20\nstarting_stacks = [500, 500]\n"
    return next(parse_histories(f"{game}{stakes}actions = {actions.split(', ')}"))


def test_a_street_may_be_dealt_in_any_order_of_the_seats():
    def answers(third, fourth):
        start = f"{third}, p2 pb, p1 cc, {fourth}"
        now, due = history(RAZZ, start), history(RAZZ, f"{start}, p1 cc, p2 cc")
        ended = history(RAZZ, f"{start}, p1 cbr 10, p2 f")
        return study(now).strategy(), advise(now), study(due).range(1), review(ended, 0)

    usual = answers("d dh p1 As2s4c, d dh p2 ????8d", "d dh p1 3d, d dh p2 Ks")
    assert answers("d dh p2 ????8d, d dh p1 As2s4c", "d dh p2 Ks, d dh p1 3d") == usual


def test_a_history_may_stop_after_everyone_has_discarded():
    start = "d dh p1 ????????, d dh p2 ????????, p2 cc, p1 cc"
    stopped = study(history(BADUGI, f"{start}, p1 sd ??, p2 sd ????"))
    whole = study(history(BADUGI, f"{start}, p1 sd ??, d dh p1 ??, p2 sd ????, d dh p2 ????"))
    assert (stopped.seat, stopped.range(1)) == (0, whole.range(1))
