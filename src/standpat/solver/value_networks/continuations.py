"""What follows a round: the ways that its next face-up cards can fall, and the solve after each.

A holding's *surplus* is what it wins beyond its plain share of the pot. That is what a value
network predicts, and it varies far less with the next cards than the share does.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import ONE_RANK, ranks_of
from standpat.kernels.limit_engine.hand import BET, DEAL, DISCARD, TURN, HandRecord
from standpat.solver.public import Step, copied, live_seats, stages
from standpat.solver.subgame.cfr import Subgame
from standpat.solver.subgame.last_rounds import subgame_at
from standpat.solver.subgame.stud import StudModel
from standpat.solver.subgame.trees import pot_of, rounds_left, tree_from
from standpat.solver.value_networks.classes import sums_by, unseen_cards
from standpat.solver.value_networks.files import shipped_weights
from standpat.solver.value_networks.one_round import Round
from standpat.solver.value_networks.prospects import Prospects


class Effort(NamedTuple):
    iterations: int
    runouts: int  # Where the next round has a network too.


class Fall(NamedTuple):
    """Ways for the cards to fall that are alike, or nearly. Each is as likely for any deal of down
    cards that allows it. One of the ``ways`` stands for ``number`` of them."""

    ways: Sequence[tuple[Step, ...]]
    number: int
    shown: int = 0  # Down cards.

    def pick(self, chance: Generator) -> tuple[Step, ...]:
        return self.ways[int(chance.integers(len(self.ways)))]


def after_steps(hand: HandRecord, steps: Iterable[Step]) -> list[HandRecord]:
    """The hand as it is, and after each step."""
    hands = [hand]
    for step in steps:
        hands.append(next(stages(hands[-1], step)))
    return hands


def falls_of(hand: HandRecord) -> list[Fall]:
    """For a two-handed pot that waits for up-cards, where suits do not matter, or a table card."""
    by_rank: dict[int, list[int]] = {}
    for card in unseen_cards(hand).tolist():
        by_rank.setdefault(ranks_of(card), []).append(card)
    first, second = live_seats(hand)
    if hand.need == DEAL:
        return [
            Fall([(Step(DEAL, first, card=ours[0]), Step(DEAL, second, card=theirs[-1]))], count)
            for ours, theirs in product(by_rank.values(), repeat=2)
            if (count := len(ours) * (len(theirs) - (ours is theirs)))
        ]
    if hand.step_firsts[hand.step] != DISCARD:
        return [Fall([(Step(TURN, card=card),)], 1) for card in unseen_cards(hand).tolist()]
    return [
        Fall(ways, len(ways), ours + theirs)
        for cards, ours, theirs in product(by_rank.values(), range(3), range(3))
        if (ways := _discards(hand, cards, ours, theirs))
    ]


def _discards(hand: HandRecord, cards: list[int], ours: int, theirs: int) -> list[tuple[Step, ...]]:
    """One of ``cards`` is turned, and the two seats show so many of the others."""
    rank, ways = ranks_of(cards[0]) * ONE_RANK, list[tuple[Step, ...]]()
    for card, *shown in product(cards, combinations(cards, ours), combinations(cards, theirs)):
        if len({card, *shown[0], *shown[1]}) == 1 + ours + theirs:
            seats = zip(live_seats(hand), shown, strict=True)
            lost = ((seat, sum(down) | hand.up[seat] & rank) for seat, down in seats)
            ways.append((Step(TURN, card=card, lost=tuple(each for each in lost if each[1])),))
    return ways


class Outcome(NamedTuple):
    """By a side's holdings before the fall: sums over both sides' deals that allow it, each times
    the other's weight."""

    met: Floats
    share: Floats  # Of the pot.
    surplus: Floats  # In chips.


