"""Each player's share of the pot, if nobody folds."""

import hashlib
import os
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields, replace
from math import inf, sqrt

import numpy as np

from standpat.core.errors import InputError, quoted
from standpat.core.numbers import plain
from standpat.games.arguments import described, list_of, read_seed
from standpat.games.catalog import GameName
from standpat.games.extras import extra
from standpat.kernels.arrays import Floats
from standpat.odds import jobs, shape
from standpat.odds.classes import classes_of
from standpat.odds.results import Chances, HalfChances, Odds
from standpat.odds.spot import NO_DEAL, Spot, Text, read_spot
from standpat.poker.variant import Variant

MOST_PLAYERS = 8
MOST_SAMPLES = 10**13
MOST_THREADS = 256
_MOST_READ = 100  # Hands, so that a near miss is told how many it has.
_USUAL_SAMPLES = 2_000_000
# By the jobs' own guesses at their cost on one thread.
_QUICK_SECONDS = 0.4
_LONGEST_EXACT_SECONDS = 60


@dataclass(frozen=True)
class Method:
    exact: bool = False
    samples: int | None = None
    seed: int | None = None
    threads: int | None = None
    time_limit: float | None = None
    progress: jobs.Progress | None = None
    effort: float = 1  # Scales the work done when neither ``exact`` nor ``samples`` is given.

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, plain(getattr(self, field.name)))
        if not isinstance(self.exact, int | None) or self.exact not in (None, False, True):
            raise InputError(f"exact is True or False, not {described(self.exact)}.")
        if self.progress is not None and not callable(self.progress):
            raise InputError(f"progress must be a function, not {described(self.progress)}.")
        if self.exact and self.samples is not None:
            raise InputError("Ask for an exact answer or for samples, not both.")
        for what, count, most in (
            ("samples", self.samples, MOST_SAMPLES),
            ("threads", self.threads, MOST_THREADS),
        ):
            if count is not None and not (type(count) is int and 1 <= count <= most):
                raise InputError(f"There can be 1 to {most:,} {what}, not {quoted(count)}.")
        read_seed(self.seed)
        limit = self.time_limit
        if limit is not None and not (type(limit) in (int, float) and limit > 0):
            raise InputError(f"The time limit must be some seconds, not {quoted(limit)}.")


def equity(
    game: GameName,
    hands: Iterable[Text],
    *,
    dead: Text = "",
    board: Text = "",
    draws: int | None = None,
    exact: bool = False,
    samples: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Callable[[float], object] | None = None,
) -> Odds:
    """Showdown equity for two to eight hands or ranges, as docs/odds.md writes them.

    The answer is exact when that is quick, unless ``exact`` or ``samples`` decides. At
    ``time_limit`` seconds, sampling stops with what it has. ``progress`` gets the fraction done.
    """
    method = Method(exact, samples, seed, threads, time_limit, progress)
    listed = [hands] if isinstance(hands, str) else list_of(hands, "hands", _MOST_READ)
    if not 2 <= len(listed) <= MOST_PLAYERS:
        hint = " For one hand, ask for its outs." if len(listed) == 1 else ""
        raise InputError(f"Equity needs 2 to {MOST_PLAYERS} hands, not {len(listed)}.{hint}")
    return solve(read_spot(game, listed, dead, board, draws), method)


def solve(spot: Spot, method: Method) -> Odds:
    job, exact = _job(spot, method)
    threads = method.threads or cores()
    sums, finished = jobs.run(job, threads, method.progress, method.time_limit)
    if exact and not finished and not method.exact:
        return solve(spot, replace(method, samples=_USUAL_SAMPLES))
    if exact and not finished:
        raise InputError("There was no time to finish an exact answer: ask for samples.")
    if not sums[0, jobs.W]:
        raise InputError(NO_DEAL)
    players = tuple(
        _chances(spot.game, seat.text, row, exact)
        for seat, row in zip(spot.seats, sums, strict=True)
    )
    return Odds(exact, round(sums[0, jobs.DEALS]), players)


def _job(spot: Spot, method: Method) -> tuple[jobs.Job, bool]:
    # Numba is slow to import, so bad input is refused first.
    from standpat.odds import deals
    from standpat.odds.showdowns import showdowns

    tuned = extra(spot.game, "odds")
    if not (play := tuned and tuned.play(spot)):
        from standpat.odds import general

        play = general.play(spot)
    *keys, play_key = _keys(method.seed)
    if method.exact and play.sampled_only:
        raise InputError(play.sampled_only)
    if method.samples is None and not play.sampled_only:
        allowed = _LONGEST_EXACT_SECONDS if method.exact else _QUICK_SECONDS * method.effort
        allowed = min(allowed, min(method.time_limit or inf, 1e9) / (1 if method.exact else 4))
        every = deals.Enumerator(play.plan)
        if play.counting:
            if (counting := play.counting()).seconds <= allowed:
                return counting.job(), True
        elif every.size * (every.cost + play.cost + len(spot.seats)) <= allowed * 1e9:
            return showdowns(spot, play, every.source(), every.size, every.cost, play_key), True
        if method.exact:
            raise InputError(
                f"An exact answer is too large to finish, at about {every.size:.0e} deals: "
                "ask for samples, or give more cards."
            )
    sampler = deals.Sampler(play.plan, keys)
    each_second = 1e9 / (sampler.cost + play.cost)
    affordable = round(each_second, -4) or round(each_second, -2) or 100
    size = int(method.samples or min(_USUAL_SAMPLES, affordable) * method.effort)
    return showdowns(spot, play, sampler.deal, size, sampler.cost, play_key), False


def _keys(seed: int | None) -> list[np.uint64]:
    seed = secrets.randbits(128) if seed is None else int(seed)
    return list(np.frombuffer(hashlib.sha256(hex(seed).encode()).digest(), "<u8"))


def _chances(game: Variant, hand: str, row: Floats, exact: bool) -> Chances:
    sums = (row / row[jobs.W]).tolist()
    win, share = sums[jobs.WINS], sums[jobs.WX]
    # The variance of a weighted mean. With equal weights it is the usual one.
    spread = sums[jobs.WWXX] - 2 * share * sums[jobs.WWX] + share**2 * sums[jobs.WW]
    stderr = 0.0 if exact else sqrt(max(spread, 0) / row[jobs.W])
    tie = float((row[jobs.TOPS] - row[jobs.WINS]) / row[jobs.W])
    start, finishes, halves = jobs.REACHED, [], []
    for half in range(len(game.halves)):
        names = [name for name, _ in classes_of(game, half)]
        chances = np.diff(row[start : start + len(names)], prepend=0).clip(0) / row[jobs.W]
        finishes.append(dict(zip(names, chances.tolist(), strict=True)))
        start += len(names)
    for place, (wins, tops, part) in enumerate(row[start:].reshape(-1, 3)):
        # With a qualifier, the last class is the hands that miss it.
        missed = [*finishes[place].values()][-1] if game.halves[place].qualifier else 0.0
        won, tied, gain = (np.array([wins, tops - wins, part]) / row[jobs.W]).tolist()
        name = shape.half_names(game)[place]
        halves.append(HalfChances(name, won, tied, gain, 1 - missed, finishes[place]))
    return Chances(hand, win, tie, share, stderr, finishes[0], win, tuple(halves))


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
