"""How far a hand has got, as its table cards and the draws to come tell it."""

from collections.abc import Sequence
from typing import NamedTuple

from standpat.core.cards import Card
from standpat.core.errors import InputError, quoted
from standpat.odds import shape
from standpat.odds.shape import Place
from standpat.poker.steps import Deal, Draw, Effect, Turn
from standpat.poker.variant import Variant


class Holding(NamedTuple):
    """A known hand, once the table cards have had their effects."""

    down: list[Card]
    fixed: list[Card]  # Its up-cards, and the table cards that play.
    wild: str
    is_folded: bool


class Moment:
    """Steps go by their number. ``last`` is the latest table card or draw that is over, or else
    the first deal, and ``next`` the first that is not. The hands say which deals between are."""

    def __init__(self, game: Variant, turned: int, draws: int | None) -> None:
        self._game, self._places = game, shape.places_of(game)
        self._turns, every = shape.numbers_of(game, Turn), shape.numbers_of(game, Draw)
        latest = max(self._turns[:turned], default=0)
        most = sum(number > latest for number in every)
        if draws is not None and not every:
            raise InputError(f"{game.title} has no draws.")
        if draws is not None and (type(draws) is not int or not 0 <= draws <= most):
            after = f" after {game.step_in_a_sentence(latest)}" if most < len(every) else ""
            raise InputError(f"There can be 0 to {most} draws to come{after}, not {quoted(draws)}.")
        done = len(every) - (most if draws is None else draws)
        self.draws = every[done:]
        self._last_draw = max(every[:done], default=0)
        self.last = max(latest, self._last_draw)
        self.next = min([*self._turns[turned:], *self.draws, len(game.steps) - 1])
        if self.next < self.last:
            card, draw = map(game.step_in_a_sentence, (self.next, self.last))
            raise InputError(f"The board needs {card}, which is turned before {draw}.")
        self.dealt = sum(place.step <= self.last for place in self._places)
        self.most = sum(place.step < self.next for place in self._places)
        # Nothing comes between the hands and a draw, so a short one is the cards kept.
        self.is_drawing = self.next in self.draws and self.dealt == self.most
        later = game.steps[self.last + 1 :]
        self.only_draws_remain = not any(isinstance(step, Deal | Turn) for step in later)
        # With the last draw over, a badugi may be written as only the cards that count.
        is_over = bool(every) and self.only_draws_remain and not self.draws
        self.stays_short = is_over and shape.is_badugi_alone(game) and not shape.is_ordered(game)

    @property
    def least(self) -> int:
        """The fewest cards that a hand can be written with."""
        if self.is_drawing:
            step = self._game.steps[self.next]
            assert isinstance(step, Draw)
            return max(self.dealt - min(step.up_to, self.downs_at(self.next)), 1)
        is_loose = not shape.is_ordered(self._game) and not self._last_draw
        return 1 if is_loose or self.stays_short else self.dealt

    @property
    def has_hidden_losses(self) -> bool:
        return any(turn < self._last_draw for turn in shape.turns_with(self._game, Effect.DISCARD))

    def missing(self, written: int) -> int:
        """The cards that a hand of that many has thrown, and is about to draw."""
        return self.dealt - written if self.is_drawing else 0

    def downs_at(self, step: int) -> int:
        return sum(place.step < step and not place.is_up for place in self._places)

    def places(self, written: int) -> list[Place]:
        """A short hand lacks its last face-down cards."""
        downs = [at for at, place in enumerate(self._places[: self.dealt]) if not place.is_up]
        empty = downs[len(downs) - self.missing(written) :]
        return [place for at, place in enumerate(self._places) if at not in empty][:written]

    def effect_of(self, number: int) -> Effect:
        """A card that took cards before the latest draw does not touch the hands as written."""
        step = self._game.steps[number]
        assert isinstance(step, Turn)
        is_spent = step.effect is Effect.DISCARD and number < self._last_draw
        return Effect.PLAIN if is_spent else step.effect

    def ranks_with(self, effect: Effect, board: Sequence[Card], after: int = 0) -> str:
        turned = zip(self._turns, board, strict=False)
        return "".join(card.rank for n, card in turned if n > after and self.effect_of(n) is effect)

    def barred(self, place: Place, board: Sequence[Card]) -> str:
        """The ranks that an unknown card cannot have, because it would have been shown and lost."""
        return self.ranks_with(Effect.DISCARD, board, place.step)

    def holding(self, slots: Sequence[str], board: Sequence[Card]) -> Holding:
        cards = [
            (place, slot)
            for place, slot in zip(self.places(len(slots)), slots, strict=True)
            if isinstance(slot, Card)
        ]
        return self.after(cards, board)

    def after(self, cards: Sequence[tuple[Place, Card]], board: Sequence[Card]) -> Holding:
        is_folded = False
        for number, turned in zip(self._turns, board, strict=False):
            hit = [each for each in cards if each[0].step < number and each[1].rank == turned.rank]
            if self.effect_of(number) is Effect.DISCARD:
                cards = [each for each in cards if each not in hit]
            elif self.effect_of(number) is Effect.FOLD:
                is_folded |= any(place.is_up for place, _ in hit)
        plays = [*(turn.plays for turn in self._game.steps_of(Turn)), True]
        shared = [card for card, counts in zip(board, plays, strict=False) if counts]
        return Holding(
            [card for place, card in cards if not place.is_up],
            [card for place, card in cards if place.is_up] + shared,
            self._game.wild + self.ranks_with(Effect.WILD, board),
            is_folded,
        )