class Continuation:
    """One fall of the cards, after any of a round's lines. ``hand`` is the end of one of them."""

    def __init__(
        self, model: StudModel, hand: HandRecord, steps: Sequence[Step], effort: Effort
    ) -> None:
        self._model, self._steps, self._effort = model, steps, effort
        hands, self._seats = after_steps(hand, steps), live_seats(hand)
        self.later = later = hands[-1]
        self._holdings = [model.holdings(later, seat) for seat in self._seats]
        self._sources = []  # What each holding was before.
        for seat in self._seats:
            numbers = np.arange(len(model.holdings(hand, seat).names), dtype=float)
            for before, after in pairwise(hands):
                numbers = model.carried(before, after, seat, numbers)
            self._sources.append(numbers.astype(np.int64))
        if later.need != BET:
            return
        if rounds_left(later) > 2:
            self._prospects = prospects = Prospects(later, effort.runouts)
            self._classes = [prospects.places(*each) for each in enumerate(self._holdings)]
            self._widths, self._solve = [prospects.width] * 2, self._with_network
            return
        all_in = copied(later)
        all_in.stacks = [0] * len(all_in.stacks)
        anything = {s: np.ones(len(x)) for s, x in zip(self._seats, self._sources, strict=True)}
        self._all_in, classes = subgame_at(model, all_in, anything)
        self._classes = [each[0] for each in classes]
        self._widths, self._solve = list(map(len, self._all_in.masses)), self._to_showdown

    def outcomes(self, hand: HandRecord, ranges: Sequence[Floats]) -> list[Outcome]:
        """By side, from the end of a line. No range may rule anything out."""
        weights = [each[sources] for each, sources in zip(ranges, self._sources, strict=True)]
        if self.later.need == BET:
            masses = [
                sums_by(self._classes[side], weights[side] * each.deals, self._widths[side])
                for side, each in enumerate(self._holdings)
            ]
            solved = self._solve(after_steps(hand, self._steps)[-1], masses)
            rows = [solved[s][:, self._classes[s]] * masses[1 - s].sum() for s in (0, 1)]
        else:
            rows = [self._forced_out(side, weights[1 - side]) for side in (0, 1)]
        return [
            Outcome(*(sums_by(sources, row * holdings.deals, len(each)) for row in found))
            for each, sources, holdings, found in zip(
                ranges, self._sources, self._holdings, rows, strict=True
            )
        ]

    def _forced_out(self, side: int, weights: Floats) -> Floats:
        """An outcome's rows, where a table card has folded one player or both."""
        seat, other, live = self._seats[side], self._seats[1 - side], self.later.live
        met = self._model.meeting(self.later, seat, other, weights).total
        return np.outer([1, (1 + (live >> seat & 1) - (live >> other & 1)) / 2, 0], met)

    def _to_showdown(self, hand: HandRecord, masses: list[Floats]) -> list[Floats]:
        """An outcome's rows by class, for each side, as if the other's masses came to one."""
        all_in, found = self._all_in, []
        subgame = Subgame(tree_from(hand), pot_of(hand), all_in.sides, all_in.factors, masses)
        subgame.iterate(self._effort.iterations)
        all_in.masses = masses
        values = zip(subgame.best_values(), all_in.best_values(), strict=True)
        for side, (won, plain) in enumerate(values):
            met, share = subgame.totals(0, side, masses[1 - side]).clip(0), plain / all_in.pot.total
            found.append(np.array([met, met * share, met * (won - share * hand.pot)]))
        return found

    def _with_network(self, hand: HandRecord, masses: list[Floats]) -> list[Floats]:
        weights, found = shipped_weights(self._model.game, hand.street), []
        solved = Round(hand, self._prospects, weights, np.array(masses))
        solved.run(self._effort.iterations)
        for side in (0, 1):
            met, edge = (table @ solved.masses[1 - side] for table in self._prospects.facing(side))
            share = (met + edge) / 2
            found.append(np.array([met, share, met * solved.value(0, side) - share * hand.pot]))
        return found
