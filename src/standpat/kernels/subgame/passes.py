"""One seat's range going down the tree, and its values coming back."""

from numpy import uint64

from standpat.kernels.arrays import Array, Ints
from standpat.kernels.compiling import inlined, kernel
from standpat.kernels.simd import broadcast8, load8, positive, store, where_positive
from standpat.kernels.subgame.endings import value_endings
from standpat.kernels.subgame.layout import (
    BEFORE,
    CHOICES,
    FIRST,
    IS_LOCKED,
    LEARN,
    RESPOND,
    VECTOR,
    WIDTH,
    Cards,
    Plan,
    Rows,
    Scratch,
)

_TINY = 1e-18  # Makes the choices equally likely when none is regretted.


@inlined
def _clear(rows: Array, at: int, width: int) -> None:
    for column in range(at, at + width, VECTOR):
        store(rows, column, broadcast8(0.0))


@inlined
def _deal(rows: Array, at: int, sources: Array, to: int, targets: Array, chances: Array) -> None:
    for n in range(len(chances)):
        rows[uint64(to + targets[n])] += rows[uint64(at + sources[n])] * chances[n]


@inlined
def _split(rows: Rows, turn: Ints, choices: int, weight: float, tremble: float) -> None:
    before, first, width = turn[BEFORE], turn[FIRST], turn[WIDTH]
    policy, sums, reach = rows.policy, rows.sums, rows.reach
    steady, trembling = broadcast8(1 - tremble * choices), broadcast8(tremble)
    for column in range(0, width, VECTOR):
        total, here = broadcast8(_TINY * choices), load8(reach, before + column)
        for choice in range(choices):
            total = total + load8(policy, first + choice * width + column)
        each = broadcast8(1.0) / total
        for choice in range(choices):
            cell = first + choice * width + column
            share = (load8(policy, cell) + broadcast8(_TINY)) * each * here
            if weight:
                store(sums, cell, load8(sums, cell) + share * broadcast8(weight))
            store(reach, cell, share * steady + here * trembling)


@kernel
def go_down(turns: Ints, cards: Cards, rows: Rows, weight: float, tremble: float) -> None:
    """Share out the range, and add it to the average with ``weight``.

    Each choice keeps a chance of ``tremble``, so that the other seat learns to answer all of them.
    """
    for turn in turns:
        # The usual numbers of choices get loops of their own, unrolled.
        if turn[CHOICES] == 3:
            _split(rows, turn, 3, weight, tremble)
        elif turn[CHOICES] == 2:
            _split(rows, turn, 2, weight, tremble)
        elif turn[CHOICES]:
            _split(rows, turn, turn[CHOICES], weight, tremble)
        else:
            _clear(rows.reach, turn[FIRST], turn[WIDTH])
            sources, targets = cards.dealt_from, cards.dealt_to
            _deal(rows.reach, turn[BEFORE], sources, turn[FIRST], targets, cards.dealt_chances)


@inlined
def _follow(rows: Rows, turn: Ints, choices: int, learns: bool, discount: float) -> None:
    before, first, width = turn[BEFORE], turn[FIRST], turn[WIDTH]
    policy, values = rows.policy, rows.values
    for column in range(0, width, VECTOR):
        total = value = broadcast8(0.0)
        for choice in range(choices):
            cell = first + choice * width + column
            share = load8(policy, cell) + broadcast8(_TINY)
            total, value = total + share, value + share * load8(values, cell)
        value = value / total
        store(values, before + column, load8(values, before + column) + value)
        for choice in range(choices if learns else 0):
            cell = first + choice * width + column
            regret = load8(policy, cell) + load8(values, cell) - value
            store(policy, cell, positive(regret) * broadcast8(discount))
            store(values, cell, broadcast8(0.0))


@inlined
def _respond(values: Array, turn: Ints) -> None:
    before, first, width = turn[BEFORE], turn[FIRST], turn[WIDTH]
    for column in range(0, width, VECTOR):
        best = load8(values, first + column)
        for choice in range(1, turn[CHOICES]):
            best = best + positive(load8(values, first + choice * width + column) - best)
        store(values, before + column, load8(values, before + column) + best)


@kernel
def come_back(
    plan: Plan,
    own: Cards,
    other: Cards,
    rows: Rows,
    scratch: Scratch,
    way: int,
    discount: float,
) -> None:
    """Add the seat's values to its rows, against the other's reach.

    To ``LEARN`` updates the regrets and leaves the values cleared. Otherwise the seat follows its
    policy, or responds as well as it can.
    """
    value_endings(plan, own, other, rows, scratch)
    learns = way == LEARN
    for turn in plan.turns[::-1]:
        if not turn[CHOICES]:
            sources, targets = own.dealt_to, own.dealt_from
            _deal(rows.values, turn[FIRST], sources, turn[BEFORE], targets, own.dealt_chances)
            _clear(rows.values, turn[FIRST], turn[WIDTH])
        elif turn[IS_LOCKED]:
            _follow(rows, turn, turn[CHOICES], False, discount)
            _clear(rows.values, turn[FIRST], turn[CHOICES] * turn[WIDTH] * learns)
        elif way == RESPOND:
            _respond(rows.values, turn)
        elif turn[CHOICES] == 3:
            _follow(rows, turn, 3, learns, discount)
        elif turn[CHOICES] == 2:
            _follow(rows, turn, 2, learns, discount)
        else:
            _follow(rows, turn, turn[CHOICES], learns, discount)


@kernel
def average(turns: Ints, sums: Array, strategy: Array, rarest: float) -> None:
    """The chances that the sums give, without those under ``rarest``."""
    for turn in turns:
        first, choices, width = turn[FIRST], turn[CHOICES], turn[WIDTH]
        for column in range(first, first + width * (choices > 0), VECTOR):
            total = kept = broadcast8(_TINY * _TINY)
            for cell in range(column, column + choices * width, width):
                total = total + load8(sums, cell)
            for cell in range(column, column + choices * width, width):
                share = load8(sums, cell) / total + broadcast8(_TINY)
                share = where_positive(share - broadcast8(rarest), share) + broadcast8(_TINY)
                store(strategy, cell, share)
                kept = kept + share
            for cell in range(column, column + choices * width, width):
                store(strategy, cell, load8(strategy, cell) / kept)
