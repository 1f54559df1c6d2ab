"""A trained network: its file, and the chances that it gives at the table, without Numba."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from standpat.core.errors import InputError
from standpat.core.moves import Move
from standpat.games.catalog import VARIANTS
from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.converting import hand_of, move_of, ranking_of
from standpat.kernels.limit_engine.features import INPUTS_VERSION
from standpat.kernels.limit_engine.features.encode import INPUTS, STAGES, encode, stage_of
from standpat.kernels.limit_engine.features.sparse_input import SparseInput
from standpat.kernels.limit_engine.hand import BET, CHOICES, RAISE, HandRecord
from standpat.kernels.limit_engine.network import (
    BLOCK,
    MOST_BETS,
    OUTPUTS,
    RAREST,
    TAIL,
    WIDTHS,
    softmax,
)
from standpat.kernels.limit_engine.play import choices_of
from standpat.poker.view import PokerView
from standpat.solver.public import Public
from standpat.solver.strategy_files import Stamp, read_strategy, require_array

KIND = "network"
_FINEST = 1 / 128  # Finer steps make a larger file.


def packed(weights: Array) -> dict[str, Array]:
    """The arrays of a network's file. An input's weights are bytes, times the row's scale."""
    rows = weights[:, :-TAIL]
    scales = np.maximum(np.abs(rows).max(2) / 127, _FINEST).astype(np.float32)
    inputs = np.round(rows / scales[..., None]).astype(np.int8)
    return {"inputs": inputs, "scales": scales, "tail": weights[:, -TAIL:]}


@dataclass(frozen=True)
class Network:
    stamp: Stamp
    inputs: Array
    scales: Array
    tail: Array
    is_solved = False

    @classmethod
    def load(cls, path: str | Path) -> "Network":
        stamp, arrays = read_strategy(path, kind=KIND)
        if stamp.details.get("inputs") != INPUTS_VERSION:
            raise InputError(f"{path} is a network with inputs that this Standpat does not know.")
        ranking = ranking_of(VARIANTS[stamp.game])
        rows = (STAGES[ranking], INPUTS[ranking])
        inputs = require_array(arrays, "inputs", np.int8, (*rows, None), path)
        if (width := inputs.shape[2]) not in WIDTHS:
            raise InputError(f"{path} is a network {width} wide, which is not one of {WIDTHS}.")
        scales = require_array(arrays, "scales", np.float32, rows, path)
        tail = require_array(arrays, "tail", np.float32, (rows[0], TAIL, width), path)
        if max(np.abs(scales).max(), np.abs(tail).max()) > 1e3:
            raise InputError(f"{path} has weights too large to be a trained network's.")
        return cls(stamp, inputs, scales, tail)

    @property
    def weights(self) -> Array:
        """As compiled code takes them."""
        return np.concatenate([self.inputs * self.scales[..., None], self.tail], axis=1)

    @cached_property
    def aligned_weights(self) -> Array:
        """One copy for every caller, which none may change."""
        return aligned(self.weights)

    @property
    def players(self) -> tuple[int, int]:
        return self.stamp.players

    @property
    def scope(self) -> str:
        least, most = self.players
        return f"{self.stamp.game} with {least if least == most else f'{least} to {most}'} players"

    def can_roll_out(self, public: Public) -> bool:
        return public.setup.variant.id == self.stamp.game

    def run(self, kernel: Callable[[Array], object]) -> None:
        kernel(self.aligned_weights)

    def chances(self, view: PokerView) -> list[tuple[Move, float]] | None:
        """Each move that it may make. None for a hand outside the usual fixed-limit rules."""
        if view.setup.variant.id != self.stamp.game or (hand := hand_of(view)) is None:
            return None
        moves = [(move_of(view, choice), p) for choice, p in enumerate(self.shares(hand)) if p]
        legal = [(move, chance) for move, chance in moves if move is not None]
        return legal if len(legal) == len(moves) else None

    def shares(self, hand: HandRecord) -> list[float]:
        """The chance of each choice."""
        choices, features, chances = choices_of(hand), SparseInput(), [0.0] * CHOICES
        if hand.need == BET and hand.bets_made >= MOST_BETS:
            choices &= ~(1 << RAISE)  # With no cap it would raise the same hands for ever.
        encode(features, hand, choices)
        stage, rows = stage_of(hand), features.inputs[: features.length]
        values = np.array(features.values[: features.length], np.float32) * self.scales[stage, rows]
        first = np.maximum(values @ self.inputs[stage, rows], 0)
        blocks, width = self.tail[stage].reshape(-1, BLOCK), len(first)
        second = np.maximum(first @ blocks[:width] + blocks[width], 0)
        outputs = blocks[width + 1 :][:CHOICES] @ second + blocks[width + 1 + OUTPUTS, :CHOICES]
        softmax(chances, outputs.tolist(), choices, RAREST)
        return chances
