"""Two-handed pots from the trained networks' own play, at all sorts of tables."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import ONE_RANK, count, ranks_of
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import BET, DEAL, DISCARD, OVER, TURN, HandRecord
from standpat.kernels.limit_engine.play import cards_up
from standpat.poker.setup import Setup, usual_setup
from standpat.poker.stakes import Stakes
from standpat.solver.blueprint import network_chances
from standpat.solver.neural.networks import STACK
from standpat.solver.public import Public, Step, choices_at, live_seats, stages
from standpat.solver.subgame.stud import StudModel
from standpat.solver.value_networks.classes import CARDS

_TABLES = (2, 2, 2, 2, 3, 4, 6, 6, 6, 8)
_AT_RANDOM = 0.04  # The share of plays, which brings in pots that good play would not.
_LOOSEST, _TIGHTEST = 0.15, 0.002  # The chance that any holding is read to make a play.


def two_handed_pot(
    model: StudModel, street: int, chance: Generator
) -> tuple[HandRecord, dict[int, Floats]]:
    """The start of a round, and the ranges that the play so far suggests."""
    setup = usual_setup(model.game, Stakes(), [STACK] * int(chance.choice(_TABLES)))
    while not (way := _played(setup, street, chance)):
        pass
    ranges = {}
    for seat in live_seats(way[-1].hand):
        weights = np.ones(len(model.holdings(way[0].hand, seat).names))
        floor = _TIGHTEST * (_LOOSEST / _TIGHTEST) ** chance.random()
        for before, after in pairwise(way):
            if (step := after.steps[-1]).kind != BET:
                weights = model.carried(before.hand, after.hand, seat, weights)
            elif step.seat == seat:
                weights = weights * (model.blueprint(before)[:, step.choice] + floor)
        ranges[seat] = weights
    return way[-1].hand, ranges


def _played(setup: Setup, street: int, chance: Generator) -> list[Public] | None:
    """Each point of a hand, or None if it did not start that round with two players."""
    deck, downs = chance.permutation(CARDS).tolist(), [0] * len(setup.stacks)
    way = [Public(setup, (), started(setup))]
    while (hand := way[-1].hand).need != OVER:
        if hand.need == BET and hand.street == street:
            return way if count(hand.live) == 2 else None
        if hand.need == BET:
            chances = network_chances(way[-1], np.array([downs[hand.turn]]))[0]
            choice = chances.cumsum().searchsorted(chance.random() * chances.sum())
            if chance.random() < _AT_RANDOM:
                choice = chance.choice(choices_at(hand))
            step = Step(BET, hand.turn, int(choice))
        elif hand.need == DEAL:
            downs[hand.turn] += sum(deck.pop() for _ in range(hand.cards_due - cards_up(hand)))
            step = Step(DEAL, hand.turn, card=deck.pop())
        else:
            card = deck.pop()
            rank = ranks_of(card) * ONE_RANK * (hand.step_firsts[hand.step] == DISCARD)
            lost = ((seat, (downs[seat] | hand.up[seat]) & rank) for seat in live_seats(hand))
            step = Step(TURN, card=card, lost=tuple(each for each in lost if each[1]))
            downs = [down & ~rank for down in downs]
        way.append(Public(setup, (*way[-1].steps, step), next(stages(hand, step))))
    return None
