"""A poker game. The engine follows its steps and never asks which game it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from standpat.core.cards import RANKS, SUITS, Card
from standpat.core.game import Game
from standpat.poker.stakes import Limit
from standpat.poker.steps import BRING_INS, Bet, Deal, Draw, Effect, Opener, Step, Turn
from standpat.rankings.catalog import Ranking
from standpat.rankings.value import HandValue

_Step = TypeVar("_Step", Deal, Bet, Draw, Turn)


@dataclass(frozen=True)
class Half:
    """One way to win at the showdown. ``qualifier`` is the highest rank that a low may hold."""

    ranking: Ranking
    qualifier: str | None = None

    @cached_property
    def floor(self) -> int:
        """The least strength that qualifies."""
        if self.qualifier is None:
            return 0
        order = "A" + RANKS[:-1] if self.ranking.aces == "low" else RANKS
        ranks = list(order[: order.index(self.qualifier) + 1])
        if self.ranking.aces == "high":
            del ranks[-5]  # The top five would be a straight.
        worst = [Card(rank + SUITS[place % 2]) for place, rank in enumerate(ranks[-5:])]
        return self.ranking.value(worst, None).strength

    def value(self, cards: Sequence[Card], wild: str | None) -> HandValue | None:
        """None if the cards do not qualify."""
        value = self.ranking.value(cards, wild)
        return value if value.strength >= self.floor else None


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Variant(Game):
    """``steps`` ends with the showdown. ``definition`` is TOML that gives the same game again."""

    steps: tuple[Step, ...]
    halves: tuple[Half, ...]
    limits: tuple[Limit, ...]
    wild: str  # The ranks that are always wild.
    ante: int  # At 10/20.
    definition: str
    rules: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    phh: tuple[tuple[Limit, str], ...] = ()  # Its variant code at each limit that has one.
    sites: tuple[str, ...] = ()  # What poker sites call it.

    def steps_of(self, kind: type[_Step]) -> list[_Step]:
        return [step for step in self.steps if isinstance(step, kind)]

    def step_in_a_sentence(self, place: int) -> str:
        """The name of a step that is no bet: "the Ugly", "the first draw", "fifth street"."""
        step = self.steps[place]
        assert not isinstance(step, Bet)
        if step.name.startswith("The "):
            return f"t{step.name[1:]}"
        return step.name.lower() if self._is_street(place) else f"the {step.name.lower()}"

    def when(self, place: int) -> str:
        """For what happens in the betting that follows such a step: "on fifth street"."""
        word = "on" if self._is_street(place) or not place else "after"
        return f"{word} {self.step_in_a_sentence(place)}"

    def _is_street(self, place: int) -> bool:
        return isinstance(step := self.steps[place], Deal) and step.name.endswith(" street")

    @cached_property
    def has_blinds(self) -> bool:
        return self.steps_of(Bet)[0].opener is Opener.AFTER_BLINDS

    @cached_property
    def has_bring_in(self) -> bool:
        return self.steps_of(Bet)[0].opener in BRING_INS

    @cached_property
    def has_wilds(self) -> bool:
        return bool(self.wild) or any(turn.effect is Effect.WILD for turn in self.steps_of(Turn))

    @cached_property
    def aces_low(self) -> bool:
        """As the highest card and the lowest board count them."""
        return any(half.ranking.aces == "low" for half in self.halves)

    @cached_property
    def suits_matter(self) -> bool:
        return any(half.ranking.suits_matter for half in self.halves)

    @cached_property
    def own_cards(self) -> int:
        """How many each player is dealt."""
        return sum(deal.down + deal.up for deal in self.steps_of(Deal))

    @cached_property
    def most_cards(self) -> int:
        """In a hand at the showdown, with the table cards that play."""
        return self.own_cards + sum(turn.plays for turn in self.steps_of(Turn))

    def value(self, cards: Sequence[Card], wild: str | None) -> HandValue:
        """In a split pot it is named for both ``halves``, and compares by the first."""
        first = self.halves[0].ranking.value(cards, wild)
        if len(self.halves) == 1:
            return first
        halves = tuple(half.value(cards, wild) for half in self.halves)
        name = " / ".join(half.name for half in halves if half)
        return HandValue(first.strength, name, first.plays, halves)
