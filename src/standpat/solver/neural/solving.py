"""Training a network from nothing to a strategy file, with checkpoints on the way."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from standpat.core.errors import InputError
from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine.converting import ranking_of
from standpat.kernels.limit_engine.features import INPUTS_VERSION
from standpat.kernels.limit_engine.network import WIDTHS
from standpat.solver.neural import network
from standpat.solver.neural.networks import new_mean_squares, new_weights, tables_for
from standpat.solver.neural.schedule import SELF_PLAY, Learner, Schedule, train
from standpat.solver.strategy_files import Stamp, read_strategy, require_array, write_strategy
from standpat.workers.batch import Workers

_CHECKPOINT = "network checkpoint"
_WEIGHTS, _MEAN_SQUARES = "weights", "spreads"  # As files name them.
_SECONDS_BETWEEN_CHECKPOINTS = 60
_USUAL_TABLE, _USUAL_TIMES = 6, 4
_WEIGHT_DECAY = 0.004


@dataclass(frozen=True)
class Plan:
    """Everything that the result depends on."""

    game: str
    least: int
    most: int
    hands: int
    seed: int
    shards: int
    width: int

    def __post_init__(self) -> None:
        if self.width not in WIDTHS:
            raise InputError(f"The width must be one of {WIDTHS}, not {self.width}.")

    @property
    def command(self) -> str:
        players = self.least if self.least == self.most else f"{self.least}-{self.most}"
        return (
            f"standpat solve {self.game} --players {players} --method sampled --hands {self.hands}"
            f" --width {self.width} --shards {self.shards} --seed {self.seed}"
        )

    def schedule(self) -> Schedule:
        sizes = range(self.least, self.most + 1)
        often = [size for size in sizes for _ in range(_USUAL_TIMES if size == _USUAL_TABLE else 1)]
        tables = tables_for(self.game, often)
        schedule = Schedule(tables, self.hands, self.seed, self.shards, weight_decay=_WEIGHT_DECAY)
        # An exploring seat learns the rest of a line that play has dropped, such as a long bluff.
        if self.most > 2:
            return replace(schedule, settings=replace(SELF_PLAY, exploring_seat=0.2))
        # A player who expects random moves misreads rare lines, and heads-up that is exploited.
        settings = replace(SELF_PLAY, exploring_seat=0.35)
        return replace(
            schedule, settings=settings, explorations=(0.02, 0.005), temperatures=(0.3, 0.055)
        )

    def stamp(self, kind: str, **details: object) -> Stamp:
        details |= {"inputs": INPUTS_VERSION, "plan": asdict(self)}
        return Stamp(self.game, kind, (self.least, self.most), self.command, details)


def solve(
    plan: Plan,
    out: Path,
    pool: Workers,
    *,
    checkpoint: Path,
    resume: bool = False,
    on_progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> None:
    """Whatever stops it, the checkpoint is left with the last whole round."""
    schedule = plan.schedule()
    weights = new_weights(ranking_of(VARIANTS[plan.game]), plan.width, plan.seed)
    latest, before = (Learner(weights, new_mean_squares(weights)), 0), 0.0
    if resume:
        latest, before = _restored(plan, checkpoint, weights)
    saved = began = time.monotonic()

    def seconds() -> int:
        return round(before + time.monotonic() - began)

    def save() -> None:
        stamp = plan.stamp(_CHECKPOINT, rounds=latest[1], seconds=seconds())
        arrays = {_WEIGHTS: latest[0].weights, _MEAN_SQUARES: latest[0].mean_squares}
        write_strategy(checkpoint, stamp, arrays)

    try:
        on_progress(latest[1], schedule.rounds)
        for learner in train(schedule, latest[0], pool, latest[1]):
            latest = learner, latest[1] + 1
            if time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS:
                save()
                saved = time.monotonic()
            on_progress(latest[1], schedule.rounds)
        stamp = plan.stamp(network.KIND, seconds=seconds())
        write_strategy(out, stamp, network.packed(latest[0].weights))
    except BaseException:
        if latest[1]:
            save()
        raise
    checkpoint.unlink(missing_ok=True)


def options_of(checkpoint: Path, game: str) -> dict[str, int]:
    """What the run that left the checkpoint was asked for, besides its game and players."""
    plan = read_strategy(checkpoint, game, _CHECKPOINT)[0].details.get("plan")
    names = ("hands", "seed", "shards", "width")
    if not isinstance(plan, dict) or any(type(plan.get(name)) is not int for name in names):
        raise InputError(f"{checkpoint} is damaged: it does not say what was being trained.")
    return {name: plan[name] for name in names}


def _restored(plan: Plan, path: Path, new: np.ndarray) -> tuple[tuple[Learner, int], float]:
    stamp, arrays = read_strategy(path, plan.game, _CHECKPOINT)
    if stamp.details.get("plan") != asdict(plan) or stamp.details.get("inputs") != INPUTS_VERSION:
        raise InputError(f"{path} is from another run. That one was: {stamp.command}")
    rounds, seconds = stamp.details.get("rounds"), stamp.details.get("seconds")
    if not isinstance(rounds, int) or not isinstance(seconds, int) or rounds < 0:
        raise InputError(f"{path} is damaged: it does not say how far training had got.")
    weights = require_array(arrays, _WEIGHTS, np.float32, new.shape, path)
    mean_squares = require_array(arrays, _MEAN_SQUARES, np.float32, new.shape[:2], path)
    return (Learner(weights, mean_squares), rounds), seconds
