"""A match as one call."""

import os
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from standpat.core.errors import InputError
from standpat.core.numbers import plain
from standpat.games.arguments import described, list_of, read_seed
from standpat.games.catalog import GameName, find_variant
from standpat.matches.duplicate import Match
from standpat.matches.entrants import entered
from standpat.matches.match import Score, run_match
from standpat.poker.stakes import Stakes

_MOST_READ, _MOST_WORKERS = 100, 256


class MatchResult(NamedTuple):
    hands: int
    seed: int
    bots: tuple[Score, ...]


def match(
    game: GameName,
    bots: Sequence[str | os.PathLike[str] | type],
    hands: int,
    *,
    seed: int | None = None,
    stakes: Stakes | None = None,
    stack: int = 1000,
    less_luck: bool = False,
    workers: int = 1,
) -> MatchResult:
    """Play bots against each other on duplicate deals, as ``standpat match`` does."""
    variant, listed = find_variant(game, "A match"), list_of(bots, "bots", _MOST_READ)
    hands, workers, seed = plain(hands), plain(workers), read_seed(seed)
    if type(hands) is not int:
        raise InputError(f"The number of hands is a whole number, not {described(hands)}.")
    if type(workers) is not int or not 1 <= workers <= _MOST_WORKERS:
        raise InputError(f"There can be 1 to {_MOST_WORKERS} workers, not {described(workers)}.")
    if not isinstance(stakes, Stakes | None):
        raise InputError(f"{variant.title} takes its stakes as Stakes, not {described(stakes)}.")
    if workers > 1 and any(isinstance(bot, type) for bot in listed):
        raise InputError("A class cannot be sent to workers: name it as file.py:Class.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    stakes = stakes or Stakes(limit=variant.limits[0])
    with entered(listed) as names:
        plan = Match(variant, names, hands, seed, stakes, plain(stack), bool(less_luck))
        return MatchResult(hands, seed, tuple(run_match(plan, workers=workers)))
