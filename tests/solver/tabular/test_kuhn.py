"""Kuhn poker, whose value is known, through the kernels that train and exploit Badugi."""

import numpy as np
import pytest

from standpat.kernels.tabular.layout import WHOLE
from standpat.solver.tabular.codes import TableLayout
from standpat.solver.tabular.packing import coded
from standpat.solver.tabular.response import fixed_strategy
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import Round, Tree
from standpat.solver.tabular.walker import Walker

CARDS = np.array([[0, 1, 2]])
TREE = Tree([Round(bet=1, cap=1)], ante=1)
LAYOUT = TableLayout(TREE, CARDS)


def kuhn():
    return Walker(TREE, np.full(3, 1 / 3), blocking=True)


def responses(codes):
    return [kuhn().walk(seat, fixed=fixed_strategy(LAYOUT, codes, CARDS)) for seat in (0, 1)]


def strategy(opens, calls_late, bets_after_check, calls):
    """Each is the chance of putting a chip in with the jack, the queen and the king."""
    codes = np.zeros(LAYOUT.size, np.uint8)
    for row, chances in enumerate((opens, calls_late, bets_after_check, calls)):
        codes[8 * row : 8 * row + 3] = [round(WHOLE * (1 - chance)) for chance in chances]
    return codes


def test_training_finds_the_value_of_the_game():
    trainer = Trainer(kuhn())
    for _ in range(1000):
        trainer.iterate()
    assert responses(coded(trainer, LAYOUT)) == pytest.approx([-1 / 18, 1 / 18], abs=2e-3)


def test_nothing_beats_a_known_equilibrium():
    codes = strategy((1 / 3, 0, 1), (0, 2 / 3, 1), (1 / 3, 0, 1), (0, 1 / 3, 1))
    assert responses(codes) == pytest.approx([-1 / 18, 1 / 18], abs=1e-6)


def test_a_player_who_never_calls_with_the_queen_is_bluffed():
    codes = strategy((1 / 3, 0, 1), (0, 2 / 3, 1), (1 / 3, 0, 1), (0, 0, 1))
    # The jack bets for (1 - 2) / 2, the queen checks for -1/3 and the king checks for 7/6.
    assert responses(codes)[0] == pytest.approx((-1 / 2 - 1 / 3 + 7 / 6) / 3, abs=1e-6)
