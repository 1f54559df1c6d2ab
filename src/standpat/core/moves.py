"""What a player can do, and its text form."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast, get_args

from standpat.core.cards import Card, parse_cards
from standpat.core.errors import InputError, quoted
from standpat.core.numbers import plain

Action = Literal[
    "fold", "check", "call", "bring in", "complete", "bet", "raise", "all in",
    "discard", "stand pat", "wager", "shake", "pass", "set",
]  # fmt: skip

ACTIONS: tuple[str, ...] = get_args(Action)
RAISES = frozenset({"complete", "bet", "raise"})
_WITH_AMOUNT = RAISES | {"call", "bring in", "wager"}
_WITH_CARDS = frozenset({"discard", "set"})
_SYNONYMS = {"pat": "stand pat", "draw": "discard"}
_WORDS = "|".join((*ACTIONS, *_SYNONYMS)).replace(" ", "[ -]")
_MOVE = re.compile(rf"({_WORDS})\b\s*(.*)", re.IGNORECASE | re.DOTALL | re.ASCII)
_AMOUNT = re.compile(r"(?:(?:to|for)\s+)?([0-9]{1,18}|[0-9]{1,3}(?:,[0-9]{3}){1,5})", re.IGNORECASE)


class Move(NamedTuple):
    """A move, such as ``raise to 20`` or ``discard Kh``.

    The amount of a bet or raise is the player's total for the round, and that of a call is what
    it adds. Left out, it is the least that the rules allow. ``set`` lists the High hand first.
    """

    action: Action
    amount: int | None = None
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        if self.cards:
            return f"{self.action} {' '.join(self.cards)}"
        if self.amount is None:
            return self.action
        link = " to" if self.action in ("raise", "complete") else ""
        return f"{self.action}{link} {self.amount}"

    @classmethod
    def parse(cls, text: str) -> Move:
        found = isinstance(text, str) and _MOVE.fullmatch(" ".join(text.split()))
        if not found:
            raise InputError(f"{quoted(text)} is not a move. Moves are: {', '.join(ACTIONS)}.")
        word, rest = found[1].lower().replace("-", " "), found[2]
        action = cast(Action, _SYNONYMS.get(word, word))
        if action in _WITH_CARDS:
            return checked(cls(action, None, parse_cards(rest.replace("/", " "))))
        if not rest:
            return cls(action)
        amount = _AMOUNT.fullmatch(rest)
        if action not in _WITH_AMOUNT:
            raise InputError(f"Nothing comes after “{action}”, but {quoted(rest)} does.")
        if not amount:
            raise InputError(f"{quoted(rest)} is not a whole number of chips.")
        return cls(action, int(amount[1].replace(",", "")))


FOLD = Move("fold")
CHECK = Move("check")
STAND_PAT = Move("stand pat")
# The same few bets come up all the time, and finding one is quicker than making it.
known_move = lru_cache(maxsize=1024)(Move)


def checked(move: Move | str) -> Move:
    """A well-formed move from whatever a caller handed over."""
    if not (isinstance(move, Move) and isinstance(move.action, str) and move.action in ACTIONS):
        if isinstance(move, str):
            return Move.parse(move)
        raise InputError(f"{quoted(move)} is not a move.")
    action, amount, cards = move
    if amount is not None:
        if type(amount) is not int:
            if type(plain(amount)) is not int:
                raise InputError(f"{quoted(amount)} is not a whole number of chips.")
            move = move._replace(amount=plain(amount))
        elif abs(amount) >= 10**18:
            raise InputError(f"{quoted(amount)} is more chips than a table can hold.")
        if action not in _WITH_AMOUNT:
            raise InputError(f"“{action}” takes no amount.")
    if action == "set" and isinstance(cards, set | frozenset) and len(cards) > 2:
        raise InputError("A Python set has no order: list the cards, the High hand first.")
    if type(cards) is not tuple:
        cards = () if cards is None else parse_cards(cards)
    if action in _WITH_CARDS:
        if not cards:
            raise InputError(f"Name the cards to {action}.")
        return Move(action, None, parse_cards(cards))
    if cards:
        raise InputError(f"“{action}” takes no cards.")
    return move
