"""Questions for the odds calculator, made only of what one viewer knows. The page asks them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.odds.baibuu import best_for_wager, ways_to_set
from standpat.odds.form import range_after_draw
from standpat.odds.rounding import adding_up
from standpat.poker import events as ev
from standpat.poker.steps import Draw, Effect, Showdown, Turn
from standpat.poker.view import PokerView
from standpat.scenes.messages import Helper, Odds, Question

_USUAL_DRAW = 3  # The most cards that a hand is expected to take.


def is_all_in(view: PokerView) -> bool:
    """The hands are face up, and cards are still to come."""
    is_over = isinstance(view.setup.variant.steps[view.step], Showdown)
    return not is_over and view.shown.issuperset(view.live)


def odds_at(view: PokerView, places: Sequence[int]) -> Odds | None:
    """None while cards are going round, and when there is no contest."""
    game = view.setup.variant
    mucked = {event.seat for event in view.events if isinstance(event, ev.Mucked)}
    seats = [seat for seat in view.live if seat not in mucked]
    hands = [_Hand(view, seat) for seat in seats]
    if len(seats) < 2 or not all(hand.is_whole for hand in hands):
        return None
    if len({(len(hand.cards), len(view.draws[hand.seat])) for hand in hands}) > 1:
        return None
    draws = game.steps_of(Draw)[len(view.draws[seats[0]]) :]
    question: Question = {"hands": [h.text() for h in hands], "dead": _dead(view, hands, draws)}
    if game.is_shipped:
        question["game"] = game.key
    else:
        question["definition"] = game.definition
    if view.board:
        question["board"] = _text(view.board)
    if game.steps_of(Draw):
        question["draws"] = len(draws)
    return {"seats": [places[seat] for seat in seats], "question": question}


class _Hand:
    """A seat's ``cards`` in the order dealt, with those that a table card took.

    A card that was taken before the seat's latest draw is None.
    """

    def __init__(self, view: PokerView, seat: int) -> None:
        self.seat, self._view = seat, view
        self._face_up: list[Card | None] = []  # For each place, its card if that was dealt up.
        self._lost: list[Card] = []
        self._lost_before_draw = 0
        self._has_just_drawn = False
        self._follow()
        self.is_whole = 0 < len(self._face_up) == len(view.hands[seat]) + len(self._lost)
        self.cards = self._in_order() if self.is_whole else []

    def text(self) -> str:
        """An unseen hand is taken at its word: the cards that it kept all count."""
        if self._has_just_drawn and set(self.cards) == {UNKNOWN}:
            drew = self._view.draws[self.seat][-1]
            return range_after_draw(self._view.setup.variant, len(self.cards), drew)
        return _text(self.cards)

    def _follow(self) -> None:
        owed = 0
        for event in self._view.events:
            match event:
                case ev.Dealt(self.seat, down, _) if owed:
                    owed -= len(down)
                case ev.Dealt(self.seat, down, up):
                    self._face_up += [None] * len(down) + [None if c is UNKNOWN else c for c in up]
                    self._has_just_drawn = False
                case ev.Drew(self.seat, cards):
                    owed, self._has_just_drawn = len(cards), True
                    self._lost_before_draw = len(self._lost)
                case ev.Lost(self.seat, cards):
                    self._lost += cards

    def _in_order(self) -> list[Card | None]:
        # A history may show a hand in any order, but a card of a discarded rank came after that.
        turned = (e for e in self._view.events if isinstance(e, ev.Turned))
        taken = {e.card.rank: n for n, e in enumerate(turned, 1) if e.effect is Effect.DISCARD}
        held = sorted(self._view.hands[self.seat], key=lambda card: taken.get(card.rank, 0))
        down = [(card, n < self._lost_before_draw) for n, card in enumerate(self._lost)]
        down += [(card, False) for card in held]
        # After a reshuffle a lost card may come back, so each up-card is matched only once.
        up = {c: down.pop([card for card, _ in down].index(c)) for c in self._face_up if c}
        placed = (up[card] if card else down.pop(0) for card in self._face_up)
        return [None if is_gone else card for card, is_gone in placed]


def _text(cards: Iterable[Card | None]) -> str:
    return "".join("?" if card is UNKNOWN else card or "_" for card in cards)


def _dead(view: PokerView, hands: list[_Hand], draws: list[Draw]) -> str:
    """Dead cards that nobody saw matter only if they leave fewer than are needed."""
    if any(isinstance(event, ev.Reshuffled) for event in view.events):
        return ""
    game, held = view.setup.variant, [card for hand in hands for card in hand.cards if card]
    seen = sorted(view.seen.difference(view.board, held), key=lambda card: card.code)
    dealt = sum(len(e.down) + len(e.up) for e in view.events if isinstance(e, ev.Dealt))
    each = game.own_cards - len(hands[0].cards) + sum(min(d.up_to, _USUAL_DRAW) for d in draws)
    is_short = len(DECK) - dealt < each * len(hands) + len(game.steps_of(Turn))
    return _text(seen) + "?" * (dealt - len(held) - len(seen) if is_short else 0)


@lru_cache(maxsize=1024)
def best_play_helper(cards: tuple[Card, ...], stakes: BaiBuuStakes, wager: int) -> Helper:
    """For four cards that are no natural."""
    best = best_for_wager(ways_to_set(cards, stakes), stakes, wager)
    assert best.setting
    win, push, lose = adding_up((best.win, best.push, best.lose))
    note = f"Wins {win:.0%}, pushes {push:.0%} and loses {lose:.0%}"
    return {"label": "Best play", "move": str(best.setting.move), "note": note}
