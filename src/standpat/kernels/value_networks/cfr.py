"""Discounted CFR (Brown and Sandholm, 2019) on one round, with a network at the round's end.

Nodes come after their parents. What belongs to a choice is kept at the node that it leads to.
"""

from typing import NamedTuple

import numpy as np

from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, kernel
from standpat.kernels.simd import add_product, broadcast32, load32, positive, store
from standpat.kernels.value_networks.inputs import LANES, Inputs, Matchups, describe, dot_rows
from standpat.kernels.value_networks.network import SCRATCH, Weights, predict

END = -1  # In place of a seat to act, or of a choice that is not offered.


class Nodes(NamedTuple):
    turns: Array
    children: Array  # By node and choice.
    locked: Array  # Such a decision has its chances in place of regrets, and keeps them.
    trembles: Array  # A chance added to each choice, so that a line nobody takes has a range.
    sure: Array  # By node and seat: the chips won or lost since the root, whatever the cards.
    pots: Array  # What is still to be played for.
    scales: Array  # The chips that one unit of the network's output stands for.
    settings: Array  # By node and seat.


class Progress(NamedTuple):
    """By node and class, after the seat where there is one."""

    policy: Array
    regrets: Array
    reaches: Array  # By seat: the chance that its own choices lead here.
    values: Array
    policy_sums: Array
    value_sums: Array  # By seat, at the ends.
    total_sums: Array  # The same, of the other's mass that can be dealt beside a class.
    surpluses: Array  # By seat and node: the network's latest mean over the range.
    masses: Array
    outputs: Array
    scratch: Array


def new_progress(nodes: int, width: int) -> Progress:
    shared, by_seat = (nodes, width), (2, nodes, width)
    shapes = shared, shared, by_seat, shared, shared, by_seat, by_seat, (2, nodes), (2, width)
    return Progress(*(aligned_zeros(*shape) for shape in (*shapes, (width,), (SCRATCH,))))


@called
def _masses_at(node: int, seat: int, ranges: Array, state: Progress) -> float:
    """Leaves the seat's range in ``masses``, scaled to one, and returns its size."""
    reach, masses = state.reaches[seat, node], state.masses[seat]
    size = max(dot_rows(ranges[seat], reach), 1e-30)
    scale = broadcast32(1 / size)
    for at in range(0, len(masses), LANES):
        store(masses, at, load32(ranges[seat], at) * scale * load32(reach, at))
    return size


@called
def _meet(pairs: Array, masses: Array, totals: Array) -> None:
    for block in range(len(pairs)):
        entries, met = pairs[block], broadcast32(0.0)
        for other in range(len(entries)):
            met = add_product(met, broadcast32(masses[other]), load32(entries, 2 * LANES * other))
        store(totals, block * LANES, met)


@called
def _take_of_pot(node: int, seat: int, nodes: Nodes, inputs: Inputs, state: Progress) -> None:
    """Turn the network's ``outputs`` into the chips that each class gets from the pot and after.

    That is never below nothing, since a player can fold. Both seats' chips are then scaled so that
    together they make the pot, by the other seat's figure from its own latest turn.
    """
    pot, scale, outputs = nodes.pots[node], nodes.scales[node], state.outputs
    masses, totals, edges = state.masses[seat], inputs.totals, inputs.holdings[0]
    half = broadcast32(pot / 2)
    for at in range(0, len(outputs), LANES):
        share = add_product(half, half, load32(edges, at))
        store(outputs, at, positive(add_product(share, load32(outputs, at), broadcast32(scale))))
        gain = (load32(outputs, at) - share) * load32(totals, at)
        store(state.values[node], at, gain)
    surplus = dot_rows(masses, state.values[node]) / max(dot_rows(masses, totals), 1e-20)
    state.surpluses[seat, node] = surplus
    both = max(pot + surplus + state.surpluses[1 - seat, node], pot / 2)
    for at in range(0, len(outputs), LANES):
        store(outputs, at, load32(outputs, at) * broadcast32(pot / both))


