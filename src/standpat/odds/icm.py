"""The independent chip model: what each stack in a tournament is worth in prizes.

By Malmuth and Harville, each place in turn goes to one of the players who have none yet, with a
chance in proportion to their chips.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import comb, fsum

from standpat.core.errors import InputError
from standpat.core.numbers import plain
from standpat.games.arguments import described, list_of, read_seed, require_order

MOST_STACKS = 1000
_LEAST_AMOUNT, _MOST_AMOUNT = 1e-6, 1e15
_MOST_EXACT_STEPS = 1_200_000  # Any 17 players, or 48 with four prizes.
_MOST_SAMPLES = 1_000_000
_DRAWS = 20_000_000  # One for each player in each sample.
_DRAWS_AT_ONCE = 500_000


@dataclass(frozen=True, slots=True)
class PrizeEquities:
    """In the order of the stacks and the unit of the prizes. ``samples`` is how many finishing
    orders were drawn, and ``stderrs`` the equities' standard errors: all 0 if ``exact``."""

    equities: tuple[float, ...]
    exact: bool
    samples: int
    stderrs: tuple[float, ...]


def icm(stacks: Iterable[float], prizes: Iterable[float], *, seed: int = 0) -> PrizeEquities:
    """Each stack's expected prize. ``prizes`` are those still to be won, from first place down.

    Exact for up to 17 players, and for more when there are few prizes. Otherwise it is sampled.
    """
    chips, paid = _amounts(stacks, "Stack"), _amounts(prizes, "Prize")
    _require_tournament(chips, paid)
    seed = read_seed(seed) or 0
    players = len(chips)
    paid += [0.0] * (players - len(paid))
    assured = paid[-1]
    above = [prize - assured for prize in paid if prize > assured]
    steps = sum(comb(players, placed) * (players - placed) for placed in range(len(above)))
    if steps <= _MOST_EXACT_STEPS:
        samples, equities, errors = 0, _exact(chips, above), [0.0] * players
    else:
        samples = min(_MOST_SAMPLES, _DRAWS // players)
        equities, errors = _sampled(chips, above, samples, seed)
    return PrizeEquities(
        tuple(assured + each for each in equities), not samples, samples, tuple(errors)
    )


def _amounts(given: Iterable[float], what: str) -> list[float]:
    require_order(given, f"{what.lower()}s")
    amounts = [plain(each) for each in list_of(given, f"{what.lower()}s", MOST_STACKS)]
    for number, amount in enumerate(amounts, 1):
        is_number = isinstance(amount, int | float | Decimal | Fraction)
        if not is_number or isinstance(amount, bool) or amount != amount:
            raise InputError(f"{what} {number} must be a number, not {described(amount)}.")
        if amount < 0:
            raise InputError(f"{what} {number} cannot be negative.")
        if amount > _MOST_AMOUNT:
            raise InputError(f"{what} {number} can be at most {_MOST_AMOUNT:,.0f}.")
        if amount and amount < _LEAST_AMOUNT:
            raise InputError(f"{what} {number} is too small: the least is {_LEAST_AMOUNT:f}.")
    return [float(amount) for amount in amounts]


def _require_tournament(stacks: Sequence[float], prizes: Sequence[float]) -> None:
    if len(stacks) < 2:
        raise InputError("Give at least two stacks.")
    if 0 in stacks:
        raise InputError(
            f"Stack {stacks.index(0) + 1} is 0. A player with no chips is out, so leave out"
            " their stack and any prize that they took."
        )
    if not any(prizes):
        raise InputError("Give at least one prize that is more than 0.")
    for place in range(1, len(prizes)):
        if prizes[place] > prizes[place - 1]:
            raise InputError(
                f"Prize {place + 1} is more than prize {place}. Give them from first place down."
            )
    if any(prizes[len(stacks) :]):
        raise InputError(
            f"There are {sum(map(bool, prizes))} prizes for {len(stacks)} players."
            " Give only those still to be won."
        )


def _exact(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """The chance of each set of players taking the top places, in whatever order."""
    equities = [0.0] * len(stacks)
    players = [(player, 1 << player, stack) for player, stack in enumerate(stacks)]
    chances = {0: 1.0}
    for place, prize in enumerate(prizes, 1):
        following: dict[int, float] = defaultdict(float)
        for placed, chance in chances.items():
            left = [player for player in players if not placed & player[1]]
            # Added afresh: taking a huge stack from the total would lose the small ones.
            a_chip = chance / sum([stack for _, _, stack in left])
            for player, bit, stack in left:
                equities[player] += a_chip * stack * prize
                if place < len(prizes):
                    following[placed | bit] += a_chip * stack
        chances = following
    alike = defaultdict(list)  # So that rounding cannot part equal stacks.
    for stack, equity in zip(stacks, equities, strict=True):
        alike[stack].append(equity)
    return [fsum(alike[stack]) / len(alike[stack]) for stack in stacks]


def _sampled(
    stacks: Sequence[float], prizes: Sequence[float], samples: int, seed: int
) -> tuple[list[float], list[float]]:
    """Exponential times, at rates in proportion to the chips, come in the model's order.

    Equal stacks share what they win in each sample. Stacks are sorted first, so their order as
    given changes nothing.
    """
    import numpy as np

    sizes, size_of, counts = np.unique(stacks, return_inverse=True, return_counts=True)
    rates, firsts = np.repeat(sizes, counts), np.cumsum(counts) - counts
    chance = np.random.default_rng([abs(seed), seed < 0])
    sums, squares = np.zeros(len(sizes)), np.zeros(len(sizes))
    at_once = _DRAWS_AT_ONCE // len(stacks)
    for done in range(0, samples, at_once):
        times = chance.standard_exponential((min(at_once, samples - done), len(stacks))) / rates
        won = np.zeros_like(times)
        np.put_along_axis(won, times.argsort()[:, : len(prizes)], np.array(prizes), axis=1)
        each = np.add.reduceat(won, firsts, axis=1) / counts
        sums += each.sum(axis=0)
        squares += np.square(each).sum(axis=0)
    means = sums / samples
    errors = np.sqrt(np.maximum(squares / samples - means**2, 0) / (samples - 1))
    return means[size_of].tolist(), errors[size_of].tolist()
