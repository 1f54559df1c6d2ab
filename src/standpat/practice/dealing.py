"""Deals that are likelier than a fair one to make a point."""

from collections.abc import Sequence
from functools import cache
from random import Random

from standpat.core.cards import DECK, SUITS, Card
from standpat.practice.question import Cards


@cache
def up_to(top: int) -> Cards:
    """The deck without its cards above ``top``. Aces are low."""
    return tuple(card for card in DECK if card.low <= top)


def some(rng: Random, count: int, deck: Sequence[Card] = DECK, but: Sequence[Card] = ()) -> Cards:
    return tuple(rng.sample([card for card in deck if card not in but] if but else deck, count))


def rainbow(rng: Random, top: int) -> Cards:
    """A badugi."""
    lows = rng.sample(range(1, top + 1), 4)
    return tuple(
        next(card for card in DECK if (card.low, card.suit) == wanted)
        for wanted in zip(lows, rng.sample(SUITS, 4), strict=True)
    )


def twin(rng: Random, hand: Cards, changes: int, deck: Sequence[Card] = DECK) -> Cards:
    """A close rival: the same ranks in other suits, but for a few cards. It may share a card."""
    turn = rng.randrange(1, 4)
    cards = [Card(card.rank + SUITS[(SUITS.index(card.suit) + turn) % 4]) for card in hand]
    kept = rng.sample(cards, len(cards) - changes)
    return shuffled(rng, [*kept, *some(rng, changes, deck, [*hand, *kept])])


def shuffled(rng: Random, cards: Sequence[Card]) -> Cards:
    return tuple(rng.sample(cards, len(cards)))


def pairs_in(cards: Sequence[Card]) -> int:
    """How many of the cards repeat a rank."""
    return len(cards) - len({card.rank for card in cards})
