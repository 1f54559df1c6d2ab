"""What a tournament is played for at each level, and for how long."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from standpat.core.errors import InputError
from standpat.poker.stakes import Limit
from standpat.room.settings import Settings, Strict, first_fault

MOST_PLAYERS = 48
MOST_LEVELS = 60
MOST_STARTING_CHIPS = 10**6
MOST_RE_ENTRIES = 5
_MOST_BET = 10**9
_Chips = Annotated[int, Field(ge=0, le=_MOST_BET)]
_Bet = Annotated[int, Field(ge=1, le=_MOST_BET)]
_AMOUNTS = {
    "small_bet": "small bet",
    "big_bet": "big bet",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "blinds_ante": "ante with blinds",
    "stud_ante": "stud ante",
    "bring_in": "bring-in",
}
_NAMES = {
    **{field: f"The {name}" for field, name in _AMOUNTS.items()},
    "length": "The length",
    "break_after": "The break",
    "stack": "The starting chips",
    "late_levels": "The levels of late entry",
    "re_entries": "The re-entries",
    "entry_points": "The points an entry",
}


class BlindLevel(Strict):
    """Each game takes the amounts that it needs. Pot limit and no limit ignore the two bets."""

    small_bet: _Bet
    big_bet: _Bet
    small_blind: _Chips
    big_blind: _Bet
    blinds_ante: _Chips = 0  # In games with blinds.
    stud_ante: _Chips  # In games without.
    bring_in: _Bet
    length: Annotated[int, Field(ge=1, le=240)]  # Minutes or hands.
    break_after: Annotated[int, Field(ge=0, le=120)] = 0  # Minutes.


class Structure(Strict):
    """Past the last level the stakes go on doubling, so that every tournament ends."""

    limit: Limit = "fixed"  # A game that lacks it is dealt at its own first limit.
    stack: Annotated[int, Field(ge=1, le=MOST_STARTING_CHIPS)]
    by: Literal["time", "hands"]
    levels: Annotated[list[BlindLevel], Field(min_length=1, max_length=MOST_LEVELS)]
    late_levels: Annotated[int, Field(ge=0, le=MOST_LEVELS)] = 0  # With any break after the last.
    re_entries: Annotated[int, Field(ge=0, le=MOST_RE_ENTRIES)] = 0  # Each, until entry closes.
    entry_points: Annotated[int, Field(ge=1, le=10**6)] = 100  # What each entry adds to the prizes.
    # Percentages from first place down. Null is the usual table for however many enter.
    prizes: Annotated[list[float], Field(min_length=1, max_length=MOST_PLAYERS)] | None = None

    def level(self, index: int) -> BlindLevel:
        beyond = index + 1 - len(self.levels)
        if beyond <= 0:
            return self.levels[index]
        last = self.levels[-1]
        factor = 2 ** min(beyond, 30)
        amounts = {name: min(getattr(last, name) * factor, _MOST_BET) for name in _AMOUNTS}
        return last.model_copy(update={**amounts, "break_after": 0})

    def settings(self, index: int) -> Settings:
        level = self.level(index)
        amounts = {name: getattr(level, name) for name in _AMOUNTS}
        return Settings(limit=self.limit, stack=self.stack, **amounts)


def read_structure(fields: Mapping[str, Any], players: int) -> Structure:
    """For a tournament of at most ``players``."""
    try:
        structure = Structure.model_validate(fields)
    except ValidationError as error:
        faults = error.errors()
        where = faults[0]["loc"]
        in_level = len(where) > 1 and where[0] == "levels"
        level = f"Level {int(where[1]) + 1}: " if in_level else ""
        raise InputError(level + first_fault(faults, _NAMES)) from None
    _require_levels(structure)
    if structure.prizes is not None:
        _require_prizes(structure.prizes, players)
    return structure


def _require_levels(structure: Structure) -> None:
    levels = structure.levels
    for number, level in enumerate(levels, 1):
        for less, more in (
            ("small_bet", "big_bet"),
            ("small_blind", "big_blind"),
            ("bring_in", "small_bet"),
        ):
            if (low := getattr(level, less)) > (high := getattr(level, more)):
                raise InputError(
                    f"Level {number}: the {_AMOUNTS[less]}, {low:,}, cannot be more than"
                    f" the {_AMOUNTS[more]}, {high:,}."
                )
    for number, (before, level) in enumerate(pairwise(levels), 2):
        for field, name in _AMOUNTS.items():
            if (new := getattr(level, field)) < (old := getattr(before, field)):
                raise InputError(
                    f"Level {number}: the {name} falls from {old:,} to {new:,}. Levels cannot fall."
                )
    if structure.stack <= levels[0].big_blind:
        raise InputError(
            f"The starting chips, {structure.stack:,}, must be more than the first big blind,"
            f" {levels[0].big_blind:,}."
        )
    if structure.late_levels > len(levels):
        raise InputError(
            f"Late entry runs to level {structure.late_levels}, but the last is {len(levels)}."
        )
    if structure.re_entries and not structure.late_levels:
        raise InputError("Re-entry closes with late entry, so allow at least one level of that.")


def _require_prizes(prizes: Sequence[float], players: int) -> None:
    for place, share in enumerate(prizes, 1):
        if not 0 < share <= 100:
            raise InputError(f"Prize {place} must be more than 0% and at most 100%.")
        if place > 1 and share > prizes[place - 2]:
            raise InputError(f"Prize {place} cannot be more than prize {place - 1}.")
    if abs(sum(prizes) - 100) > 1e-6:
        raise InputError(f"The prizes add up to {sum(prizes):.10g}%, not 100%.")
    if len(prizes) > players:
        raise InputError(f"There are {len(prizes)} prizes, but at most {players} players.")
