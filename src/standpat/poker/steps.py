"""The steps that a poker variant is put together from. An enum's values are its file's words."""

from dataclasses import dataclass
from enum import Enum


class Opener(Enum):
    """Who acts first in a round of betting."""

    AFTER_BLINDS = "after-blinds"
    LEFT_OF_BUTTON = "left-of-button"
    HIGHEST_CARD = "high-card"
    LOWEST_CARD = "low-card"
    LOWEST_BOARD = "low-board"
    HIGHEST_BOARD = "high-board"


BRING_INS = (Opener.HIGHEST_CARD, Opener.LOWEST_CARD)
BY_BOARD = (Opener.LOWEST_BOARD, Opener.HIGHEST_BOARD)


class Effect(Enum):
    """What a table card does to the cards of its rank."""

    WILD = "wild"
    DISCARD = "discard"
    FOLD = "fold"
    PLAIN = "plain"


@dataclass(frozen=True, slots=True)
class Deal:
    name: str
    down: int = 0
    up: int = 0


@dataclass(frozen=True, slots=True)
class Bet:
    opener: Opener
    big: bool = False


@dataclass(frozen=True, slots=True)
class Draw:
    """Only face-down cards can be changed."""

    name: str
    up_to: int


@dataclass(frozen=True, slots=True)
class Turn:
    """A table card. One that ``plays`` is part of everyone's hand."""

    name: str
    effect: Effect
    plays: bool = True


@dataclass(frozen=True, slots=True)
class Showdown:
    name: str = "Showdown"


Step = Deal | Bet | Draw | Turn | Showdown
