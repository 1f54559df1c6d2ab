"""standpat solve"""

import re
import sys
import time
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from standpat.cli.console import Json, emit
from standpat.cli.working import Scheduler, TrainedGame, Workers, stages, worker_count
from standpat.core.errors import InputError, quoted
from standpat.exploit.rounds import find_round, name_of
from standpat.poker.setup import MOST_PLAYERS
from standpat.poker.variant import Variant
from standpat.solver.trained import (
    find_trained,
    has_table,
    table_module,
    table_titles,
    value_network_file,
    valued_streets,
)

_ITERATIONS, _HANDS, _WIDTH = 500, 50_000_000, 128
_POTS, _MOST_POTS = 2000, 40_000  # More would not fit in a checkpoint.

Options = Mapping[str, object]


class Method(StrEnum):
    ranges = "ranges"
    sampled = "sampled"


def solve(
    game: TrainedGame,
    players: Annotated[
        str, typer.Option(metavar="N|N-M", help="A table size, or a range such as 3-8.")
    ] = "2",
    method: Annotated[
        Method | None,
        typer.Option(help=f"Default: ranges for heads-up {table_titles()}, and otherwise sampled."),
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"For ranges. Default: {_ITERATIONS}.")
    ] = None,
    hands: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"For sampled. Default: {_HANDS:,}.")
    ] = None,
    width: Annotated[
        int | None, typer.Option(metavar="N", help=f"The network's width. Default: {_WIDTH}.")
    ] = None,
    shards: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=256, help="Learners side by side. Default: workers."),
    ] = None,
    values: Annotated[
        str | None,
        typer.Option(
            metavar="ROUND", help="Train the solver's value network for a round, such as fifth."
        ),
    ] = None,
    pots: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=_MOST_POTS, help=f"For values. Default: {_POTS:,}."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, max=2**31)] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.strategy", help="Default: GAME-PLAYERS.strategy.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from the checkpoint beside the file.")
    ] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Train a fixed-limit strategy by self-play, or one of the solver's value networks."""
    variant, (least, most) = find_trained(game, "Training"), _table_sizes(players)
    count, sampled = worker_count(workers, scheduler), {"hands": hands, "width": width}
    sampled |= {"shards": shards, "seed": seed}
    given = sampled | {"scheduler": scheduler, "iterations": iterations, "pots": pots}
    if values is None:
        method, street = _method_for(variant, most, method, given), 0
    else:
        given |= {"method": method, "players": None if players == "2" else players}
        street = _street_to_value(variant, values, given)
    out = out or Path(
        f"{variant.key}-{players}.strategy" if method else value_network_file(variant, street).name
    )
    checkpoint, began = _checkpoint_for(out, resume), time.monotonic()
    try:
        with stages() as report:
            files, training = (out, checkpoint, resume), partial(report, "Training")
            if method is Method.ranges:
                command = _on_ranges(variant, iterations or _ITERATIONS, count, *files, training)
            elif method is Method.sampled:
                sizes = variant.key, least, most
                command = _sampled(*sizes, sampled, count, scheduler, *files, training)
            else:
                options = {"pots": pots, "seed": seed}
                command = _values(variant, street, options, count, scheduler, *files, report)
    except KeyboardInterrupt:
        if checkpoint.exists():
            print(f"Saved {checkpoint}. Add --resume to the command to go on.", file=sys.stderr)
        raise
    seconds, size = round(time.monotonic() - began, 1), out.stat().st_size
    if as_json:
        emit({"file": str(out), "bytes": size, "seconds": seconds, "command": command})
    else:
        amount = f"{size / 1e6:.1f} MB" if size >= 1e5 else f"{size / 1e3:.0f} kB"
        print(f"Wrote {out}, {amount}, in {seconds:,.0f} s.")
        if checkpoint.exists():
            print(f"Delete {checkpoint}, or keep it to train further with --resume.")
        if method:
            bots = f"{out}{' blueprint' * (least - 1)}"
            print(f"Measure it with: standpat match {variant.key} {bots} --hands 10000")
        else:
            print(f"The solver uses it if you copy it to {value_network_file(variant, street)}.")


