"""What a value network learns from: the ends of rounds, each with one continuation solved."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from standpat.games.catalog import VARIANTS
from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.limit_engine.hand import BET, HandRecord
from standpat.kernels.value_networks.inputs import describe, empty_inputs
from standpat.kernels.value_networks.network import Weights
from standpat.solver.model import model_of
from standpat.solver.public import Step, copied, live_seats
from standpat.solver.subgame.stud import StudModel
from standpat.solver.value_networks.continuations import (
    Continuation,
    Effort,
    after_steps,
    falls_of,
)
from standpat.solver.value_networks.one_round import Round
from standpat.solver.value_networks.prospects import Prospects
from standpat.solver.value_networks.self_play import two_handed_pot

_SOLVES, _ENDS = 4, 3  # For each pot, and from each solve.
LUCKS = 3
ROWS = 40  # Holdings kept from each side of an example.
_RUNOUTS = 1024
_EFFORT = Effort(iterations=20, runouts=512)
_SHOWN = 0.06  # About how much rarer a fall is for each down card that it shows.


class Examples(NamedTuple):
    """Each side of an example has a row in each.

    ``lucks`` is what the cards that fell did to a holding's edge, to its range's and to who opens.
    Each is nought on average, so a fit may use them to explain away the noise in ``surpluses``.
    """

    positions: Array
    holdings: Array
    lucks: Array
    surpluses: Array
    emphases: Array


class Job(NamedTuple):
    game: str
    street: int
    weights: Weights
    seed: int
    pots: range


def joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def examples_for(job: Job) -> Examples:
    """The ranges are those that the solver itself meets as it iterates with the network so far."""
    model, weights = model_of(VARIANTS[job.game]), Weights(*map(aligned, job.weights))
    found: list[Examples] = []
    assert isinstance(model, StudModel)
    for number in job.pots:
        chance = np.random.default_rng([job.seed, job.street, number])
        hand, ranges = two_handed_pot(model, job.street, chance)
        prospects, sides = Prospects(hand, _RUNOUTS), list(enumerate(live_seats(hand)))
        places = [prospects.places(side, model.holdings(hand, seat)) for side, seat in sides]
        read = [prospects.masses(side, model.holdings(hand, s), ranges[s]) for side, s in sides]
        for _ in range(_SOLVES):
            masses = np.array([_tilted(each, chance) for each in read])
            solved = Round(_varied(hand, chance), prospects, weights, masses)
            solved.run(int(chance.integers(8, 40)))
            found += _examples(model, solved, places, chance)
    return joined(found)


def _varied(hand: HandRecord, chance: Generator) -> HandRecord:
    """Now and then with other dead money, a short stack or another cap."""
    hand, seats = copied(hand), live_seats(hand)
    if chance.random() < 0.4:
        each = max(round(hand.pot / 2 * np.exp(chance.normal(0.1, 0.7))), 1)
        hand.put_in = [each * (seat in seats) for seat in range(len(hand.put_in))]
        hand.pot = 2 * each
    if chance.random() < 0.12:
        hand.stacks[chance.choice(seats)] = hand.big_bet * int(chance.integers(1, 16)) // 2
    if chance.random() < 0.06:
        hand.cap = int(chance.integers(1, 4))
    return hand


def _tilted(masses: Floats, chance: Generator) -> Floats:
    """Half the time, a range is made stronger, weaker or more uneven."""
    if chance.random() < 0.5:
        return masses
    order = np.linspace(0, 1, len(masses)) + masses.cumsum() / masses.sum()
    slope = np.interp(order, np.linspace(0, 2, 6), chance.normal(0, 0.8, 6))
    tilted: Floats = masses * np.exp(slope + chance.normal(0, 0.5 * chance.random(), len(masses)))
    return tilted


def _ends(solved: Round, chance: Generator) -> Ints:
    """Lines that leave betting to come. Rare ones count too: their values keep them rare."""
    ends = np.flatnonzero(solved.nodes.scales)
    reached = (solved.state.reaches[:, ends] * solved.masses[:, None]).sum(2).astype(float)
    likely = reached.max(0) ** 0.5 * reached.min(0) ** 0.2
    if len(ends) <= _ENDS:
        return ends
    return chance.choice(ends, _ENDS, replace=False, p=likely / likely.sum())


def _examples(
    model: StudModel, solved: Round, places: list[Ints], chance: Generator
) -> Iterator[Examples]:
    """A solve's lines all get the same cards, since it is their differences that decide a play."""
    prospects, inputs = solved.prospects, empty_inputs(solved.prospects.width)
    if not len(ends := _ends(solved, chance)):
        return
    hands = [_at_the_end(solved, end) for end in ends]
    falls = falls_of(hands[0])
    odds = np.array([fall.number * _SHOWN**fall.shown for fall in falls])
    fall = falls[chance.choice(len(falls), p=odds / odds.sum())]
    following = Continuation(model, hands[0], fall.pick(chance), _EFFORT)
    for end, hand in zip(ends, hands, strict=True):
        masses = solved.masses * solved.state.reaches[:, end]
        masses = aligned(masses / masses.sum(1, keepdims=True))
        weights = masses / np.maximum(prospects.sizes, 1)
        outcomes = following.outcomes(hand, [weights[side, places[side]] for side in (0, 1)])
        for side, outcome in enumerate(outcomes):
            describe(prospects.matchups, side, masses, solved.nodes.settings[end, side], inputs)
            met, share, won = (np.bincount(places[side], row, prospects.width) for row in outcome)
            sizes, met = prospects.sizes[side], np.maximum(met, 1e-30)
            # How much likelier this fall is for each class than it was to be picked.
            likely = met / np.maximum(sizes * inputs.totals, 1e-9) / _SHOWN**fall.shown
            wanted = likely * (masses[side] + sizes / sizes.sum()) / 2
            marks = (np.arange(ROWS) + chance.random()) / ROWS * wanted.sum()
            picks = wanted.cumsum().searchsorted(marks)
            luck = 2 * share / met - 1 - inputs.holdings[0]
            opened = (following.later.opener == prospects.seats[side]) - prospects.opens[side]
            of_range = np.full(
                ROWS, masses[side] * likely @ luck / max(masses[side] @ likely, 1e-30)
            )
            lucks = np.column_stack([luck[picks], of_range, np.full(ROWS, opened)])
            surpluses = won[picks] / met[picks] / solved.nodes.scales[end]
            parts = inputs.position, inputs.holdings.T[picks], lucks, surpluses, wanted.sum()
            yield Examples(*(np.asarray(part, np.float16)[None] for part in parts))


def _at_the_end(solved: Round, end: int) -> HandRecord:
    nodes, place, steps = solved.tree.nodes, 0, []
    while place != end:
        column = sum(child <= end for child in nodes[place].children) - 1
        steps.append(Step(BET, choice=nodes[place].choices[column]))
        place = nodes[place].children[column]
    return after_steps(solved.hand, steps)[-1]
