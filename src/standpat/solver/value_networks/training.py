"""Training a value network from nothing to its file, with checkpoints on the way."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from standpat.core.errors import InputError
from standpat.kernels.value_networks.inputs import HOLDING_INPUTS, INPUTS_VERSION, POSITION_INPUTS
from standpat.kernels.value_networks.network import Weights
from standpat.poker.setup import MOST_PLAYERS
from standpat.solver.strategy_files import Stamp, read_strategy, require_array, write_strategy
from standpat.solver.value_networks.examples import LUCKS, ROWS, Examples, Job, examples_for, joined
from standpat.solver.value_networks.files import KIND, no_weights, weights_in
from standpat.workers.batch import Workers

_CHECKPOINT = "value network checkpoint"
_SECONDS_BETWEEN_CHECKPOINTS = 300
_POTS_A_JOB = 10
# After this many pots the network so far is fitted, and shapes the ranges of those that follow.
_REFITS = (200, 1000, 5000, 25_000)
_REFIT_EPOCHS, _EPOCHS = 8, 24
_SHAPES = ((POSITION_INPUTS,), (ROWS, HOLDING_INPUTS), (ROWS, LUCKS), (ROWS,), ())


@dataclass(frozen=True)
class Plan:
    """Everything that the result depends on, besides the files that ship."""

    game: str
    street: int
    name: str  # The round's.
    pots: int
    seed: int

    @property
    def command(self) -> str:
        options = f"--values {self.name} --pots {self.pots} --seed {self.seed}"
        return f"standpat solve {self.game} {options}"

    def stamp(self, kind: str, **details: object) -> Stamp:
        details |= {"inputs": INPUTS_VERSION, "street": self.street, "plan": asdict(self)}
        return Stamp(self.game, kind, (2, MOST_PLAYERS), self.command, details)


@dataclass
class _Run:
    weights: Weights
    parts: list[Examples]
    pots: int = 0
    seconds: int = 0


def train(
    plan: Plan,
    out: Path,
    pool: Workers,
    *,
    checkpoint: Path,
    resume: bool = False,
    on_progress: Callable[[str, int, int], None] = lambda *_: None,
) -> None:
    """The checkpoint is kept at the end too, so that more pots can be added."""
    from standpat.solver.value_networks.fitting import fitted

    run = _restored(plan, checkpoint) if resume else _Run(no_weights(), [])
    saved = time.monotonic()
    began = saved - run.seconds

    def seconds() -> int:
        return round(time.monotonic() - began)

    def save() -> None:
        stamp = plan.stamp(_CHECKPOINT, pots=run.pots, seconds=seconds())
        write_strategy(checkpoint, stamp, joined(run.parts)._asdict() | run.weights._asdict())

    def fit(epochs: int) -> Weights:
        return fitted(joined(run.parts), epochs, plan.seed, lambda *n: on_progress("Fitting", *n))

    try:
        while run.pots < plan.pots:
            if run.pots in _REFITS:
                run.weights = fit(_REFIT_EPOCHS)
            pots = range(run.pots, min(n for n in (*_REFITS, plan.pots) if n > run.pots))
            batches = [pots[at : at + _POTS_A_JOB] for at in range(0, len(pots), _POTS_A_JOB)]
            jobs = (Job(plan.game, plan.street, run.weights, plan.seed, each) for each in batches)
            for batch, examples in zip(batches, pool.map(examples_for, jobs), strict=True):
                run = replace(run, parts=[*run.parts, examples], pots=batch.stop)
                if time.monotonic() - saved > _SECONDS_BETWEEN_CHECKPOINTS:
                    save()
                    saved = time.monotonic()
                on_progress("Solving", run.pots, plan.pots)
    finally:
        if run.pots:
            save()
    weights = fit(_EPOCHS)
    write_strategy(out, plan.stamp(KIND, seconds=seconds()), weights._asdict())


def options_of(checkpoint: Path, game: str) -> dict[str, int]:
    """What the run that left the checkpoint was asked for, besides its game and round."""
    plan = read_strategy(checkpoint, game, _CHECKPOINT)[0].details.get("plan")
    names = ("pots", "seed")
    if not isinstance(plan, dict) or any(type(plan.get(name)) is not int for name in names):
        raise InputError(f"{checkpoint} is damaged: it does not say what was being trained.")
    return {name: plan[name] for name in names}


def _restored(plan: Plan, path: Path) -> _Run:
    stamp, arrays = read_strategy(path, plan.game, _CHECKPOINT)
    earlier = replace(plan, pots=options_of(path, plan.game)["pots"])
    if (
        stamp.details.get("plan") != asdict(earlier)
        or stamp.details.get("inputs") != INPUTS_VERSION
    ):
        raise InputError(f"{path} is from another run. That one was: {stamp.command}")
    pots, seconds = stamp.details.get("pots"), stamp.details.get("seconds")
    if not isinstance(pots, int) or not isinstance(seconds, int) or pots < 1:
        raise InputError(f"{path} is damaged: it does not say how far training had got.")
    if pots > plan.pots:
        raise InputError(f"{path} has {pots:,} pots already, which is more than {plan.pots:,}.")
    count = len(require_array(arrays, "emphases", np.float16, (None,), path))
    named = zip(Examples._fields, _SHAPES, strict=True)
    parts = (require_array(arrays, name, np.float16, (count, *of), path) for name, of in named)
    return _Run(weights_in(arrays, path), [Examples(*parts)], pots, seconds)
