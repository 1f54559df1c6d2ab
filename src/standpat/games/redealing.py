"""Dealing a whole hand that fits what one seat has seen."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, pairwise
from math import inf
from random import Random

from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.core.dealer import Dealer
from standpat.core.errors import IllegalMoveError, InputError
from standpat.core.hand import Hand
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.games.arguments import described, read_seed
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.steps import Effect
from standpat.poker.view import PokerView

_TRIES = 100  # Only a hand whose deck was reshuffled ever needs a second.


@dataclass(eq=False)
class _Dealt:
    """One card. It is out of the deck from one reshuffle, by number, to before another."""

    seat: int | None
    card: Card
    since: int
    until: float = inf
    barred: set[str] = field(default_factory=set)  # Ranks that a table card would have taken.

    def clashes(self, other: "_Dealt") -> bool:
        """Nobody is dealt their own discard again."""
        return self.seat == other.seat or (self.since < other.until and other.since < self.until)


def deal_from(view: PokerView, seed: int | None = None) -> Hand[PokerView]:
    """A hand at the same point, with random cards for all that the seat has not seen."""
    if isinstance(view, BaiBuuView):
        raise InputError("Only a hand of poker can be dealt from a view.")
    if not isinstance(view, PokerView):
        raise InputError(f"Give a seat's view, as from hand.view(seat), not {described(view)}.")
    if view.shown or any(isinstance(event, ev.Won) for event in view.events):
        raise InputError("The hand is over.")
    chance = Random(read_seed(seed))
    for _ in range(_TRIES):
        cards = _Cards(view, chance)
        if _filled(cards.dealt, chance):
            with suppress(IllegalMoveError):
                dealer = Dealer(chance.getrandbits(64), [each.card for each in cards.dealt])
                return _replayed(view, PokerHand(view.setup, dealer), cards.thrown)
    raise InputError("This hand cannot be dealt again by our rules.")


class _Cards:
    """Follows a hand: every card in the order dealt, and each draw's discards, picked at random."""

    def __init__(self, view: PokerView, chance: Random) -> None:
        self.dealt, self.thrown = list[_Dealt](), list[list[_Dealt]]()
        self._held: dict[int | None, list[_Dealt]] = defaultdict(list)
        self._chance, self._reshuffles, self._left = chance, 0, len(DECK)
        for before, event in pairwise([None, *view.events]):
            match event:
                case ev.Dealt(seat, down, up):
                    if isinstance(before, ev.Reshuffled):
                        self._pass_over(seat, len(down))
                    self._deal(seat, down + up)
                case ev.Turned(card, effect):
                    self._deal(None, (card,))
                    for each in chain(*self._held.values()) if effect is Effect.DISCARD else ():
                        each.barred.add(card.rank)
                case ev.Drew(seat, cards):
                    self.thrown.append(self._take(seat, cards))
                case ev.Lost(seat, cards):
                    self._take(seat, cards)
                case ev.Acted(seat, "fold") | ev.ForcedOut(seat):
                    self._take(seat, [each.card for each in self._held[seat]])

    def _deal(self, seat: int | None, cards: Sequence[Card]) -> None:
        for card in cards:
            if not self._left:
                self._reshuffles += 1
                self._left = len(DECK) - sum(map(len, self._held.values()))
            self.dealt.append(_Dealt(seat, card, self._reshuffles))
            self._held[seat].append(self.dealt[-1])
            self._left -= 1

    def _take(self, seat: int, cards: Sequence[Card]) -> list[_Dealt]:
        held, taken = self._held[seat], []
        for card in cards:
            alike = [each for each in held if each.card is card]
            each = self._chance.choice(alike or [each for each in held if each.card is UNKNOWN])
            each.card, each.until = card, self._reshuffles + 1
            held.remove(each)
            taken.append(each)
        return taken

    def _pass_over(self, seat: int, owed: int) -> None:
        """A deck that ran out for a seat with cards still in it held that seat's own discards."""
        own = [each for each in self.dealt if each.seat == seat and each.until <= self._reshuffles]
        most = min(self._left, len(own))
        passed = self._chance.randint(min(max(self._left - owed + 1, 0), most), most)
        for each in self._chance.sample(own, passed):
            each.until = self._reshuffles + 1
        self._left -= passed


def _filled(dealt: list[_Dealt], chance: Random) -> bool:
    """The cards with the least choice go first, which keeps every deal as likely."""
    hidden = [each for each in dealt if each.card is UNKNOWN]
    last = max((each.since for each in dealt), default=0) + 1

    def fill(each: _Dealt, movable: set[_Dealt]) -> bool:
        """With no card free, as happens late in a reshuffled deck, it takes another's."""
        holders: dict[Card, list[_Dealt]] = defaultdict(list)
        for other in filter(each.clashes, dealt):
            holders[other.card].append(other)
        allowed = [card for card in DECK if card.rank not in each.barred]
        if free := [card for card in allowed if not holders[card]]:
            each.card = chance.choice(free)
            return True
        for card in chance.sample(allowed, len(allowed)):
            if len(holders[card]) == 1 and (other := holders[card][0]) in movable:
                movable.remove(other)
                each.card, other.card = card, UNKNOWN
                if fill(other, movable):
                    return True
                each.card, other.card = UNKNOWN, card
        return False

    hidden.sort(key=lambda each: (each.since, -min(each.until, last), -len(each.barred)))
    return all(fill(each, set(hidden)) for each in hidden)


def _replayed(view: PokerView, hand: PokerHand, thrown: list[list[_Dealt]]) -> PokerHand:
    draws = iter(thrown)
    for event in view.events:
        if isinstance(event, ev.Acted):
            total = event.total if event.action in RAISES else None
            hand.play(Move(event.action, total), seat=event.seat)
        elif isinstance(event, ev.Drew):
            cards = tuple(each.card for each in next(draws))
            hand.play(Move("discard", None, cards) if cards else STAND_PAT, seat=event.seat)
    return hand
