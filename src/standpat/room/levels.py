"""A table's level of computers: a built-in one, or a bot of the room's owner."""

from collections.abc import Sequence
from random import Random
from typing import TypeGuard

from standpat.bots.roster import LEVELS, Level
from standpat.core.errors import InputError, quoted

OWN = "bot:"  # Begins the level, and the style, of an owner's bot. No path is ever stored or sent.
LONGEST_LABEL = 40


def is_own(level: object) -> TypeGuard[str]:
    return isinstance(level, str) and level.startswith(OWN)


def find_level(name: str) -> Level:
    """A saved table may have a bot that is no longer named, so any such name is a level."""
    if is_own(name) and 0 < len(label := name.removeprefix(OWN)) <= LONGEST_LABEL:
        return Level(name, label, "", (name,))
    if name not in LEVELS:
        raise InputError(f"There is no level {quoted(name)}. Choose from: {', '.join(LEVELS)}.")
    return LEVELS[name]


def next_style(styles: Sequence[str], present: Sequence[str | None], chance: Random) -> str:
    """The one furthest below its share of a level's, so that a table has the whole mix."""
    shuffled = chance.sample(styles, len(styles))
    return min(shuffled, key=lambda style: present.count(style) / styles.count(style))
