"""Types of opponent, each as a change to the solved strategy. Naming them needs no NumPy."""

from typing import TYPE_CHECKING, Literal

from standpat.core.errors import InputError
from standpat.games.arguments import described
from standpat.kernels.limit_engine.hand import CALL, FOLD, RAISE

if TYPE_CHECKING:
    from standpat.kernels.arrays import Floats

Opponent = Literal["never-bluffs", "calls-too-much", "bluffs-too-much"]

OPPONENTS: dict[Opponent, str] = {
    "never-bluffs": "Never bluffs",
    "calls-too-much": "Calls too much",
    "bluffs-too-much": "Bluffs too much",
}

BLUFF = 0.35  # A bet is a bluff if the hand, as it stands, beats less of the range than this.
_FOLDS_CALLED = 0.7
_CHECKS_BLUFFED, _FOLDS_BLUFFED = 0.4, 0.15


def read_opponent(name: object) -> Opponent | None:
    """An id or its words, in any letter case."""
    if name is None:
        return None
    if isinstance(name, str) and (key := "-".join(name.lower().split())) in OPPONENTS:
        return key
    raise InputError(f"An opponent is one of {', '.join(OPPONENTS)}, not {described(name)}.")


def as_played_by(
    opponent: Opponent, chances: "Floats", beaten: "Floats", choices: list[int]
) -> "Floats":
    """A betting decision's chances. ``beaten`` is the share of a range that each holding beats."""
    played, is_weak = chances.copy(), beaten < BLUFF
    giving_up = FOLD if FOLD in choices else CALL
    source, target, share = {
        "never-bluffs": (RAISE, giving_up, is_weak * 1.0),
        "calls-too-much": (FOLD, CALL, (beaten > 0) * _FOLDS_CALLED),
        "bluffs-too-much": (
            giving_up,
            RAISE,
            is_weak * (_FOLDS_BLUFFED if FOLD in choices else _CHECKS_BLUFFED),
        ),
    }[opponent]
    if target in choices:
        moved = played[:, source] * share
        played[:, source] -= moved
        played[:, target] += moved
    return played
