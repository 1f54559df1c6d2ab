"""What the commands that play many hands share: their workers, and word of their progress."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Annotated

import typer

from standpat.cli.console import progress_bar
from standpat.core.errors import InputError
from standpat.solver.trained import trained_games

_SECONDS_BETWEEN_LINES = 30

TrainedGame = Annotated[
    str, typer.Argument(help=f"One of {', '.join(game.key for game in trained_games())}.")
]
Workers = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. Default: one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
]


def worker_count(workers: int | None, scheduler: str | None) -> int:
    from standpat.workers.batch import cores

    if workers and scheduler is not None:
        raise InputError(
            "Give --workers or --scheduler, not both: a scheduler has its own workers."
        )
    return workers or cores()


@contextmanager
def stages() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for the stage in hand or, where there is no terminal, a line now and then."""
    with progress_bar() as bar:
        task, written, current = bar.add_task("Starting", total=None), time.monotonic(), ""

        def report(stage: str, done: int, total: int) -> None:
            nonlocal written, current
            if stage != current:
                bar.reset(task, description=stage, completed=done)
                current = stage
            bar.update(task, completed=done, total=total)
            if bar.disable and time.monotonic() - written > _SECONDS_BETWEEN_LINES:
                print(f"{stage}: {done / total:.0%}", file=sys.stderr, flush=True)
                written = time.monotonic()

        yield report


@contextmanager
def output_to_stderr() -> Iterator[None]:
    """Whatever a bot prints, from a worker or a C library too, stays out of the results."""
    sys.stdout.flush()
    saved = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(saved, 1)
        os.close(saved)
