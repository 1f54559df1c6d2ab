"""Looking up a table of heads-up Badugi. The sample has four buckets, and one draw of one card."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import standpat
from standpat.bots.simple import RandomBot
from standpat.core.errors import InputError
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.tree import follow, public_history
from standpat.extras.badugi.trained.values import PLACE, value_of
from standpat.games.catalog import VARIANTS
from standpat.poker.stakes import Stakes
from standpat.solver.strategy_files import read_strategy, write_strategy
from standpat.solver.tabular.codes import Pages
from standpat.solver.trained import shipped_file
from tests.support.poker import play

SAMPLE = Path(__file__).parents[2] / "fixtures" / "table-1.strategy"


@pytest.fixture(scope="module")
def table():
    return HeadsUpTable.load(SAMPLE)


def test_the_sample_of_the_format_reads_as_it_was_written(table):
    steps, chances = table.range_chances(["raise", "call", 1, 0, "check", "bet"])
    assert steps == ["fold", "call", "raise"]
    assert chances.shape == (1092, 3)
    parts = np.rint(240 * chances[[0, 200, 400, 1091]]).tolist()
    assert parts == [[240, 0, 0], [110, 130, 0], [0, 239, 1], [0, 231, 9]]


def test_every_view_gets_legal_moves_that_agree_with_the_range(table):
    random = Random(1)
    for seed in range(60):
        hand, opponent = standpat.deal("badugi", 2, seed=seed), RandomBot(seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            moves, chances = zip(*table.chances(view), strict=True)
            row = table.range_chances(public_history(view))[1][value_of(view.cards)]
            assert set(moves) <= set(view.legal_moves)
            assert list(chances) == row[row > 0].tolist()
            assert sum(chances) == pytest.approx(1)
            hand.play(opponent.act(view) if seed % 2 == view.seat else random.choice(moves))


def test_the_shipped_table_makes_no_blunder_in_any_line():
    table, random, pat_bets = (
        HeadsUpTable.load(shipped_file(VARIANTS["badugi"], "heads-up")),
        Random(1),
        0,
    )
    for _ in range(150):
        history, drawn, node = [], [], table.tree.nodes[0]
        while node.moves:
            steps, chances = table.range_chances(history)
            sevens = dict(zip(steps, chances[PLACE[4, 5, 6, 7] :].max(axis=0), strict=True))
            assert not any(sevens.get(step) for step in ("fold", 1, 2, 3))
            if len(drawn) == 6 and "call" in steps and not drawn[5 - node.seat]:
                assert not chances[: PLACE[1, 2] + 1, 1].any()
                pat_bets += 1
            step = random.choice([step for step in steps if step != "fold"])
            _, node = table.tree.after(*follow(table.tree, history), steps.index(step))
            history.append(step)
            drawn += [step] * isinstance(step, int)
    assert pat_bets > 20


@pytest.mark.parametrize(
    ("options", "moves", "known"),
    [
        ({"stakes": Stakes(small_bet=50), "stacks": 700}, "", True),
        ({"stakes": Stakes(small_bet=50), "stacks": 699}, "", False),
        ({"stacks": 140}, "call, check", True),
        ({"stacks": 140}, "raise, raise, call", False),
        ({"players": 3}, "", False),
        ({"game": "gbu"}, "", False),
        ({"stakes": Stakes(ante=1)}, "", False),
        ({"stakes": Stakes(cap=5)}, "", False),
        ({"stakes": Stakes(big_bet=30)}, "", False),
        ({"stakes": Stakes(small_blind=3)}, "", False),
        ({"stakes": Stakes(limit="pot")}, "", False),
    ],
)
def test_only_its_own_game_gets_an_answer(table, options, moves, known):
    hand = play(standpat.deal(**{"game": "badugi", "players": 2, "seed": 1, **options}), moves)
    assert (table.chances(hand.view(hand.turn)) is not None) == known


@pytest.mark.parametrize(
    ("history", "why"),
    [(["fold"], "hand is over"), (["check"], "fold, call, raise"), (["raise", "call", 5], "0, 1")],
)
def test_an_impossible_history_is_refused(table, history, why):
    with pytest.raises(InputError, match=why):
        table.range_chances(history)


def overfull(table):
    pages = Pages.of(np.full(table.layout.size, 200, np.uint8))
    return {"pages": pages.packed, "page_ends": pages.ends}


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda arrays, _: {"pages": arrays["pages"][::-1]}, "damaged"),
        (lambda arrays, _: {"pages": arrays["pages"][1:]}, "pages in the shape"),
        (lambda arrays, _: {"page_ends": arrays["page_ends"][1:]}, "page_ends in the shape"),
        (lambda arrays, _: {"buckets": arrays["buckets"] + 2000}, "make no sense"),
        (lambda _, table: overfull(table), "more than one"),
    ],
)
def test_a_damaged_table_is_named(tmp_path, table, spoil, why):
    stamp, arrays = read_strategy(SAMPLE)
    write_strategy(tmp_path / "bad.strategy", stamp, arrays | spoil(arrays, table))
    with pytest.raises(InputError, match=f"bad.strategy .*{why}"):
        HeadsUpTable.load(tmp_path / "bad.strategy").range_chances([])


def test_a_table_in_another_layout_is_refused(tmp_path):
    stamp, arrays = read_strategy(SAMPLE)
    write_strategy(tmp_path / "new.strategy", replace(stamp, details={"layout": 2}), arrays)
    with pytest.raises(InputError, match="another version"):
        HeadsUpTable.load(tmp_path / "new.strategy")
