"""Checking the ranges and strategies that a caller gives."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np

from standpat.core.errors import InputError, quoted
from standpat.core.hand import require_seat
from standpat.core.numbers import plain
from standpat.games.arguments import described, list_of
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.solver.model import Ranges
from standpat.solver.position import Position, scaled_up
from standpat.solver.public import choices_at, live_seats

Given = Mapping[int, str | Mapping[str, float]]

_HEAVIEST = 1e30


def read_ranges(position: Position, given: Given) -> Ranges:
    if not isinstance(given, Mapping):
        raise InputError(f"Give the ranges as a dict by seat, not {described(given)}.")
    ranges, live, names = {}, live_seats(position.hand), position.public.setup.names
    for number, each in given.items():
        if (seat := require_seat(number, position.hand.seats)) not in live:
            raise InputError(f"{names[seat]} is out of the hand, and so has no range.")
        if not isinstance(each, str | Mapping):
            raise InputError(f"A range is text or a dict of weights, not {described(each)}.")
        deals = position.holdings(seat).deals
        weights = position.model.read_range(position.public, seat, each)
        ranges[seat] = scaled_up(weights * (deals > 0))
        if not ranges[seat].any():
            raise InputError(f"{names[seat]}'s range holds nothing that the cards seen allow.")
    return ranges


def read_strategy(position: Position, given: Mapping[str, Sequence[float]]) -> Floats:
    """The position's chances, but for the holdings given, each with a chance for every move."""
    if not isinstance(given, Mapping):
        raise InputError(f"Give the strategy as a dict by holding, not {described(given)}.")
    choices, chances = choices_at(position.hand), position.chances.copy()
    rows = {name: list_of(row, "chances", CHOICES) for name, row in given.items()}
    for name, row in rows.items():
        if len(row) != len(choices):
            raise InputError(f"{quoted(name)} needs {len(choices)} chances, one for each move.")
    read = partial(position.model.read_range, position.public, position.hand.turn)
    is_given = read(dict.fromkeys(rows, 1)) > 0
    for column, choice in enumerate(choices):
        chances[is_given, choice] = read({n: row[column] for n, row in rows.items()})[is_given]
    if (is_wrong := is_given & (abs(chances.sum(1) - 1) > 0.001)).any():
        name = position.holdings(position.hand.turn).names[is_wrong.argmax()]
        raise InputError(f"The chances for {name} do not add up to 1.")
    return chances


def require_meeting(position: Position) -> None:
    """Two ranges may each be possible, but not together."""
    first, *others = live_seats(position.hand)
    masses = position.weights(first) * position.holdings(first).deals
    for other in others:
        met = position.model.meeting(position.hand, first, other, position.weights(other))
        if not masses @ met.total > 0:
            names = position.public.setup.names
            raise InputError(
                f"{names[first]}'s and {names[other]}'s ranges need the same cards, "
                "so they cannot both be held."
            )


def weights_by_name(
    given: Mapping[str, float], names: Sequence[str], place_of: Callable[[str], int]
) -> Floats:
    """``place_of`` reads a holding however it is written, and refuses what is not one."""
    if len(given) > len(names):
        raise InputError(f"A range here has at most {len(names):,} holdings, not {len(given):,}.")
    weights, written = np.zeros(len(names)), dict[int, str]()
    for name, weight in given.items():
        if not isinstance(name, str):
            raise InputError(f"A holding is text, such as {names[-2]}, not {described(name)}.")
        if not isinstance(number := plain(weight), int | float) or not number >= 0:
            raise InputError(
                f"{quoted(name)} needs a weight of 0 or more, not {described(weight)}."
            )
        if number > _HEAVIEST:
            raise InputError(f"{quoted(name)} has a weight over {_HEAVIEST}, which is the most.")
        if (place := place_of(name)) in written:
            raise InputError(f"{quoted(written[place])} and {quoted(name)} are the same holding.")
        weights[place], written[place] = number, name
    return weights
