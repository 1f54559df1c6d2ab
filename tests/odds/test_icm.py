import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import count, permutations
from math import inf, nan
from random import Random

import numpy as np
import pytest

from standpat import InputError, icm


def by_every_order(stacks, prizes):
    equities = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, left = Fraction(1), sum(stacks)
        for player in order:
            chance *= Fraction(stacks[player], left)
            left -= stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            equities[player] += chance * prize
    return [float(equity) for equity in equities]


def by_integration(stacks, prizes):
    """Over the time of a player's exponential, and how many of the others' have come by then."""
    logs = np.arange(-30, 12, 0.05)
    spent = np.outer(stacks, np.exp(logs)) / sum(stacks)
    equities = []
    for player, own in enumerate(spent):
        ahead = np.zeros((len(prizes), len(logs)))
        ahead[0] = 1
        for other in np.delete(spent, player, axis=0):
            came = ahead * -np.expm1(-other)
            ahead -= came
            ahead[1:] += came[:-1]
        equities.append(0.05 * np.sum(own * np.exp(-own) * (prizes @ ahead)))
    return np.array(equities)


@pytest.mark.parametrize("seed", range(25))
def test_it_agrees_with_going_through_every_finishing_order(seed):
    chance = Random(seed)
    stacks = [chance.choice([500, chance.randint(1, 9999)]) for _ in range(chance.randint(2, 6))]
    prizes = sorted(chance.choices([5, 20, 20, 75], k=chance.randint(1, len(stacks))), reverse=True)
    answer = icm(stacks, prizes)
    assert (answer.exact, answer.samples, set(answer.stderrs)) == (True, 0, {0})
    assert answer.equities == pytest.approx(by_every_order(stacks, prizes), rel=1e-12)
    assert len(set(zip(stacks, answer.equities, strict=True))) == len(set(stacks))


def test_a_historys_decimal_stacks_will_do():
    assert icm([Decimal("1.5"), Decimal("0.5")], [Fraction(4)]).equities == (3, 1)


def test_a_huge_stack_does_not_swallow_the_small_ones():
    equities = icm([1e15, 0.003, 0.001], [50, 30, 10]).equities
    assert equities == pytest.approx([50, 25, 15], rel=1e-12)


@pytest.mark.parametrize(("players", "paid", "exact"), [(10, 10, 1), (48, 3, 1), (30, 9, 0)])
def test_large_fields_agree_with_integration(players, paid, exact):
    stacks = [*Random(1).sample(range(500, 9000), players - 2), 4000, 4000]
    prizes = np.arange(paid, 0, -1) ** 2
    answer = icm(np.array(stacks), prizes)
    assert answer.exact == exact
    assert sum(answer.equities) == pytest.approx(sum(prizes))
    assert answer.equities[-1] == answer.equities[-2]
    misses = answer.equities - by_integration(stacks, prizes)
    if exact:
        assert abs(misses).max() < 1e-9
    else:  # The errors are neither smaller nor larger than it says.
        assert 0.6 < np.sqrt(np.mean((misses / answer.stderrs) ** 2)) < 1.4


def test_a_sample_depends_on_the_seed_and_not_on_the_order_of_the_stacks(monkeypatch):
    monkeypatch.setattr("standpat.odds.icm._DRAWS", 100_000)
    stacks, prizes = list(range(1, 41)), list(range(9, 0, -1))
    first = icm(stacks, prizes).equities
    assert icm(stacks[::-1], prizes).equities == first[::-1]
    assert len({first, *(icm(stacks, prizes, seed=seed).equities for seed in (1, -1))}) == 3


def test_equal_prizes_for_all_and_prizes_of_nothing_cost_no_work():
    assert icm(range(1, 101), [7] * 100).equities == (7,) * 100
    assert icm([3, 1], [100, 0, 0]).equities == (75, 25)


@pytest.mark.parametrize(
    ("stacks", "prizes", "why"),
    [
        ([5, -1], [1], "Stack 2 cannot be negative"),
        ([5, 1], [1, -1], "Prize 2 cannot be negative"),
        ([nan, 1], [1], "Stack 1 must be a number"),
        ([5, "1"], [1], "Stack 2 must be a number, not the text '1'"),
        ([5, True], [1], "Stack 2 must be a number"),
        ([5, 1], [inf], "Prize 1 can be at most"),
        ([10**5000, 1], [1], "Stack 1 can be at most"),
        ([1e-320, 1], [1], "Stack 1 is too small"),
        ([5, 0, 1], [1], "Stack 2 is 0"),
        ([0, 0], [1], "Stack 1 is 0"),
        ([5], [1], "at least two stacks"),
        ([5, 1], [], "at least one prize"),
        ([5, 1], [0, 0], "at least one prize"),
        ([5, 1], [30, 70], "Prize 2 is more than prize 1"),
        ([5, 1], [50, 30, 20], "3 prizes for 2 players"),
        ({5, 1}, [1], "A set has no order"),
        ([5, 1], "50,30", "Give a list of prizes"),
        (count(1), [1], "too many stacks: over 1,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_the_cause(stacks, prizes, why):
    with pytest.raises(InputError, match=why):
        icm(stacks, prizes)


def test_a_final_table_loads_nothing_heavy():
    code = (
        "import sys, standpat; standpat.icm(range(1, 9), [5, 3, 2]);"
        " print({'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
