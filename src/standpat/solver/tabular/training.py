"""A training run from start to strategy file, with checkpoints on the way."""

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from standpat.core.errors import InputError
from standpat.solver.tabular.buckets import strategy_buckets
from standpat.solver.tabular.checkpoint import load_checkpoint, save_checkpoint
from standpat.solver.tabular.game import badugi_walker, require_workers
from standpat.solver.tabular.packing import packed
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import DRAWS, badugi_tree

CHECKPOINT_SECONDS = 300.0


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
    require_workers(workers)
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
    _train(trainer, iterations, workers, checkpoint, on_progress)
    details = {"iterations": iterations, "seconds": round(trainer.seconds), "workers": workers}
    packed(trainer, buckets).save(out, command, details)


def _train(
    trainer: Trainer,
    iterations: int,
    workers: int,
    checkpoint: Path,
    on_progress: Callable[[int, int], None],
) -> None:
    saved, saved_at = trainer.iterations, time.monotonic()
    try:
        on_progress(trainer.iterations, iterations)
        while trainer.iterations < iterations:
            with _interrupts_held():
                began = time.monotonic()
                trainer.iterate(workers)
                trainer.seconds += time.monotonic() - began
                if trainer.iterations == iterations or began - saved_at > CHECKPOINT_SECONDS:
                    save_checkpoint(trainer, checkpoint)
                    saved, saved_at = trainer.iterations, time.monotonic()
            on_progress(trainer.iterations, iterations)
    except KeyboardInterrupt:
        if trainer.iterations > saved:
            with _interrupts_held():
                save_checkpoint(trainer, checkpoint)
        raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C, since half an iteration cannot be resumed."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if held:
        raise KeyboardInterrupt
