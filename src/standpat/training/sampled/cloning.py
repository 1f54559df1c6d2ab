"""A network that plays as some other bot does, fitted to that bot's real decisions."""

from pathlib import Path
from random import Random

import numpy as np

from standpat.core.dealer import Dealer
from standpat.fast.arrays import Table
from standpat.fast.selfplay.learning import imitate
from standpat.fast.selfplay.space import aligned, learning_space
from standpat.flat.games import choice_of, hand_of
from standpat.flat.play import choices_of
from standpat.flat.sight.look import look, stage_of
from standpat.flat.sight.notes import MOST_NOTES, Notes
from standpat.poker.hand import PokerHand
from standpat.training.duplicate import Match, play_out
from standpat.training.sampled.networks import new_spreads

_EXAMPLE = np.dtype(
    [
        *((name, "i2") for name in ("stage", "choices", "choice", "length")),
        ("inputs", "i2", MOST_NOTES),
        ("sizes", "f4", MOST_NOTES),
    ]
)
_PASSES = 6
_RATE = 0.008


def watch(match: Match, hands: range) -> Table:
    """The first bot's decisions. A draw that keeps a dead card is no choice, so is left out."""
    examples = []
    for number in hands:
        chance = Random(f"{match.seed} watched {Path(match.bots[1]).name} {number}")
        seating, dealer = chance.sample(range(2), 2), Dealer(chance.getrandbits(64))
        for view, move in play_out(match, PokerHand(match.setup(), dealer), seating, number + 1):
            hand = hand_of(view) if seating[view.seat or 0] == 0 else None
            if hand and (choices := choices_of(hand)) >> choice_of(move) & 1:
                notes = Notes()
                look(notes, hand, choices)
                facts = stage_of(hand), choices, choice_of(move), notes.length
                examples.append((*facts, notes.inputs, notes.sizes))
    return np.array(examples, _EXAMPLE)


def clone(start: Table, examples: Table, seed: int) -> Table:
    """Starting from a trained network, it already knows what the cards are worth."""
    weights, spreads, chance = aligned(start), new_spreads(start), np.random.default_rng(seed)
    space = learning_space(weights)
    for done in range(_PASSES if len(examples) else 0):
        order = chance.permutation(len(examples))
        imitate(weights, spreads, examples, order, _RATE * (1 - done / _PASSES), space)
    return weights
