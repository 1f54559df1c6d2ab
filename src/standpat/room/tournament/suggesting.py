"""A structure for a tournament of a given length.

Stacks wander by about a bet each hand, so a tournament ends when the squares of its hands' bets
add up to a fixed part of the square of all the chips. The stakes rise evenly to get there on time.
"""

from collections.abc import Sequence
from math import ceil, log, sqrt
from typing import Literal

from standpat.core.errors import InputError
from standpat.poker.stakes import Limit
from standpat.poker.variant import Variant
from standpat.room.tournament.structure import MOST_LEVELS, BlindLevel, Structure

LEAST_MINUTES, MOST_MINUTES = 10, 720
HANDS_AN_HOUR = 60  # At one table of people.

_ROUND = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
_BIG_BLINDS = [100, 150, 200] + [
    amount for power in range(1, 8) for each in _ROUND if (amount := each * 10**power) >= 300
]
_STACKS = (2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000, 25_000, 30_000)
_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60)
_USUAL_RISE = 1.4
_SPARE_LEVELS = 4
# How far a hand moves the stacks, as a variance in squared big blinds.
_SWING: dict[Limit, float] = {"fixed": 16, "pot": 30, "no": 30}


def suggested(
    games: Sequence[Variant],
    players: int,
    minutes: int,
    *,
    by: Literal["time", "hands"] = "time",
    limit: Limit = "fixed",
) -> Structure:
    """Ends after about ``minutes``, breaks included. Late entry is for the first quarter."""
    if not LEAST_MINUTES <= minutes <= MOST_MINUTES:
        raise InputError(
            f"A tournament can be planned for {LEAST_MINUTES} to {MOST_MINUTES} minutes,"
            f" not {minutes:,}."
        )
    rest = 5 if minutes <= 240 else 10
    sessions = max(1, round(minutes / (60 + rest)))
    playing = minutes - rest * (sessions - 1)
    length = _level_length(playing, 2.2 * playing ** (1 / 3), len(games))
    count = max(round(playing / length), len(games))
    hands = length * HANDS_AN_HOUR / 60
    stack, blinds = _stakes(games, players, count, hands, limit)
    between = max(1, round(count / sessions))
    levels = [
        _level(games, limit, blind, length if by == "time" else ceil(hands)).model_copy(
            update={"break_after": rest if number % between == 0 and number < count - 1 else 0}
        )
        for number, blind in enumerate(blinds, 1)
    ]
    return Structure(limit=limit, stack=stack, by=by, levels=levels, late_levels=ceil(count / 4))


def sit_and_go(games: Sequence[Variant], players: int, limit: Limit = "fixed") -> Structure:
    """About 75 hands for six players, and fewer for fewer."""
    hands = max(30 * sqrt(players), 4 * len(games))
    length = _level_length(hands, 8, len(games))
    stack, blinds = _stakes(games, players, max(round(hands / length), len(games)), length, limit)
    levels = [_level(games, limit, blind, length) for blind in blinds]
    return Structure(limit=limit, stack=stack, by="hands", levels=levels)


def _level_length(whole: float, levels: float, games: int) -> int:
    """Short enough that the last game of a mix is dealt even if the end comes early."""
    fitting = [length for length in _LENGTHS if length * games * 1.3 <= whole] or [1]
    return min(fitting, key=lambda length: abs(log(length * levels / whole)))


def _stakes(
    games: Sequence[Variant], players: int, count: int, hands: float, limit: Limit
) -> tuple[int, list[int]]:
    """The starting chips and each big blind, to end with level ``count`` of ``hands`` each."""
    swing = sum(_swing(game, games, limit) for game in games) / len(games)

    def rise_for(stack: int) -> float:
        wanted = (max(players, 2) * stack / _BIG_BLINDS[0]) ** 2 / (4 * swing * hands)
        rises = (1 + step / 100 for step in range(1, 200))
        return next((r for r in rises if (r ** (2 * count) - 1) / (r * r - 1) >= wanted), 3)

    stack = min(_STACKS, key=lambda stack: abs(rise_for(stack) - _USUAL_RISE))
    rise = rise_for(stack)
    blinds, aim = [_BIG_BLINDS[0]], float(_BIG_BLINDS[0])
    for number in range(1, min(count + _SPARE_LEVELS, MOST_LEVELS)):
        aim *= rise if number < count else _USUAL_RISE
        higher = (blind for blind in _BIG_BLINDS if blind > blinds[-1])
        blinds.append(min(higher, key=lambda blind: abs(log(blind / aim))))
    return stack, blinds


def _dealt_at(game: Variant, limit: Limit) -> Limit:
    return limit if limit in game.limits else game.limits[0]


def _swing(game: Variant, games: Sequence[Variant], limit: Limit) -> float:
    dealt_at = _dealt_at(game, limit)
    return _SWING[dealt_at] * (_blinds_a_bet(games, limit) ** 2 if dealt_at == "fixed" else 1)


def _blinds_a_bet(games: Sequence[Variant], limit: Limit) -> int:
    """Beside big-bet games, a limit game is played higher, unless it has to share their blinds."""
    fixed = [game for game in games if _dealt_at(game, limit) == "fixed"]
    return 2 if 0 < len(fixed) < len(games) and not any(g.has_blinds for g in fixed) else 1


def _level(games: Sequence[Variant], limit: Limit, big_blind: int, length: int) -> BlindLevel:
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
        stud_ante=stud_ante * bet // 10,
        bring_in=bet // 2,
        length=length,
    )
