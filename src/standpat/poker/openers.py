"""Who opens a round of betting."""

from collections.abc import Sequence
from functools import cache

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError
from standpat.poker.setup import Setup
from standpat.poker.steps import Opener
from standpat.rankings import ace_to_five


def openers(
    rule: Opener, setup: Setup, live: Sequence[int], boards: Sequence[Sequence[Card]]
) -> list[int]:
    """The seat that opens, then any whose boards tie with it. They may be all-in."""
    if rule is Opener.LEFT_OF_BUTTON:
        return [live[0]]
    if rule is Opener.AFTER_BLINDS:
        blinds = [post.seat for post in setup.posts if post.kind in ("big blind", "straddle")]
        return [(blinds[-1] + 1) % len(setup.stacks) if blinds else 0]
    if rule is Opener.HIGHEST_CARD:
        return [max(live, key=lambda seat: (boards[seat][0].low, boards[seat][0].suit))]
    strengths = [_board_strength(*sorted([card.rank for card in boards[seat]])) for seat in live]
    best = max(strengths)
    return [seat for seat, strength in zip(live, strengths, strict=True) if strength == best]


@cache
def _board_strength(*ranks: str) -> int:
    return ace_to_five.strength([Card(f"{rank}s") for rank in ranks])


def require_known(face_up: Sequence[Card]) -> None:
    """Openers and effects hang on the cards that everyone can see."""
    if UNKNOWN in face_up:
        raise IllegalMoveError("A card dealt face up can't be unknown.")
