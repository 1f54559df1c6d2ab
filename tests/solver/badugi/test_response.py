import numpy as np
import pytest

from standpat.core.errors import InputError
from standpat.extras.badugi.trained import model
from standpat.extras.badugi.trained.best_response import best_response
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.training import packed
from standpat.extras.badugi.trained.tree import steps_at
from standpat.kernels.tabular.layout import DRAW, FOLD, SHOWDOWN, WHOLE
from standpat.solver.tabular.codes import Pages
from tests.support.headsup import trained


def plainly(table, seat):
    """The best response's chips by plain recursion, in doubles, over the table's public lookup."""
    tree, signs = table.tree, np.sign(np.subtract.outer(*[np.arange(1092.0)] * 2))
    draws = [made[kept] for kept, made in map(model.draw_of, range(5))]

    def worth(spot, node, history, reach):
        chips = tree.paid[spot] + node.chips
        if node.kind == FOLD:
            return np.full(1092, reach.sum() * (-chips if node.seat == seat else chips))
        if node.kind == SHOWDOWN:
            return chips * (signs @ reach)
        steps = steps_at(tree, node)
        if node.seat == seat:
            values = [below(spot, node, history, move, reach) for move in range(node.moves)]
            if node.kind == DRAW:
                values = [draws[n] @ values[min(n, steps[-1])] for n in range(5)]
            return np.max(values, axis=0)
        parts = table.range_chances(history)[1].T * reach
        if node.kind == DRAW:
            parts = [part @ draws[n] for n, part in enumerate(parts)]
        return sum(below(spot, node, history, move, part) for move, part in enumerate(parts))

    def below(spot, node, history, move, reach):
        return worth(*tree.after(spot, node, move), [*history, steps_at(tree, node)[move]], reach)

    return worth(0, tree.nodes[0], [], model.dealt()) @ model.dealt()


def test_the_best_response_agrees_with_plain_recursion():
    table = packed(*trained((1,), 5))
    expected = 50 * (plainly(table, 0) + plainly(table, 1))
    assert expected > 100
    assert best_response(table).mbb == pytest.approx(expected, abs=0.01)


def test_training_leaves_little_to_win_at_one_draw():
    progress = []
    response = best_response(packed(*trained((3,), 100)), on_progress=lambda *p: progress.append(p))
    assert 0 < response.mbb < 25
    assert response.ci95 == 0
    assert progress == [(done, 224) for done in range(1, 225)]


def test_a_strategy_that_always_folds_to_a_last_bet_is_caught():
    table = packed(*trained((3,), 100))
    tree, layout, codes = table.tree, table.layout, table.codes()
    for spot in np.flatnonzero(tree.street == 1):
        for node in filter(tree.faces_bet, tree.decisions(spot)):
            rows = codes[layout.starts[spot] :][: tree.short_rows[spot] * layout.widths[1]]
            rows = rows.reshape(-1, layout.widths[1])[node.short_row :][: node.moves - 1]
            rows[:], rows[0] = 0, WHOLE
    assert best_response(HeadsUpTable(layout, Pages.of(codes))).mbb > 1000


def test_a_bot_that_never_folds_or_raises_is_beaten_on_real_cards():
    response = best_response("caller", decisions=8000, draws=(2, 1, 0))
    assert response.mbb > response.ci95 > 0
    assert "fitted" in response.method


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"decisions": 9}, "at least 1,000"),
        ({"draws": (1,)}, "three"),
    ],
)
def test_a_senseless_request_is_refused(options, why):
    with pytest.raises(InputError, match=why):
        best_response("caller", **options)
