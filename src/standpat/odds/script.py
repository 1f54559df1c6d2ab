"""Writing the script from which ``kernels.playout`` plays the rest of a hand."""

from collections.abc import Sequence

import numpy as np

from standpat.core.cards import Card
from standpat.kernels import playout
from standpat.kernels.arrays import Cards, Strengths
from standpat.kernels.discards import Rule
from standpat.kernels.playout import DOWN, FOLDED, FROM_DECK, HAND, SEATS, SEEN, UP
from standpat.kernels.strengths import EVERY_CARD, NUMBERS, wild_word, word_of
from standpat.kernels.vectors import LANES
from standpat.kernels.workspace import workspace
from standpat.odds import shape
from standpat.poker.steps import Deal, Draw, Effect, Turn
from standpat.poker.variant import Variant

# A known card, a row of the batch, or FROM_DECK for one that the kernel is to deal.
Source = Card | int

_EFFECTS = {
    Effect.PLAIN: playout.PLAIN,
    Effect.WILD: playout.MAKES_WILD,
    Effect.DISCARD: playout.DISCARDS,
    Effect.FOLD: playout.FOLDS,
}


class Script:
    """``known`` is the cards in the batch's first rows. Unless ``is_simple``, the kernel keeps
    track of the deck and of the order of each seat's cards, as it must to draw or to deal."""

    def __init__(
        self, game: Variant, seats: int, known: Sequence[Card], *, is_simple: bool
    ) -> None:
        self._game, self._seats, self._known, self._is_simple = game, seats, known, is_simple
        downs = sum(not place.is_up for place in shape.places_of(game))
        self._stride = FOLDED + 1 if is_simple else DOWN + max(downs, 1)
        self._opening = np.zeros(SEATS + seats * self._stride, np.int64)
        self._opening[playout.WILD] = wild_word(game.wild)
        self._opening[playout.DECK] = EVERY_CARD & ~word_of(known)
        self._lines: list[list[int]] = []
        self._folds, self._can_fold = 0, bool(shape.turns_with(game, Effect.FOLD))
        self._has_begun = False  # Until then, a known card can be in place from the start.

    @property
    def cost(self) -> float:
        """In nanoseconds a deal."""
        each = {playout.GIVE: 0.2, playout.DRAW: 15}
        hands = self._seats * len(self._game.halves)
        return 2 * hands + sum(each.get(line[0], 1) for line in self._lines)

    def give(self, seat: int, source: Source, *, is_up: bool = False, if_owed: int = 0) -> None:
        first = self._first(seat)
        is_up &= self._can_fold or not self._is_simple  # Or else it does not matter.
        if isinstance(source, Card) and self._is_simple and not self._has_begun:
            self._opening[[first + HAND, first + UP * is_up]] |= word_of([source])
        else:
            action = playout.GIVE if self._is_simple else playout.DEAL
            self._add(action, first, self._row(source), UP if is_up else HAND, if_owed)

    def bar(self, seat: int, cards: Sequence[Card]) -> None:
        """Cards that the seat has thrown, and cannot get back from a reshuffle."""
        if not self._is_simple:
            self._opening[self._first(seat) + SEEN] |= word_of(cards)

    def turn(self, source: Source, effect: Effect = Effect.PLAIN, *, plays: bool = True) -> None:
        self._folds += effect is Effect.FOLD
        self._has_begun |= effect in (Effect.FOLD, Effect.DISCARD)
        self._add(playout.TURN, _EFFECTS[effect], self._row(source), plays, self._folds)

    def discard(self, seat: int, held: int, rule: Rule) -> None:
        """From ``held`` face-down cards. The seat is then owed as many as it threw."""
        self._add(playout.DRAW, self._first(seat), held, *rule)

    def open_deck(self, rows: int) -> None:
        """Before any card comes from the deck, take out those in a batch of so many rows."""
        for row in range(len(self._known), rows):
            self._add(playout.REMOVE, 0, row)

    def play_from_deck(self, number: int) -> None:
        """A step that deals or turns cards, as the engine plays it when the deck may be short."""
        game, step = self._game, self._game.steps[number]
        drawn = sum(each.up_to for each in game.steps[:number] if isinstance(each, Draw))
        if isinstance(step, Turn):
            if drawn:
                self._add(playout.REFILL, 0, 1, drawn)
            self.turn(FROM_DECK, step.effect, plays=step.plays)
        elif isinstance(step, Deal):
            if drawn:
                self._add(playout.REFILL, step.down + step.up, 0, drawn)
            may_be_common = shape.has_common_card(game) and number == shape.places_of(game)[-1].step
            if may_be_common:
                self._add(playout.COMMON)
            for seat in range(self._seats):
                for card in range(step.down + step.up):
                    self.give(seat, FROM_DECK, is_up=card >= step.down, if_owed=may_be_common)

    def finish(self) -> None:
        self._script = np.array(self._lines, np.int64).reshape(-1, playout.LINE)
        self._halves = np.array(
            [(NUMBERS[h.ranking], h.floor) for h in self._game.halves], np.int64
        )

    def showdown(self, cards: Cards, first: int, key: np.uint64, out: Strengths) -> None:
        """``out`` gets a row for each half and seat."""
        if 0 < (deals := cards.shape[1]) < LANES:
            wider = np.empty((len(out), LANES), np.int32)
            self.showdown(cards.take(range(LANES), 1, mode="wrap"), first, key, wider)
            out[:] = wider[:, :deals]
            return
        state = workspace("state", (len(self._opening), LANES), np.int64)
        script = self._script, self._opening, self._stride, self._halves
        playout.play_out(cards, *script, int(key.astype(np.int64)), first, state, out)

    def _first(self, seat: int) -> int:
        return SEATS + seat * self._stride

    def _row(self, source: Source) -> int:
        return self._known.index(source) if isinstance(source, Card) else source

    def _add(self, *numbers: int) -> None:
        self._lines.append([*numbers, *[0] * (playout.LINE - len(numbers))])
