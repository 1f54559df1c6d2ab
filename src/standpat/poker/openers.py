"""Who opens a round of betting."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from standpat.core.cards import RANKS, SUITS, UNKNOWN, Card
from standpat.core.errors import IllegalMoveError
from standpat.poker.setup import Setup
from standpat.poker.steps import Opener
from standpat.rankings import ace_to_five, high

_ACES_LOW, _ACES_HIGH = attrgetter("low", "suit"), attrgetter("high", "suit")


def openers(
    rule: Opener,
    setup: Setup,
    live: Sequence[int],
    boards: Sequence[Sequence[Card]],
    wild: str | None = None,
) -> list[int]:
    """The seat that opens, then any whose boards tie with it. They may be all-in."""
    if rule is Opener.LEFT_OF_BUTTON:
        return [live[0]]
    if rule is Opener.AFTER_BLINDS:
        blinds = [post.seat for post in setup.posts if post.kind in ("big blind", "straddle")]
        return [(blinds[-1] + 1) % len(setup.stacks) if blinds else 0]
    aces_low = setup.variant.aces_low
    if rule is Opener.HIGHEST_CARD:
        order = _ACES_LOW if aces_low else _ACES_HIGH
        return [max(live, key=lambda seat: max(map(order, boards[seat])))]
    if rule is Opener.LOWEST_CARD:
        return [min(live, key=lambda seat: min(map(_ACES_HIGH, boards[seat])))]
    strengths = [
        _board_strength(rule, aces_low, wild, *sorted([card.rank for card in boards[seat]]))
        for seat in live
    ]
    best = max(strengths)
    return [seat for seat, strength in zip(live, strengths, strict=True) if strength == best]


@lru_cache(maxsize=2**14)
def _board_strength(rule: Opener, aces_low: bool, wild: str | None, *ranks: str) -> int:
    """Straights and flushes do not count."""
    cards = [Card(rank + SUITS[ranks[:place].count(rank)]) for place, rank in enumerate(ranks)]
    if rule is Opener.HIGHEST_BOARD:
        return high.board_value(cards, wild).strength
    if not aces_low:  # Each rank stands for the one below it, which makes a king of the ace.
        cards = [Card(RANKS[card.high - 3] + card.suit) for card in cards]
    return ace_to_five.strength(cards)


def require_known(face_up: Sequence[Card]) -> None:
    """Openers and effects hang on the cards that everyone can see."""
    if UNKNOWN in face_up:
        raise IllegalMoveError("A card dealt face up can't be unknown.")
