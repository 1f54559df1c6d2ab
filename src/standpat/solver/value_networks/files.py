"""A value network's file."""

from functools import cache
from pathlib import Path

import numpy as np

from standpat.core.errors import InputError
from standpat.kernels.alignment import aligned, aligned_zeros
from standpat.kernels.arrays import Array
from standpat.kernels.value_networks.inputs import INPUTS_VERSION
from standpat.kernels.value_networks.network import SHAPES, Weights
from standpat.poker.variant import Variant
from standpat.solver.strategy_files import read_strategy, require_array
from standpat.solver.trained import value_network_file

KIND = "value network"
_LARGEST = 1e3


def no_weights() -> Weights:
    """They value each holding at its share of the pot."""
    return Weights(*(aligned_zeros(*shape) for shape in SHAPES))


def weights_in(arrays: dict[str, Array], path: Path) -> Weights:
    named = zip(Weights._fields, SHAPES, strict=True)
    layers = [require_array(arrays, name, np.float32, shape, path) for name, shape in named]
    if max(np.abs(layer).max() for layer in layers) > _LARGEST:
        raise InputError(f"{path} has weights too large to be a trained network's.")
    return Weights(*map(aligned, layers))


def load_weights(path: Path, game: Variant, street: int) -> Weights:
    """Of the network for the end of a round, which is counted from 0."""
    stamp, arrays = read_strategy(path, game.key, KIND)
    if stamp.details.get("inputs") != INPUTS_VERSION:
        raise InputError(f"{path} is a network with inputs that this Standpat does not know.")
    if stamp.details.get("street") != street:
        raise InputError(f"{path} is for another round of {game.title}.")
    return weights_in(arrays, path)


@cache
def shipped_weights(game: Variant, street: int) -> Weights:
    return load_weights(value_network_file(game, street), game, street)
