"""The parts that a poker variant is put together from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from standpat.core.cards import Card
from standpat.rankings.value import HandValue


class Opener(Enum):
    """Who acts first in a round of betting."""

    AFTER_BLINDS = auto()
    LEFT_OF_BUTTON = auto()
    HIGHEST_CARD = auto()  # who brings it in
    LOWEST_BOARD = auto()


class Effect(Enum):
    """What a table card does to the cards of its rank."""

    WILD = auto()
    DISCARD = auto()
    FOLD = auto()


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
    name: str
    up_to: int


@dataclass(frozen=True, slots=True)
class Turn:
    name: str
    effect: Effect


@dataclass(frozen=True, slots=True)
class Showdown:
    name: str = "Showdown"


Step = Deal | Bet | Draw | Turn | Showdown


@dataclass(frozen=True, slots=True, eq=False)
class Variant:
    """A poker game. The engine follows the steps and never asks which game it is."""

    key: str
    title: str
    steps: tuple[Step, ...]
    value: Callable[[Sequence[Card], str | None], HandValue]  # of the cards, given the wild rank
    ante: int = 0  # at 10/20
    big_bet_games: bool = True  # pot limit and no limit are offered

    @property
    def has_blinds(self) -> bool:
        return self.steps[1] == Bet(Opener.AFTER_BLINDS)
