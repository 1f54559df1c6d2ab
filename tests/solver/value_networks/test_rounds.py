import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine.hand import BET, CALL, FOLD, RAISE
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.solver.position import Position, position_at
from standpat.solver.public import Step, choices_at, live_seats
from standpat.solver.value_networks import rounds
from standpat.solver.value_networks.continuations import after_steps
from tests.support.pots import ROUNDS, pot, ranges_of

pytestmark = pytest.mark.slow

TABLES = [
    {},
    {"stack": 7},
    {"stack": 50},
    {"cap": 1},
    {"cap": 1 << 56, "stack": 150},
    {"big_bet": 1000},
]


def decisions(position):
    if position.hand.need == BET:
        yield position
        for choice in choices_at(position.hand):
            yield from decisions(position.after_choice(choice))


@pytest.mark.parametrize(("game", "street"), ROUNDS)
def test_every_holding_plays_sensibly_at_any_table(game, street):
    for seed, changes in enumerate(TABLES):
        start = pot(game, street, seed, **changes)
        ranges = ranges_of(start)
        for weights in ranges.values():
            weights[::3] = 0
        for position in decisions(start.restarted(ranges)):
            hand, solution = position.hand, position.solution
            held, choices = position.holdings(hand.turn).deals > 0, choices_at(hand)
            chances, values = solution.chances()[held][:, choices], solution.values()[held]
            assert solution.basis == "solved to this round's end"
            assert chances.sum(1) == pytest.approx(1)
            if hand.bets_made < 5:
                values = values[:, choices]
                assert (
                    (values.max(1, keepdims=True) - values)[chances > 0] <= hand.size / 10
                ).all()
                # Folding wins nothing, and a check can always fold later.
                assert values[:, 0].min() >= -1e-4
                assert FOLD not in choices or values[:, 0].max() <= 1e-4


@pytest.mark.parametrize(("game", "street"), ROUNDS)
def test_the_two_ranges_share_the_pot_and_the_round_is_solved(game, street):
    position = pot(game, street, 11)
    solved, won = position.solution.solved, 0
    for side in (0, 1):
        dealt = solved.masses[side] * (solved.prospects.facing(side)[0] @ solved.masses[1 - side])
        won += np.average(solved.value(0, side), weights=dealt)
    assert won == pytest.approx(position.hand.pot, rel=0.005)
    assert position.solution.exploitability() < 0.002 * position.hand.pot


def test_calling_all_in_is_worth_the_share_of_the_pot():
    start = pot("razz", 2, 3)
    caller = sum(live_seats(start.hand)) - start.hand.turn
    start.hand.stacks[caller] = 15
    bet = after_steps(start.hand, [Step(BET, choice=RAISE)])[-1]
    position = Position(start.public._replace(hand=bet), given=ranges_of(start))
    solved, side = position.solution.solved, live_seats(bet).index(caller)
    total, edge = (table @ solved.masses[1 - side] for table in solved.prospects.facing(side))
    classes = position.solution.classes[side]
    wanted = (start.hand.pot + 30) * (1 + edge[classes] / total[classes]) / 2 - 15
    assert position.solution.values()[:, CALL] == pytest.approx(wanted, abs=0.01)


def test_the_size_of_a_chip_changes_nothing():
    small = pot("razz", 2, 4)
    hand = small.hand
    names = ("small_bet", "big_bet", "size", "pot")
    larger = {name: 100 * getattr(hand, name) for name in names}
    larger |= {name: [100 * n for n in getattr(hand, name)] for name in ("stacks", "put_in")}
    large = Position(small.public._replace(hand=replace(hand, **larger)), given=ranges_of(small))
    assert large.solution.values()[:, CALL] / 100 == pytest.approx(
        small.solution.values()[:, CALL], abs=0.3
    )


def test_a_finer_accuracy_iterates_further_and_has_a_limit():
    position = pot("razz", 2, 11)
    usual, fine = position.solution, position.restarted(accuracy=1e-9).solution
    assert (usual.solved.iterations, fine.solved.iterations) == (
        rounds.ITERATIONS,
        rounds.MOST_ITERATIONS,
    )
    assert fine.exploitability() < usual.exploitability()


@pytest.mark.parametrize("game", ["razz", "gbu"])
def test_a_locked_decision_is_kept_and_exploited(game):
    position = pot(game, 2, 8)
    ranges, bettor = ranges_of(position), position.hand.turn
    always_folds = np.zeros_like(position.after_choice(RAISE).chances)
    always_folds[:, FOLD] = 1
    solution = position.model.solve(position.public, ranges, None, {(RAISE,): always_folds})
    held = position.holdings(bettor).deals > 0
    assert solution.values()[held, RAISE] == pytest.approx(position.hand.pot, abs=0.01)
    assert solution.chances()[held, RAISE].mean() > position.chances[held, RAISE].mean()
    held = position.holdings(sum(ranges) - bettor).deals > 0
    assert solution.after(RAISE).chances()[held, FOLD] == pytest.approx(1)


def test_the_first_round_has_no_network():
    for game in ("razz", "gbu"):
        assert not position_at(usual_setup(VARIANTS[game], Stakes(), [100, 100]), ()).is_solvable


def test_playing_does_not_import_pytorch():
    program = "import sys, standpat.extras.razz.solving; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
