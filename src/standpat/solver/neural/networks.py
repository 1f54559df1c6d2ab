"""New networks, and duels between networks."""

from collections.abc import Sequence

import numpy as np

from standpat.games.catalog import VARIANTS
from standpat.kernels.arrays import Array, Floats
from standpat.kernels.limit_engine.features.encode import INPUTS, STAGES
from standpat.kernels.limit_engine.games import unstarted
from standpat.kernels.limit_engine.network import LANE, OUTPUTS, TAIL
from standpat.kernels.neural.duels import duel
from standpat.kernels.neural.lookahead import search_gains
from standpat.kernels.neural.sharing import records
from standpat.kernels.neural.space import aligned, empty_story, playing_space, search_space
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
        lanes = stage[-TAIL:].reshape(-1, LANE)
        lanes[:width] = chance.normal(0, (2 / width) ** 0.5, (width, LANE))
        lanes[width] = 0.1
        lanes[width + 1 :][:OUTPUTS] = chance.normal(0, 0.1, (OUTPUTS, LANE))
    return weights


def new_spreads(weights: Array) -> Array:
    return np.ones(weights.shape[:2], np.float32)


def duel_results(hero: Array, rival: Array, table: Array, deals: range, seed: int) -> Floats:
    """The hero's small bets a hand in each duplicate deal, with ``rival`` in every other seat."""
    won = np.zeros(len(deals))
    duel(aligned(hero), aligned(rival), table, seed, deals.start, won, playing_space())
    return won


def search_results(
    hero: Array, rival: Array, table: Array, hands: range, seed: int, guesses: int
) -> Floats:
    """The small bets that a search adds to the hero's result in each hand."""
    gained, networks = np.zeros(len(hands)), (aligned(hero), aligned(rival), table.copy())
    search_gains(*networks, seed, hands.start, gained, search_space(guesses), empty_story())
    return gained
