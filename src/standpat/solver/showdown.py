"""What a hand record says of the showdown to come. It needs no Numba."""

from functools import lru_cache

from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.hand import (
    ACE_TO_FIVE,
    BADUGI,
    BET,
    DEAL,
    SHOWDOWN,
    TURN,
    HandRecord,
)
from standpat.kernels.limit_engine.strengths import (
    ace_to_five_strength,
    badugi_strength,
    counting_cards,
    high_strength,
)

counting = lru_cache(4096)(counting_cards)  # A range has the same cards at every decision.


def is_last_round(hand: HandRecord) -> bool:
    return hand.need == BET and hand.step_kinds[hand.step + 1] == SHOWDOWN


def strength_with(hand: HandRecord, cards: int) -> int:
    """Of a seat's own cards, with those on the table."""
    if hand.ranking == BADUGI:
        return badugi_strength(counting(cards))
    if hand.ranking == ACE_TO_FIVE:
        return ace_to_five_strength(cards | hand.board)
    return high_strength(cards | hand.board, hand.wild)


def hidden_cards(hand: HandRecord, seat: int) -> int:
    """How many the seat has face down, at a decision."""
    steps = list(zip(hand.step_kinds, hand.step_firsts, hand.step_seconds, strict=True))
    given = sum(
        down + up if kind == DEAL else kind == TURN for kind, down, up in steps[: hand.step]
    )
    return given - count(hand.up[seat] | hand.board | hand.lost[seat])
