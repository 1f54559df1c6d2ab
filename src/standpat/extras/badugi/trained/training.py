"""Training heads-up Badugi's table, from its model to a strategy file."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from standpat.core.errors import InputError
from standpat.extras.badugi.trained import model
from standpat.extras.badugi.trained.blunders import remove_blunders
from standpat.extras.badugi.trained.buckets import strategy_buckets
from standpat.extras.badugi.trained.draws import draws_between
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.tree import DRAWS, badugi_tree
from standpat.kernels.arrays import Ints
from standpat.solver.tabular.checkpoint import load_checkpoint
from standpat.solver.tabular.codes import Pages, TableLayout
from standpat.solver.tabular.packing import coded
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.training import train
from standpat.solver.tabular.tree import Tree
from standpat.solver.tabular.walker import Walker


def solve(
    out: Path,
    iterations: int,
    *,
    workers: int = 1,
    checkpoint: Path,
    resume: bool = False,
    command: str,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    draws: Sequence[int] = DRAWS,
) -> None:
    """Train until ``iterations`` are done in all, and write the strategy to ``out``.

    The checkpoint is written every few minutes, on Ctrl-C and at the end, so a finished run can
    be resumed to train further. Neither ``workers`` nor resuming changes the strategy.
    """
    if iterations < 1:
        raise InputError(f"Training takes at least one iteration, not {iterations}.")
    for path in (out, checkpoint):
        if not path.parent.is_dir() or path.is_dir():
            raise InputError(f"{path} cannot be written: it must be a file in an existing folder.")
    if checkpoint.exists() and not resume:
        raise InputError(f"{checkpoint} holds earlier training: resume from it, or delete it.")
    tree = badugi_tree(draws)
    buckets = strategy_buckets(len(tree.rounds))
    trainer = Trainer(badugi_walker(tree, buckets))
    if resume:
        load_checkpoint(trainer, checkpoint)
    if trainer.iterations > iterations:
        raise InputError(
            f"{checkpoint} has had {trainer.iterations:,} iterations, more than {iterations:,}."
        )
    train(trainer, iterations, workers, checkpoint, on_progress)
    details = {"iterations": iterations, "seconds": round(trainer.seconds), "workers": workers}
    packed(trainer, buckets).save(out, command, details)


def packed(trainer: Trainer, buckets: Ints) -> HeadsUpTable:
    layout = TableLayout(trainer.walker.tree, buckets)
    codes = coded(trainer, layout)
    remove_blunders(layout, codes)
    return HeadsUpTable(layout, Pages.of(codes))


def badugi_walker(tree: Tree, buckets: Ints) -> Walker:
    """The game in which each street's buckets are the classes of hand."""
    dealt = np.bincount(buckets[0], model.dealt()).astype(np.float64)
    return Walker(tree, dealt, draws_between(buckets))
