"""The built-in opponents by name, and the levels that the room offers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from standpat.bots.bot import Bot
from standpat.bots.rules import RuleBot
from standpat.bots.simple import Caller, RandomBot
from standpat.bots.strong import Blueprint, Strong
from standpat.bots.styles import STYLES
from standpat.core.errors import InputError, quoted
from standpat.games.arguments import read_seed

__all__ = ["BOTS", "DEFAULT_LEVEL", "LEVELS", "Bot", "Level", "make_bot"]

BOTS: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomBot,
    "caller": Caller,
    **{name: partial(RuleBot, style) for name, style in STYLES.items()},
    "strong": Strong,
    "blueprint": Blueprint,
}


class Level(NamedTuple):
    """The room draws each seat's bot from ``styles``, so a repeated name comes up more often."""

    name: str
    label: str
    about: str
    styles: tuple[str, ...]


_LEVELS = (
    Level(
        "easy",
        "Easy",
        "They play too many hands and hate to fold, so patience beats them.",
        ("novice", "novice", "novice", "loose"),
    ),
    Level(
        "mixed",
        "Mixed",
        "A lively table of tight, loose and aggressive players, with a sound one among them.",
        ("loose", "aggressive", "tight", "steady", "loose", "aggressive"),
    ),
    Level(
        "tough",
        "Tough",
        "Every seat reads your play, knows the odds and bluffs now and then.",
        ("steady",),
    ),
    Level(
        "strong",
        "Strong",
        "Trained by self-play for fixed-limit poker. At pot limit and no limit they play as"
        " Tough does.",
        ("strong",),
    ),
)
LEVELS = {level.name: level for level in _LEVELS}
DEFAULT_LEVEL = "mixed"


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A new bot. With the same seed it makes the same moves from the same views."""
    if not isinstance(name, str) or name not in BOTS:
        raise InputError(f"There is no bot {quoted(name)}. Choose from: {', '.join(BOTS)}.")
    # Python's own generator takes these as seeds too.
    return BOTS[name](seed if isinstance(seed, str | bytes | float) else read_seed(seed))
