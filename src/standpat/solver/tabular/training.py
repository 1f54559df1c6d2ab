"""Running a trainer, with a checkpoint every few minutes, on Ctrl-C and at the end."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from standpat.solver.tabular.checkpoint import save_checkpoint
from standpat.solver.tabular.trainer import Trainer

CHECKPOINT_SECONDS = 300.0


def train(
    trainer: Trainer,
    iterations: int,
    workers: int,
    checkpoint: Path,
    on_progress: Callable[[int, int], None],
) -> None:
    """Until ``iterations`` are done in all."""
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
