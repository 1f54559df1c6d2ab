"""A structure for a tournament of a given length.

Stacks wander by about a bet each hand, so a tournament ends when the squares of its hands' bets
add up to a fixed part of the square of all the chips. The stakes rise evenly to get there on time.
"""

from bisect import bisect_left
from collections.abc import Sequence
from math import hypot, log, sqrt
from typing import Literal, NamedTuple

from standpat.core.errors import InputError
from standpat.poker.stakes import Limit
from standpat.poker.variant import Variant
from standpat.room.tournament.structure import (
    MOST_LEVELS,
    MOST_STARTING_CHIPS,
    BlindLevel,
    Structure,
)

LEAST_MINUTES, MOST_MINUTES = 10, 720

_ROUND = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
# Each has a round half, fifth and tenth, as far as so few chips allow.
_BIG_BLINDS = (
    *(2, 4, 6, 10, 20, 30, 40, 60, 80, 100, 150, 200, 250),
    *(amount for power in range(1, 8) for each in _ROUND if (amount := each * 10**power) >= 300),
)
_FIRST_BLIND = 100
_STACKS = (2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000, 25_000, 30_000)
_LENGTHS = (120, 90, 60, 45, 40, 30, 25, 20, 15, 12, 10, 8, 6, 5, 4, 3, 2, 1)
_RISES = [1 + step / 100 for step in range(1, 200)]  # From one level to the next.
_USUAL_RISE = 1.4
_USUAL_DEPTH = 80  # In big blinds, at the start.
_FEWEST_LEVELS, _SPARE_LEVELS = 5, 4
# How far a hand moves the stacks, in squared big blinds, fitted to simulated tournaments.
_SWING: dict[Limit, float] = {"fixed": 100, "pot": 220, "no": 240}
_BIG_BET_PACE = 1.35  # Such hands have fewer moves.


class _Plan(NamedTuple):
    """The end is due after ``levels``, each of ``length`` hands or minutes."""

    levels: int
    length: int
    stack: int
    first_blind: int
    rise: float

    @property
    def oddness(self) -> float:
        """How far it is from a usual rise, depth and number of levels for its length."""
        rise = (self.rise - 1) / (_USUAL_RISE - 1)
        depth = self.stack / self.first_blind / _USUAL_DEPTH
        levels = self.levels / (2.2 * (self.levels * self.length) ** (1 / 3))
        return hypot(3 * log(rise), log(depth), 3 * log(levels))


def suggested(
    games: Sequence[Variant],
    players: int,
    minutes: int,
    *,
    by: Literal["time", "hands"] = "time",
    limit: Limit = "fixed",
    stack: int | None = None,
) -> Structure:
    """To end after about ``minutes``, breaks included, if a move takes two or three seconds.

    Late entry is for the first quarter. Without ``stack``, the starting chips are chosen too.
    """
    if not LEAST_MINUTES <= minutes <= MOST_MINUTES:
        raise InputError(
            f"A tournament can be planned for {LEAST_MINUTES} to {MOST_MINUTES} minutes,"
            f" not {minutes:,}."
        )
    if stack is not None and not 1 <= stack <= MOST_STARTING_CHIPS:
        raise InputError(f"The starting chips must be from 1 to {MOST_STARTING_CHIPS:,}.")
    rest = 5 if minutes <= 240 else 10
    sessions = max(1, round(minutes / (60 + rest)))
    playing = minutes - rest * (sessions - 1)
    swing, players = _swing(games, limit), max(players, 2)
    if by == "time":  # The levels that decide the end are played by the last three or four.
        swing *= _hands_a_minute(games, limit, min(players, 3.5))
    else:
        playing = round(playing * _hands_a_minute(games, limit, min(players, 8)))
    plan = _plan(len(games), players, playing, swing, stack)
    breaks = {round(plan.levels * session / sessions) for session in range(1, sessions)}
    levels = [
        _level(games, limit, blind, plan.length, rest * (number in breaks))
        for number, blind in enumerate(_big_blinds(plan, len(games)), 1)
    ]
    late = max(1, round(plan.levels / 4))
    return Structure(limit=limit, stack=plan.stack, by=by, levels=levels, late_levels=late)