@called
def _back_up(seat: int, nodes: Nodes, keep: float, state: Progress) -> None:
    """Positive regrets are discounted by ``keep``, and negative ones by half."""
    values, regrets, policy = state.values, state.regrets, state.policy
    width, half, kept = values.shape[1], broadcast32(0.5), broadcast32(keep - 0.5)
    for node in range(len(values) - 1, -1, -1):
        turn, children = nodes.turns[node], nodes.children[node]
        for at in range(0, width * (turn != END), LANES):
            value = broadcast32(0.0)
            for child in children:
                if child != END:
                    place = child * width + at
                    chance = load32(policy, place) if turn == seat else broadcast32(1.0)
                    value = add_product(value, load32(values, place), chance)
            store(values, node * width + at, value)
            for child in children:
                if child != END and turn == seat and not nodes.locked[node]:
                    place = child * width + at
                    regret = load32(regrets, place) + load32(values, place) - value
                    store(regrets, place, add_product(regret * half, positive(regret), kept))


@called
def _spread(seat: int, nodes: Nodes, weight: float, state: Progress) -> None:
    """Match the seat's policy to its regrets, and carry its reaches down the tree."""
    regrets, reaches, sums = state.regrets, state.reaches[seat], state.policy_sums
    width, tiny = reaches.shape[1], broadcast32(1e-30)
    reaches[0] = 1
    for node in range(len(reaches)):
        turn, children = nodes.turns[node], nodes.children[node]
        least = nodes.trembles[node]
        tremble, steady = broadcast32(least), broadcast32(1 - least)
        for at in range(0, width * (turn != END), LANES):
            reach, whole = load32(reaches, node * width + at), broadcast32(0.0)
            for child in children:
                if child != END and turn == seat:
                    whole = whole + positive(load32(regrets, child * width + at)) + tiny
            for child in children:
                place = child * width + at
                if child != END and turn == seat:
                    chance = (positive(load32(regrets, place)) + tiny) / whole
                    store(state.policy, place, chance)
                    store(reaches, place, reach * add_product(tremble, chance, steady))
                    played = reach * broadcast32(weight)
                    store(sums, place, add_product(load32(sums, place), chance, played))
                elif child != END:
                    store(reaches, place, reach)


@kernel
def iterate(
    nodes: Nodes,
    matchups: Matchups,
    weights: Weights,
    ranges: Array,
    done: int,
    emphases: Array,
    inputs: Inputs,
    state: Progress,
) -> None:
    """One more iteration for each of ``emphases``, which is its weight in the sums."""
    for seat in range(2):
        _spread(seat, nodes, 0.0, state)
    for turn in range(2 * len(emphases)):
        seat, weight = turn % 2, np.float64(emphases[turn // 2])
        for node in range(len(nodes.turns)):
            if nodes.turns[node] != END:
                continue
            size = _masses_at(node, 1 - seat, ranges, state)
            state.outputs[:] = 0
            if nodes.pots[node]:
                _masses_at(node, seat, ranges, state)
                describe(matchups, seat, state.masses, nodes.settings[node, seat], inputs)
                if nodes.scales[node]:
                    predict(weights, inputs, state.scratch, state.outputs)
                _take_of_pot(node, seat, nodes, inputs, state)
            else:
                _meet(matchups.pairs[seat], state.masses[1 - seat], inputs.totals)
            sure, emphasis = broadcast32(nodes.sure[node, seat]), broadcast32(weight)
            value_sums, total_sums = state.value_sums[seat, node], state.total_sums[seat, node]
            for at in range(0, len(state.outputs), LANES):
                met = load32(inputs.totals, at) * broadcast32(size)
                value = (load32(state.outputs, at) + sure) * met
                store(state.values[node], at, value)
                store(value_sums, at, add_product(load32(value_sums, at), value, emphasis))
                store(total_sums, at, add_product(load32(total_sums, at), met, emphasis))
        power = np.float64(done + turn // 2 + 1) ** 1.5
        _back_up(seat, nodes, power / (power + 1), state)
        _spread(seat, nodes, weight, state)
