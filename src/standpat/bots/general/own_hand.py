"""A seat's real cards: how good a start they are, and what each draw would make of them."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import deck_without
from standpat.bots.general.forecast import Future
from standpat.bots.general.prospects import Prospects
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import wild_word, word_of
from standpat.poker.view import PokerView

_NUTS = 0.985  # A hand that beats this share of ordinary ones is never broken.
_NOTHING = 0.45  # An unmade hand that beats fewer is no reason to stand pat.


class Plans(NamedTuple):
    """The cards that each plan throws at the next draw, and its chances of each grade by half."""

    thrown: Array
    grades: list[Array]


class OwnHand:
    def __init__(self, view: PokerView, prospects: Prospects, deck: Array) -> None:
        assert view.seat is not None
        self._prospects, self._deck = prospects, deck
        self._draws, up = view.draws[view.seat], view.up_cards[view.seat]
        self._down = np.array([word_of([card]) for card in view.cards if card not in up], np.int64)
        self._showing = word_of([*up, *view.shared])
        self.hand = word_of(view.cards) | self._showing
        self.future = prospects.future(view.step, len(self._draws), wild_word(view.wild))
        self._later = prospects.future(view.step, len(self._draws) + 1, self.future.wild)
        self.can_snow = not up and all(
            self.future.held >= half.ranking.size for half in prospects.variant.halves
        )

    @cached_property
    def place(self) -> float:
        """Dead cards that would have helped count against a hand, and the others for it."""
        prospects, future = self._prospects, self.future
        worth = prospects.starting_worth(self._down[:, None], self._showing, future)
        if future.to_come and not future.draws:
            cards = deck_without(self.hand)
            next_ = future._replace(held=future.held + 1, to_come=future.to_come - 1)
            after = prospects.worth(cards | self.hand, next_)
            live = after[cards & int(self._deck.sum()) != 0].mean()
            worth = worth + 0.8 * future.to_come * (live - after.mean())
        return float(prospects.places(worth)[0])

    @cached_property
    def _standing(self) -> list[int]:
        """The grade of the hand as it is, for each half."""
        return [int(grade[0]) for grade in self._grades_now(np.array([self.hand]))]

    def _grades_now(self, hands: Array) -> list[Array]:
        now = Future(self.future.held, wild=self.future.wild)
        return [grades.argmax(1) for grades in self._prospects.grades(hands, now)]

    @cached_property
    def _nuts(self) -> list[bool]:
        return [
            grade == len(half.usual) - 1 or (half.made[grade] and half.usual[grade] > _NUTS + 0.01)
            for half, grade in zip(self._prospects.forecasts, self._standing, strict=True)
        ]

    @property
    def has_the_nuts(self) -> bool:
        return any(self._nuts)

    @property
    def is_made(self) -> bool:
        halves = zip(self._prospects.forecasts, self._standing, strict=True)
        return any(half.made[grade] for half, grade in halves)

    @property
    def has_nothing(self) -> bool:
        halves = zip(self._prospects.forecasts, self._standing, strict=True)
        return not self.is_made and all(half.usual[grade] < _NOTHING for half, grade in halves)

    @property
    def is_snowing(self) -> bool:
        return self._draws[-1:] == [0] and self.can_snow and self.has_nothing

    @cached_property
    def plans(self) -> Plans:
        """The first two stand pat: to the end, and for now."""
        prospects, later, hand = self._prospects, self._later, np.array([self.hand])
        keeps = prospects.keeps(self._down[:, None], self._showing, later, self.future.draws[0])
        plans = [prospects.grades(hand, later._replace(draws=())), prospects.grades(hand, later)]
        kept = [hand, hand]
        for drawn, ways in enumerate(keeps[1:], 1):
            if len(hands := self._keeping_the_nuts(ways[:, 0])):
                plans.append(self._after_drawing(hands, drawn))
                kept.append(hands)
        halves = [np.concatenate(half) for half in zip(*plans, strict=True)]
        return Plans(self.hand ^ np.concatenate(kept), halves)

    def _after_drawing(self, hands: Array, drawn: int) -> list[Array]:
        prospects, later, deck = self._prospects, self._later, self._deck
        if prospects.must_choose(later):
            return prospects.grades(hands, later, drawn)
        # Each live card is tried as the first new one, so that dead cards and flushes count.
        grades = prospects.grades((hands[:, None] | deck).ravel(), later, drawn - 1)
        return [half.reshape(len(hands), len(deck), -1).mean(1) for half in grades]

    def _keeping_the_nuts(self, hands: Array) -> Array:
        for half, is_nuts in enumerate(self._nuts):
            if is_nuts and len(hands):
                hands = hands[self._grades_now(hands)[half] >= self._standing[half]]
        return hands
