"""Paying the pots. ``poker.pots`` is the readable version."""

from standpat.kernels.limit_engine.bitsets import count, lowest
from standpat.kernels.limit_engine.hand import ACE_TO_FIVE, BADUGI, HandRecord
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.strengths import (
    ace_to_five_strength,
    badugi_strength,
    counting_cards,
    high_strength,
)


@jitable_inline
def strength_of(hand: HandRecord, seat: int) -> int:
    cards = hand.cards[seat] | hand.board
    if hand.ranking == BADUGI:
        return badugi_strength(counting_cards(cards))
    return (
        ace_to_five_strength(cards)
        if hand.ranking == ACE_TO_FIVE
        else high_strength(cards, hand.wild)
    )


@jitable
def _pay_pot(hand: HandRecord, chips: int, claimants: int) -> None:
    winners = claimants
    if count(claimants & hand.live) > 1:
        best = -(1 << 62)
        while claimants:
            seat = lowest(claimants)
            claimants &= claimants - 1
            strength = strength_of(hand, seat)
            winners = (0 if strength > best else winners) | (strength >= best) << seat
            best = max(best, strength)
    while winners:
        # Rounding up gives the odd chips to the seats nearest the button's left.
        share = (chips + count(winners) - 1) // count(winners) if winners & winners - 1 else chips
        hand.won[lowest(winners)] += share
        chips -= share
        winners &= winners - 1


@jitable
def pay_pots(hand: HandRecord) -> None:
    below = chips = claimants = 0
    while True:
        # The next level at which the claimants change.
        level, above = 1 << 62, 0
        for seat in range(hand.seats):
            above |= (hand.put_in[seat] > below) << seat
        group = above & hand.live if above & hand.live else above & hand.forced_out
        if not group:
            break
        _pay_pot(hand, chips, claimants)
        for seat in range(hand.seats):
            level = min(level, hand.put_in[seat] if group >> seat & 1 else level)
        chips, claimants = 0, group
        for seat in range(hand.seats):
            chips += max(min(hand.put_in[seat], level) - below, 0)
        below = level
    for seat in range(hand.seats):
        chips += max(hand.put_in[seat] - below, 0)
    _pay_pot(hand, chips, claimants)
