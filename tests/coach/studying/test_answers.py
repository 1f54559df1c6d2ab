"""The Study page's figures, against the study itself and the odds calculator."""

from threading import Event

import numpy as np
import pytest

import standpat
from standpat.coach.studying.answers import holding_of, solve_of
from standpat.coach.studying.copying import copied
from standpat.coach.studying.equity import equities
from standpat.coach.studying.link import read_link
from standpat.coach.studying.squares import shape_of
from standpat.coach.studying.walk import study_at
from standpat.core.errors import InputError
from standpat.odds import worker as calculator
from standpat.solver import worths
from standpat.solver.model import ACCURACY
from standpat.workers import child

pytestmark = pytest.mark.slow

SIXTH = "game=razz&dead=AA&line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6"
LAST = f"{SIXTH}-bet-call"
GOOD = "game=gbu&line=9c-Kh-raise-call-7d"
DRAWS = "game=badugi&line=raise-call-draw2-draw1-check-bet-call-draw1-pat-check-bet-call"


def studied(text):
    return study_at(read_link(text))


@pytest.mark.parametrize(
    "text", [SIXTH, LAST, DRAWS, GOOD, f"{GOOD}-check-check-4s.p1.4h4d.p2.4c"], ids=range(5)
)
def test_the_squares_and_the_classes_each_share_out_every_holding(text):
    position = studied(text).position
    for seat in (0, 1):
        shape, possible = shape_of(position, seat), position.holdings(seat).deals > 0
        drawn = [name for grid in shape.grids for row in grid["cells"] for name in row if name]
        assert drawn == [square.id for square in shape.squares]
        assert shape.members(drawn).all()
        assert (sum(c.members for c in shape.classes if not c.is_total)[possible] == 1).all()


def test_a_squares_figures_are_the_studys_and_the_coach_judges_by_the_same_solve():
    link = read_link(f"{SIXTH}-bet&hand=74")
    study, solve = study_at(link), solve_of(link, is_whole=True)
    (square,) = (each for each in solve["ranges"][0]["squares"] if each["id"] == "47")
    assert (solve["basis"], solve["selected"]) == ("solved", "47")
    assert square["mix"] == pytest.approx(study.strategy()["47"], abs=1e-4)
    assert square["values"] == pytest.approx(study.values()["47"], abs=1e-4)
    assert study.position.holdings(0).deals[0] == 1  # Of two aces, since two are dead.
    assert holding_of(link, 0, "47", "")["reason"].startswith(("Raise", "Call"))
    beaten = read_link(f"{SIXTH}-bet&range=16.p2.A2")
    assert holding_of(beaten, 0, "47", "")["advice"] == "Fold"
    assert holding_of(beaten, 1, "A2", "")["reason"] == ""


def test_a_step_reuses_the_solve_and_a_lock_changes_the_play_before_it():
    first, second = studied(SIXTH), studied(f"{SIXTH}-bet")
    assert second.position.parent is first.position
    assert not second.position.starts_a_solve
    folding = f"{LAST}-bet&lock=18.fold.all"
    assert min(mix[0] for mix in studied(folding).strategy().values()) > 0.999
    assert studied(f"{folding}&at=17").value(1) == pytest.approx(124, abs=0.5)  # The whole pot.


def test_a_mixed_lock_is_played_as_given_and_changes_the_reply():
    for spot, where, holding in (
        (f"{LAST}-bet", 18, "47K"),
        (f"{DRAWS}-draw1-pat-check-bet", 16, "A23"),
    ):
        locked = f"{spot}&lock={where}.fold:90,call:10.all"
        assert studied(locked).strategy()[holding] == pytest.approx((0.9, 0.1, 0), abs=0.001)
        before = solve_of(read_link(f"{locked}&at={where - 1}"), is_whole=False)
        (bettor,) = (each for each in before["ranges"] if each["totals"][0]["mix"])
        assert bettor["totals"][0]["mix"][1] > 0.99  # Every bluff now pays.
    edits = solve_of(read_link(f"{DRAWS}&lock=12.pat.threeto5"), is_whole=False)["edits"]
    assert edits == ["Last draw: Big blind is locked to stand pat with “Three-card hand, 5”"]


def test_a_rough_solve_serves_its_usual_lines_and_a_rare_one_is_solved_again():
    draw = "game=badugi&line=raise-call-draw2-draw1-check-bet-call"
    first, usual, rare = (studied(draw + word) for word in ("", "-draw1", "-pat"))
    assert first.exploitability > ACCURACY * first.position.hand.pot
    assert (usual.position.starts_a_solve, rare.position.starts_a_solve) == (False, True)
    assert max(usual.exploitability, rare.exploitability) < 2 * first.exploitability


def test_the_coach_names_no_suit_in_razz():
    link = read_link("game=razz&players=3&line=K-6-T-bring")
    answer = holding_of(link, 1, "A2", "")
    assert (answer["cards"], "against Seat 3's ten." in answer["reason"]) == (["2", "A"], True)


def test_an_estimates_values_and_equity_stop_when_the_job_is_dropped(monkeypatch):
    position = studied("game=razz&players=3&line=K-5-T-bring").position
    monkeypatch.setattr(child, "_dropped", dropped := Event())
    dropped.set()
    for work in (worths.of_holdings, equities):
        with pytest.raises(child.DroppedError):
            work(position)


def test_painting_sets_weights_and_an_empty_range_is_named():
    weights = studied(f"{SIXTH}&paint=15.p1.0.all&paint=15.p1.50.A3&paint=15.p1.100.34").range(0)
    assert {name: weight for name, weight in weights.items() if weight} == {"A3": 0.5, "34": 1}
    for edit, cause in (
        ("paint=15.p1.0.all", "Seat 1's range is empty"),
        ("paint=15.p1.0.XY", "no square or class called 'XY'"),
        ("range=15.p1.AA&range=15.p2.AA", "need the same cards"),
        ("range=5.p1.A2", "edited at a decision"),
        ("lock=5.bet.all", "A lock is for a decision"),
    ):
        with pytest.raises(InputError, match=cause):
            studied(f"{SIXTH}&{edit}")


@pytest.mark.parametrize("text", [SIXTH, LAST, GOOD])
def test_the_calculator_reads_copied_ranges_and_finds_the_same_equity(text):
    position, asked = studied(text).position, copied(read_link(text), 0)["odds"]
    spot = standpat.games.catalog.VARIANTS[asked["game"]], tuple(asked["hands"])
    answer = calculator.odds(*spot, asked["dead"], asked["board"], None, "quick", 1)
    masses = position.weights(0) * position.holdings(0).deals
    masses = masses * position.model.meeting(position.hand, 0, 1, position.weights(1)).total
    own = np.nan_to_num(equities(position).by_seat[0]) @ masses / masses.sum()
    assert own == pytest.approx(answer["players"][0]["equity"], abs=0.025)
