"""A round of fixed-limit betting. ``poker.betting`` is the readable version."""

from standpat.kernels.limit_engine.bitsets import lowest, next_seat
from standpat.kernels.limit_engine.hand import (
    AFTER_BLINDS,
    CALL,
    CALLED,
    CHECKED,
    FOLD,
    HIGHEST_CARD,
    LOWEST_BOARD,
    RAISE,
    RAISED,
    SEATS,
    HandRecord,
)
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.strengths import ace_to_five_strength


@jitable_inline
def pay(hand: HandRecord, seat: int, chips: int) -> None:
    hand.stacks[seat] -= chips
    hand.put_in[seat] += chips
    hand.pot += chips
    hand.funded = hand.funded & ~(1 << seat) | (hand.stacks[seat] > 0) << seat


@jitable_inline
def put_up(hand: HandRecord, seat: int, total: int) -> None:
    """Bring the seat's bet as near to ``total`` as its chips allow."""
    chips = min(total - hand.bets[seat], hand.stacks[seat])
    hand.bets[seat] += chips
    pay(hand, seat, chips)


@jitable_inline
def _opener(hand: HandRecord, rule: int) -> int:
    if rule == AFTER_BLINDS:
        return 1 if hand.seats == 2 else 2
    opener, best, rest = lowest(hand.live), -(1 << 62), hand.live
    while rest and rule >= HIGHEST_CARD:
        seat = lowest(rest)
        rest &= rest - 1
        if rule == LOWEST_BOARD:
            claim = ace_to_five_strength(hand.up[seat])
        else:
            place = lowest(hand.up[seat])
            claim = (place & 15) << 2 | place >> 4
        opener = seat if claim > best else opener
        best = max(best, claim)
    return opener


@jitable
def open_betting(hand: HandRecord, rule: int, big: int) -> None:
    hand.size = hand.big_bet if big else hand.small_bet
    hand.level = hand.full = hand.big_blind if rule == AFTER_BLINDS else 0
    hand.bets_made = int(hand.level > 0)
    hand.completing = hand.awaiting_bring_in = int(rule == HIGHEST_CARD)
    hand.acted = 0
    hand.queue = hand.live & hand.funded
    hand.opener = _opener(hand, rule)


@jitable_inline
def pass_turn(hand: HandRecord, first: int) -> bool:
    """Give the turn to the next seat from ``first`` that has a decision, if there is one."""
    if not hand.queue:
        return False
    hand.turn = seat = next_seat(hand.queue, first)
    others = hand.live & ~(1 << seat)
    if others & hand.funded:
        return True
    while others and hand.bets[lowest(others)] <= hand.bets[seat]:
        others &= others - 1
    return others != 0


@jitable_inline
def _to_beat(hand: HandRecord) -> int:
    return hand.bring_in if hand.awaiting_bring_in else hand.level


@jitable_inline
def call_cost(hand: HandRecord) -> int:
    return min(_to_beat(hand) - hand.bets[hand.turn], hand.stacks[hand.turn])


@jitable_inline
def betting_choices(hand: HandRecord) -> int:
    """A bit for each legal choice."""
    seat = hand.turn
    owed = _to_beat(hand) - hand.bets[seat]
    forced = hand.awaiting_bring_in & (seat == hand.opener)
    choices = 1 << CALL | ((owed > 0) & (1 - forced)) << FOLD
    is_open = (hand.stacks[seat] > owed) & (hand.bets_made < hand.cap) & ~hand.acted >> seat
    others = hand.live & ~(1 << seat)
    while others and hand.stacks[lowest(others)] + hand.bets[lowest(others)] <= hand.level:
        others &= others - 1
    return choices | (is_open & (others != 0) & (hand.full + hand.size > _to_beat(hand))) << RAISE


@jitable_inline
def bet(hand: HandRecord, choice: int) -> None:
    """Written as choices between values, which compile without branches."""
    seat, raises, folds = hand.turn, choice == RAISE, choice == FOLD
    brings_in = hand.awaiting_bring_in & (choice == CALL)
    before, to_beat = hand.bets[seat], _to_beat(hand)
    put_up(hand, seat, before if folds else hand.full + hand.size if raises else to_beat)
    total, line = hand.bets[seat], hand.street * SEATS + seat
    passive = CALLED if hand.level > before else CHECKED
    hand.lines[line] = (hand.lines[line] | passive * (choice == CALL)) + RAISED * raises
    hand.live &= ~(folds << seat)
    hand.aggressor = seat if raises else hand.aggressor
    hand.level = total if raises else to_beat if brings_in else hand.level
    hand.awaiting_bring_in &= folds
    reopens = raises | brings_in
    hand.queue = (hand.live & hand.funded if reopens else hand.queue) & ~(1 << seat)
    # Half a bet counts as a whole one, except on the way up from a bring-in.
    counts = reopens & ((2 - hand.completing) * (total - hand.full) >= hand.size)
    hand.full = total if counts else hand.full
    hand.bets_made += counts
    hand.completing &= 1 - counts
    hand.acted = hand.acted * (1 - counts) | 1 << seat


@jitable
def close_betting(hand: HandRecord) -> None:
    top, most, matched = 0, 0, 0
    for seat in range(hand.seats):
        chips = hand.put_in[seat]
        top = seat if chips > most else top
        matched = max(matched, min(most, chips))
        most = max(most, chips)
        hand.bets[seat] = 0
    pay(hand, top, matched - most)
    hand.street_bets[hand.street] = hand.bets_made
    hand.street += 1