def _method_for(game: Variant, most: int, method: Method | None, given: Options) -> Method:
    ranges_fit = most == 2 and has_table(game)
    method = method or (Method.ranges if ranges_fit else Method.sampled)
    if method is Method.ranges and not ranges_fit:
        raise InputError(f"The ranges method is only for heads-up {table_titles()}.")
    sampled = ("hands", "width", "shards", "seed", "scheduler")
    _allow_only(
        ("iterations",) if method is Method.ranges else sampled, given, f"the {method} method"
    )
    return method


def _street_to_value(game: Variant, name: str, given: Options) -> int:
    street = find_round(game, name, valued_streets(game), "--values")
    _allow_only(("pots", "seed", "scheduler"), given, "--values")
    if not find_spec("torch"):
        raise InputError("A value network needs PyTorch. Install Standpat with its [train] extra.")
    return street


def _allow_only(names: tuple[str, ...], given: Options, whose: str) -> None:
    for name, value in given.items():
        if value is not None and name not in names:
            raise InputError(f"--{name} is not an option of {whose}.")


def _table_sizes(players: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9])(?:-([0-9]))?", players)
    least, most = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 2 <= least <= most <= MOST_PLAYERS:
        raise InputError(
            f"--players takes a number from 2 to {MOST_PLAYERS}, or a range such as 3-8,"
            f" not {quoted(players)}."
        )
    return least, most


def _checkpoint_for(out: Path, resume: bool) -> Path:
    """Refuses now whatever would lose work later."""
    if out.suffix != ".strategy" or out.is_dir():
        raise InputError(f"A strategy goes in a .strategy file, and {out} is not one.")
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent}.")
    checkpoint = out.with_suffix(".checkpoint")
    if resume and not checkpoint.exists():
        raise InputError(f"There is no checkpoint {checkpoint} to resume from.")
    if not resume and checkpoint.exists():
        raise InputError(f"{checkpoint} holds earlier training. Add --resume, or delete it.")
    if not resume and out.exists():
        raise InputError(f"{out} is there already. Delete it, or name another with --out.")
    checkpoint.touch()  # A folder that cannot be written to.
    if not resume:
        checkpoint.unlink()
    return checkpoint


def _on_ranges(
    game: Variant,
    iterations: int,
    count: int,
    out: Path,
    checkpoint: Path,
    resume: bool,
    on_progress: Callable[[int, int], None],
) -> str:
    command = f"standpat solve {game.key} --players 2 --iterations {iterations}"
    table_module(game, "training").solve(
        out,
        iterations,
        workers=count,
        checkpoint=checkpoint,
        resume=resume,
        command=command,
        on_progress=on_progress,
    )
    return command


def _sampled(
    game: str,
    least: int,
    most: int,
    given: dict[str, int | None],
    count: int,
    scheduler: str | None,
    out: Path,
    checkpoint: Path,
    resume: bool,
    on_progress: Callable[[int, int], None],
) -> str:
    from standpat.solver.neural import solving
    from standpat.workers.batch import workers

    with workers(count, scheduler) as pool:
        usual = {"hands": _HANDS, "width": _WIDTH, "shards": pool.count, "seed": 0}
        if resume:  # So that it can go on with another number of workers.
            usual = solving.options_of(checkpoint, game)
        options = usual | {name: value for name, value in given.items() if value is not None}
        plan = solving.Plan(game, least, most, **options)
        solving.solve(
            plan, out, pool, checkpoint=checkpoint, resume=resume, on_progress=on_progress
        )
    return plan.command


def _values(
    game: Variant,
    street: int,
    given: dict[str, int | None],
    count: int,
    scheduler: str | None,
    out: Path,
    checkpoint: Path,
    resume: bool,
    on_progress: Callable[[str, int, int], None],
) -> str:
    from standpat.solver.value_networks import training
    from standpat.workers.batch import workers

    usual = training.options_of(checkpoint, game.key) if resume else {"pots": _POTS, "seed": 0}
    options = usual | {name: value for name, value in given.items() if value is not None}
    plan = training.Plan(game.key, street, name_of(game, street), **options)
    with workers(count, scheduler) as pool:
        training.train(
            plan, out, pool, checkpoint=checkpoint, resume=resume, on_progress=on_progress
        )
    return plan.command
