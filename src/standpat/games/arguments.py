"""Checking the kinds of the library's arguments. NumPy's numbers and arrays are welcome."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from standpat.baibuu.view import BaiBuuView
from standpat.core.errors import InputError, quoted
from standpat.core.hand import Hand
from standpat.core.numbers import plain
from standpat.poker.view import PokerView


def is_list(value: object) -> bool:
    """Anything that holds items, but not text, nor a dict, which would give only its keys."""
    is_one_value = isinstance(value, str | bytes | bytearray) or getattr(value, "shape", 0) == ()
    return isinstance(value, Iterable) and not is_one_value and not isinstance(value, Mapping)


def require_order(items: object, what: str) -> None:
    if isinstance(items, set | frozenset):
        raise InputError(f"A set has no order: give the {what} as a list.")


def list_of(items: Any, what: str, most: int) -> list[Any]:
    """Stops reading past ``most``, since an iterator may never end."""
    if not is_list(items):
        raise InputError(f"Give a list of {what}, not {described(items)}.")
    if len(listed := list(islice(items, most + 1))) > most:
        raise InputError(f"There are too many {what}: over {most:,}.")
    return listed


def read_seed(seed: object) -> int | None:
    number = plain(seed)
    if number is None or isinstance(number, int):
        return number
    raise InputError(f"A seed is a whole number, not {described(seed)}.")


def described(value: object) -> str:
    """A wrong argument, for a message. Text is called text, or '5' would look like a number."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if value is None or isinstance(plain(value), int | float):
        return quoted(value)
    kind = type(value).__name__
    return f"{'an' if kind[0] in 'AEIOUaeiou' else 'a'} {kind}"


def require_turn(view: PokerView | BaiBuuView) -> None:
    if isinstance(view, Hand):
        raise InputError("A bot may not see the whole hand: give it hand.view(hand.turn).")
    if not isinstance(view, PokerView | BaiBuuView):
        raise InputError(f"A bot acts on a seat's view, not {described(view)}.")
    if not view.legal_moves:
        raise InputError("This seat has no move to make: give the bot the view of the seat to act.")
