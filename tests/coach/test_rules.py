"""Reviews of loose and wild players keep the coach's rules. ``bench.coach`` runs many more."""

import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

from bench.coach import reviewed
from bench.coach_rules import faults_of
from standpat import Move
from standpat.coach.coach import judge
from tests.bots.spots import spot

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("game", "deep"), [("badugi", 0), ("razz", 0), ("gbu", 4)])
def test_every_decision_keeps_the_rules(game, deep):
    short, six_handed = reviewed(game, 2), islice(reviewed(game, 3), 6)
    judged = [*reviewed(game, deep, recounted=3), *short, *six_handed]
    assert [fault for each in judged for fault in each.faults] == []
    assert {each.decision.advice.basis for each in judged} >= {"solved", "estimate"}
    assert any(each.decision.lost for each in judged)
    assert any(each.is_recounted for each in judged)


def test_the_rules_catch_a_spoilt_answer():
    moves = "bring in, call" + ", check, check" * 2 + ", bet"
    view = spot("razz", "Qc Jd Kd As 2d 3h Kh 4c Qh 5s Qs 6c", moves)
    decision = judge(view, Move("call", 20))
    advice = decision.advice

    def faults(**changes):
        return faults_of(view, replace(decision, advice=replace(advice, **changes)), recount=True)

    assert (decision.mark, faults()) == ("blunder", [])
    assert faults_of(view, replace(decision, mark="good"), recount=False)
    assert faults(best=advice.options[1])
    for true, false in (("into 34", "into 44"), ("about 20", "about 12"), ("37%", "27%")):
        assert faults(reason=advice.reason.replace(true, false))
    assert faults(reason=f"{advice.reason} You win 3 times in 4.")
    assert faults(equity=0.3, reason=advice.reason.replace("under 1% equity", "30% equity"))


def test_giving_up_exactly_a_small_bet_is_a_blunder():
    moves = "bring in, call" + ", check, check" * 2 + ", bet"
    view = spot("razz", "Qc Jd Kd As 2d 3h Kh 4c Qh 5s Qs 6c", moves)
    decision = judge(view, Move("call", 20))
    options = [
        replace(option, ev=-20.0, stderr=5.0) if option.move.action != "fold" else option
        for option in decision.advice.options
    ]
    decision = replace(decision, advice=replace(decision.advice, options=tuple(options)))
    for mark in ("blunder", "inaccurate"):
        faults = faults_of(view, replace(decision, mark=mark), recount=False)
        assert any(fault.startswith("marked") for fault in faults) == (mark != "blunder")


def test_the_first_hint_compiles_nothing():
    code = """
import sys, standpat
from standpat.coach.first_hint import first_hint
hand = standpat.deal("badugi", 2, deck="Ks Kd Kh Kc As 2d 3h 5c")
hand.play("raise")
hand.play("raise")
print(first_hint(hand.view(hand.turn))["reason"], "numba" in sys.modules)
"""
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert said.stdout.endswith("a badugi 5-3-2-A. Calling 10 into 50 needs 17%. False\n")
