"""Two-handed pots for the value networks' tests."""

from dataclasses import replace

import numpy as np

from standpat.games.catalog import VARIANTS
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.solver.model import model_of
from standpat.solver.position import Position
from standpat.solver.public import Public, live_seats
from standpat.solver.value_networks.self_play import two_handed_pot

ROUNDS = [("razz", 2), ("razz", 1), ("gbu", 2), ("gbu", 1)]


def pot(game, street, seed, stack=None, **changes):
    """The start of a round, with the ranges of self-play. ``stack`` is the first player's."""
    variant = VARIANTS[game]
    hand, ranges = two_handed_pot(model_of(variant), street, np.random.default_rng(seed))
    hand = replace(hand, stacks=hand.stacks[:], **changes)
    if stack is not None:
        hand.stacks[live_seats(hand)[0]] = stack
    setup = usual_setup(variant, Stakes(), [1000] * hand.seats)
    return Position(Public(setup, (), hand), given=ranges)


def ranges_of(position):
    return {seat: position.read(seat) for seat in live_seats(position.hand)}