def sit_and_go(games: Sequence[Variant], players: int, limit: Limit = "fixed") -> Structure:
    """About 75 hands for six players, and fewer for fewer, but at least four for each game."""
    hands = max(30 * sqrt(players), 4 * len(games))
    plan = _plan(len(games), players, hands, _swing(games, limit), None)
    levels = [_level(games, limit, blind, plan.length) for blind in _big_blinds(plan, len(games))]
    return Structure(limit=limit, stack=plan.stack, by="hands", levels=levels)


def _plan(games: int, players: int, whole: float, swing: float, stack: int | None) -> _Plan:
    """A mix has levels to spare, so that its last game is dealt even if the end comes early."""
    if stack is None:
        starts = [(each, _FIRST_BLIND) for each in _STACKS]
    else:
        blinds = [each for each in _BIG_BLINDS if _STACKS[0] * each <= stack * _FIRST_BLIND]
        starts = [(stack, each) for each in blinds[-10:] or _BIG_BLINDS[:1]]
    enough = max(_FEWEST_LEVELS, 1.4 * games)
    plans = []
    for length in [each for each in _LENGTHS if each * enough <= whole] or [1]:
        levels = max(round(whole / length), games)
        for chips, blind in starts if levels <= MOST_LEVELS - _SPARE_LEVELS else ():
            squares = (players * chips / blind) ** 2 / (swing * length)
            plans.append(_Plan(levels, length, chips, blind, _rise(levels, squares)))
    return min(plans, key=lambda plan: plan.oddness)


def _rise(levels: int, squares: float) -> float:
    """The ratio at which so many amounts, starting from 1, have squares that add up to that."""
    place = bisect_left(_RISES, squares, key=lambda r: (r ** (2 * levels) - 1) / (r * r - 1))
    return _RISES[min(place, len(_RISES) - 1)]


def _big_blinds(plan: _Plan, games: int) -> list[int]:
    """Only a change of game can make a new level with the same stakes."""
    blinds, aim = [plan.first_blind], float(plan.first_blind)
    for number in range(1, plan.levels + _SPARE_LEVELS):
        rise = plan.rise if number < plan.levels else _USUAL_RISE
        aim *= rise
        wanted = sqrt(aim * blinds[-1] * rise)  # Which makes up for rounding a little at a time.
        may_stay = games > 1 and plan.rise < 1.25
        allowed = (each for each in _BIG_BLINDS if each >= blinds[-1] + (not may_stay))
        blinds.append(min(allowed, key=lambda each: abs(log(each / wanted))))
    return blinds


def _dealt_at(game: Variant, limit: Limit) -> Limit:
    return limit if limit in game.limits else game.limits[0]


def _swing(games: Sequence[Variant], limit: Limit) -> float:
    swings = {**_SWING, "fixed": _SWING["fixed"] * _blinds_a_bet(games, limit) ** 2}
    return sum(swings[_dealt_at(game, limit)] for game in games) / len(games)


def _hands_a_minute(games: Sequence[Variant], limit: Limit, seats: float) -> float:
    """At a table that starts with so many, and plays down to one."""
    paces = [1 if _dealt_at(game, limit) == "fixed" else _BIG_BET_PACE for game in games]
    return (0.85 + 2.3 / seats) * sum(paces) / len(games)


def _blinds_a_bet(games: Sequence[Variant], limit: Limit) -> int:
    """Beside big-bet games, a limit game is played higher, unless it has to share their blinds."""
    fixed = [game for game in games if _dealt_at(game, limit) == "fixed"]
    return 2 if 0 < len(fixed) < len(games) and not any(g.has_blinds for g in fixed) else 1


def _level(
    games: Sequence[Variant], limit: Limit, big_blind: int, length: int, rest: int = 0
) -> BlindLevel:
    """In the proportions of a cash table, which the computers and the coach know best."""
    bet = big_blind * _blinds_a_bet(games, limit)
    with_blinds = [game for game in games if game.has_blinds]
    # A game's own ante is for a bet of 10.
    blinds_ante = min((game.ante for game in with_blinds), default=0)
    if with_blinds and all(_dealt_at(game, limit) == "no" for game in with_blinds):
        blinds_ante = max(blinds_ante, 1)
    stud_ante = max((game.ante for game in games if not game.has_blinds), default=2)
    return BlindLevel(
        small_bet=bet,
        big_bet=2 * bet,
        small_blind=big_blind // 2,
        big_blind=big_blind,
        blinds_ante=blinds_ante * big_blind // 10,
        stud_ante=max(stud_ante * bet // 10, min(stud_ante, 1)),
        bring_in=bet // 2,
        length=length,
        break_after=rest,
    )
