"""The same hand of stud again, with other down cards."""

from collections.abc import Mapping, Sequence
from typing import Any

import standpat
from standpat import Card, Hand, PokerView
from standpat.core.cards import DECK


def down_cards(hand: Hand[PokerView], seat: int) -> list[Card]:
    view = hand.view(seat)
    return [card for card in view.cards if card not in view.up_cards[seat]]


def unseen_cards(hand: Hand[PokerView]) -> list[Card]:
    """By a watcher."""
    seen = hand.view(None).seen
    return [card for card in DECK if card not in seen]


def deck_with(hand: Hand[PokerView], downs: Mapping[int, Sequence[Card]]) -> list[Card]:
    """The cards to deal so that some seats have these down. Any over are their next cards."""
    swaps, later = dict[Card, Card](), list[Card]()
    for seat, cards in sorted(downs.items()):
        held = down_cards(hand, seat)
        swaps.update(zip(held, cards, strict=False))
        later += cards[len(held) :]
    wanted, dealt = {*swaps.values(), *later}, hand.dealer.dealt
    # A seat that must give up a card gets one that no table card would have taken.
    taken = {card.rank for card in hand.view(None).board}
    spares = [card for card in (*swaps, *(c for c in DECK if c not in dealt)) if card not in wanted]
    spares.sort(key=lambda card: card.rank not in taken)
    return [swaps.get(c) or (spares.pop() if c in wanted else c) for c in dealt] + later


def dealt_again(hand: Hand[PokerView], deck: Sequence[Card], seed: int = 0) -> Hand[Any]:
    """At the start. The seed deals what follows the ``deck``."""
    stacks, stakes = hand.starting_stacks, hand.view(None).stakes
    return standpat.deal(hand.game, stacks=stacks, stakes=stakes, deck=deck, seed=seed)


def replayed(hand: Hand[PokerView], deck: Sequence[Card], seed: int = 0) -> Hand[Any]:
    again = dealt_again(hand, deck, seed)
    for _, move in hand.moves:
        again.play(move)
    return again
