import signal
from types import SimpleNamespace

import numpy as np
import pytest

from standpat.core.errors import InputError
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.training import packed, solve
from standpat.extras.badugi.trained.tree import follow
from standpat.kernels.tabular.layout import CfrState
from standpat.solver.strategy_files import read_strategy
from standpat.solver.tabular.codes import PAGE, Pages
from standpat.solver.tabular.trainer import Trainer
from tests.support.headsup import trained


def run(folder, iterations=4, name="a", **options):
    out = folder / f"{name}.strategy"
    options = {"draws": (1,), "checkpoint": folder / f"{name}.checkpoint", **options}
    solve(out, iterations, command="a test", **options)
    return HeadsUpTable.load(out).codes()


def test_neither_ctrl_c_nor_threads_change_the_result(tmp_path, monkeypatch):
    unbroken = run(tmp_path, draws=(1, 1))
    iterate = Trainer.iterate

    def interrupted(trainer, workers):
        if trainer.iterations == 1:
            signal.raise_signal(signal.SIGINT)
        iterate(trainer, workers)

    monkeypatch.setattr(Trainer, "iterate", interrupted)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, name="b", draws=(1, 1))
    done = []
    options = {"resume": True, "workers": 3, "on_progress": lambda count, _: done.append(count)}
    assert np.array_equal(run(tmp_path, name="b", draws=(1, 1), **options), unbroken)
    assert done == [2, 3, 4]
    stamp, _ = read_strategy(tmp_path / "b.strategy")
    assert (stamp.command, stamp.details["iterations"]) == ("a test", 4)


def test_sampling_rare_lines_is_unbiased():
    trainer, _ = trained((3,), 100)

    def value(iteration, rare):
        arrays = trainer.starts, trainer.regrets.copy(), trainer.sums.copy()
        return trainer.walker.walk(0, CfrState(*arrays, iteration, 1.0, 1.0, 0.0, 0.0, rare))

    samples = [value(iteration, 0.05) for iteration in range(100)]
    assert np.std(samples) > 0.01
    assert np.mean(samples) == pytest.approx(value(0, 0.0), abs=3 * np.std(samples) / 10)


@pytest.mark.parametrize("history", [[], ["raise", "call"], ["raise", "call", 1, 2, "bet"]])
def test_packing_keeps_each_hands_chances_and_the_ranges_frequencies(history):
    trainer, buckets = trained((3,), 100)
    table = packed(trainer, buckets)
    spot, node = follow(table.tree, history)
    width, firsts = table.layout.widths[node.street], np.unique(buckets[node.street], True)[1]
    sums = trainer.sums[trainer.starts[spot] + node.row * width :][: node.moves * width]
    exact = sums.reshape(-1, width).T[: len(firsts)].astype(float) / trainer.total_weight
    rounded = table.range_chances(history)[1][firsts] * exact.sum(axis=1, keepdims=True)
    assert exact.sum() > 0.01
    assert np.abs(rounded - exact).sum() < 0.01 * exact.sum()
    assert rounded.sum(axis=0) == pytest.approx(exact.sum(axis=0), abs=1e-3 * exact.sum())


def test_pages_give_back_any_stretch():
    codes = np.random.default_rng(1).integers(0, 3, 2 * PAGE + 5, np.uint8)
    pages = Pages.of(codes)
    for start, size in ((0, len(codes)), (PAGE - 3, 9), (PAGE, PAGE), (7, 0)):
        assert np.array_equal(pages.read(start, size), codes[start : start + size])


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: data[:-9], "damaged or cut short"),
        (lambda data: data[:-9] + b"\1" * 9, "damaged or cut short"),
        (lambda data: data.replace(b'"iterations": 2', b'"iterations": 1'), "damaged"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "another version"),
        (lambda data: data.replace(b'"draws": [1]', b'"draws": [2]'), "other draws"),
        (lambda data: b"\xff" + data, "not a checkpoint"),
    ],
)
def test_a_bad_checkpoint_is_refused(tmp_path, spoil, why):
    run(tmp_path, 2)
    path = tmp_path / "a.checkpoint"
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(InputError, match=why):
        run(tmp_path, resume=True)


def test_a_run_that_cannot_work_is_refused_before_it_starts(tmp_path, monkeypatch):
    run(tmp_path, 2)
    for options, why in (
        ({}, "holds earlier training"),
        ({"iterations": 1, "resume": True}, "has had 2 iterations"),
        ({"iterations": 0}, "at least one iteration"),
        ({"name": "b", "resume": True}, "no checkpoint"),
        ({"name": "b", "draws": (5,)}, "0 to 4 cards"),
        ({"name": "missing/b"}, "existing folder"),
    ):
        with pytest.raises(InputError, match=why):
            run(tmp_path, **options)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=1000))
    with pytest.raises(InputError, match="GB of memory"):
        run(tmp_path, name="b")
