import json
import os
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from standpat import InputError
from standpat.cli.app import run
from standpat.core.cards import Card
from standpat.games.catalog import VARIANTS
from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import BET, CALL, DEAL
from standpat.kernels.value_networks.inputs import empty_inputs
from standpat.kernels.value_networks.network import SCRATCH, predict
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.solver.public import Step
from standpat.solver.strategy_files import read_strategy, write_strategy
from standpat.solver.trained import trained_games, value_network_file, valued_streets
from standpat.solver.value_networks import training
from standpat.solver.value_networks.continuations import after_steps
from standpat.solver.value_networks.examples import LUCKS, ROWS, Examples
from standpat.solver.value_networks.files import KIND, load_weights
from standpat.solver.value_networks.one_round import Round
from standpat.solver.value_networks.prospects import Prospects

RAZZ = VARIANTS["razz"]
FIXTURES = Path(__file__).parents[2] / "fixtures"
UP_CARDS, CALLS = ["5c", "8d", "2h", "3s", "Jd", "7c"], Step(BET, choice=CALL)
needs_torch = pytest.mark.skipif(
    not find_spec("torch") and not os.environ.get("STANDPAT_SKIP_NOTHING"),
    reason="PyTorch needs `scripts/setup train`",
)


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: (run(line.split()), *capfd.readouterr())


@needs_torch
@pytest.mark.slow
def test_the_kernel_gives_the_mean_that_was_fitted_through_the_luck():
    from standpat.solver.value_networks.fitting import fitted

    chance, inputs, outputs = np.random.default_rng(0), empty_inputs(64), aligned_zeros(64)
    positions = chance.normal(1, 0.5, (1024, len(inputs.position)))
    holdings = chance.normal(0.5, 0.3, (1024, ROWS, len(inputs.holdings)))
    lucks = chance.normal(0, 1, (1024, ROWS, LUCKS))
    means = 2 * holdings[..., 3] - positions[:, None, 5]
    examples = Examples(positions, holdings, lucks, means + lucks[..., 0], np.ones(1024))
    weights = fitted(Examples(*(part.astype(np.float16) for part in examples)), 20, seed=0)
    inputs.position[:], inputs.holdings[:, :ROWS] = positions[0], holdings[0].T
    predict(weights, inputs, aligned_zeros(SCRATCH), outputs)
    assert np.abs(outputs[:ROWS] - means[0]).mean() < 0.1


@needs_torch
@pytest.mark.slow
def test_a_run_that_is_extended_gives_the_weights_of_an_unbroken_one(command, monkeypatch):
    monkeypatch.setattr(training, "_REFITS", (1,))
    line = "solve razz --values fifth --workers 1 --json"
    made = json.loads(command(f"{line} --pots 2 --seed 3")[1])
    assert made["file"] == value_network_file(RAZZ, 2).name
    assert made["command"] == "standpat solve razz --values fifth --pots 2 --seed 3"
    assert command(f"{line} --pots 1 --seed 3 --out more.strategy")[0] == 0
    assert command(f"{line} --pots 2 --out more.strategy --resume")[0] == 0
    whole, extended = (load_weights(Path(f), RAZZ, 2) for f in (made["file"], "more.strategy"))
    assert all(map(np.array_equal, whole, extended))
    for options, cause in [("--pots 1", "2 pots already"), ("--seed 4", "another run")]:
        status, _, err = command(f"{line} {options} --resume")
        assert (status, cause in err) == (2, True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve razz --values sixth", "takes fourth or fifth"),
        ("solve gbu --values ugly", "takes good or bad"),
        ("solve badugi --values first", "takes no round"),
        ("solve razz --values fifth --hands 5", "--hands is not an option of --values"),
        ("solve razz --values fifth --players 6", "--players is not an option"),
        ("solve razz --pots 5", "--pots is not an option of the sampled method"),
        ("solve razz --values fifth", "its [train] extra"),
    ],
)
def test_a_bad_call_names_its_cause_and_writes_nothing(command, monkeypatch, line, cause):
    monkeypatch.setattr("standpat.cli.solve.find_spec", lambda _name: None)
    status, out, err = command(line)
    assert (status, out, cause in err) == (2, "", True)
    assert not list(Path().iterdir())


def test_each_round_that_can_have_a_network_ships_one_made_by_solve():
    for game in trained_games():
        for street in valued_streets(game):
            path = value_network_file(game, street)
            assert all(layer.any() for layer in load_weights(path, game, street))
            assert read_strategy(path)[0].command.startswith(f"standpat solve {game.key} --values")


@pytest.mark.slow
def test_a_file_of_the_first_version_values_a_pot_as_it_did():
    """If this fails, the inputs have changed: raise INPUTS_VERSION, and train again."""
    deals = (Step(DEAL, n % 2, card=bits_of([Card(c)])) for n, c in enumerate(UP_CARDS))
    steps = [step for pair in zip(deals, deals, strict=True) for step in (*pair, CALLS, CALLS)]
    hand = after_steps(started(usual_setup(RAZZ, Stakes(), [200, 90])), steps[:-2])[-1]
    prospects = Prospects(hand, 1024)
    weights = load_weights(FIXTURES / "value-network-1.strategy", RAZZ, 2)
    solved = Round(hand, prospects, weights, prospects.sizes)
    solved.run(1)
    assert solved.value(0, 0)[:90:15] == pytest.approx(
        [41.07, 19.79, 8.93, 8.71, 7.39, 2.61], abs=0.05
    )


def test_a_file_for_anything_else_is_refused(tmp_path):
    sample, odd = FIXTURES / "value-network-1.strategy", tmp_path / "odd.strategy"
    with pytest.raises(InputError, match="another round of Razz"):
        load_weights(sample, RAZZ, 1)
    with pytest.raises(InputError, match="not gbu"):
        load_weights(sample, VARIANTS["gbu"], 2)
    with pytest.raises(InputError, match=f"not '{KIND}'"):
        load_weights(FIXTURES / "network-1.strategy", RAZZ, 2)
    stamp, arrays = read_strategy(sample)
    write_strategy(odd, stamp, arrays | {"first": arrays["first"] * 1e6})
    with pytest.raises(InputError, match="too large"):
        load_weights(odd, RAZZ, 2)
    stamp.details["inputs"] += 1
    write_strategy(odd, stamp, arrays)
    with pytest.raises(InputError, match="inputs that this Standpat does not know"):
        load_weights(odd, RAZZ, 2)
