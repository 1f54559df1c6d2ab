"""New networks, and duels between networks."""

from collections.abc import Sequence

import numpy as np

from standpat.games.catalog import VARIANTS
from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array, Floats
from standpat.kernels.limit_engine.converting import unstarted
from standpat.kernels.limit_engine.features.encode import INPUTS, STAGES
from standpat.kernels.limit_engine.network import BLOCK, OUTPUTS, TAIL
from standpat.kernels.neural.buffers import empty_history, playing_buffers, search_buffers
from standpat.kernels.neural.duels import duel
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.local_best_response import search_gains
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes

STACK = 1000


def tables_for(game: str, sizes: Sequence[int]) -> Array:
    """A hand about to start for each table size, at the usual stakes."""
    setups = (usual_setup(VARIANTS[game], Stakes(), [STACK] * seats) for seats in sizes)
    return records(*map(unstarted, setups))


def new_weights(ranking: int, width: int, seed: int) -> Array:
    chance = np.random.default_rng(seed)
    weights = np.zeros((STAGES[ranking], INPUTS[ranking] + TAIL, width), np.float32)
    weights[:, :-TAIL] = chance.normal(0, 0.05, weights[:, :-TAIL].shape)
    for stage in weights:
        blocks = stage[-TAIL:].reshape(-1, BLOCK)
        blocks[:width] = chance.normal(0, (2 / width) ** 0.5, (width, BLOCK))
        blocks[width] = 0.1
        blocks[width + 1 :][:OUTPUTS] = chance.normal(0, 0.1, (OUTPUTS, BLOCK))
    return weights


def new_mean_squares(weights: Array) -> Array:
    return np.ones(weights.shape[:2], np.float32)


def duel_results(hero: Array, opponent: Array, table: Array, deals: range, seed: int) -> Floats:
    """The hero's small bets a hand in each duplicate deal, with ``opponent`` in the other seats."""
    won = np.zeros(len(deals))
    duel(aligned(hero), aligned(opponent), table, seed, deals.start, won, playing_buffers())
    return won


def search_results(
    hero: Array, opponent: Array, table: Array, hands: range, seed: int, particles: int
) -> Floats:
    """The small bets that a search adds to the hero's result in each hand."""
    gained, networks = np.zeros(len(hands)), (aligned(hero), aligned(opponent), table.copy())
    search_gains(*networks, seed, hands.start, gained, search_buffers(particles), empty_history())
    return gained
