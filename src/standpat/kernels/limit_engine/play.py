"""Taking a hand through its steps. As in ``poker.state``, cards come from outside."""

from standpat.kernels.limit_engine.betting import (
    bet,
    betting_choices,
    close_betting,
    open_betting,
    pass_turn,
    pay,
    put_up,
)
from standpat.kernels.limit_engine.bitsets import ONE_RANK, count, lowest, ranks_of, up_to_four
from standpat.kernels.limit_engine.hand import (
    AFTER_BLINDS,
    BET,
    DEAL,
    DISCARD,
    DRAW,
    FORCE_OUT,
    HIGHEST_CARD,
    NOT_DRAWN,
    OVER,
    SEATS,
    STREETS,
    TURN,
    WILD,
    HandRecord,
)
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.strengths import counting_cards


@jitable
def start(hand: HandRecord) -> None:
    """Begin a hand, given the game, the stakes, the seats and their stacks."""
    hand.live = hand.funded = (1 << hand.seats) - 1
    hand.left, hand.cards_left = hand.deck, count(hand.deck)
    hand.step = hand.aggressor = -1
    hand.street = hand.forced_out = hand.pot = hand.board = hand.wild = hand.exposed = 0
    hand.barred = 0
    for seat in range(SEATS):
        hand.bets[seat] = hand.put_in[seat] = hand.won[seat] = hand.cards[seat] = 0
        hand.up[seat] = hand.thrown[seat] = hand.lost[seat] = hand.first_up[seat] = 0
        hand.last_up[seat], hand.draws[seat] = 0, NOT_DRAWN
    for line in range(STREETS * SEATS):
        hand.lines[line] = 0
    for seat in range(hand.seats if hand.ante else 0):
        pay(hand, seat, min(hand.ante, hand.stacks[seat]))
    if hand.step_firsts[1] == AFTER_BLINDS:
        heads_up = int(hand.seats == 2)
        put_up(hand, heads_up, hand.small_blind)
        put_up(hand, 1 - heads_up, hand.big_blind)
    _next_step(hand)


@jitable
def _next_step(hand: HandRecord) -> None:
    while count(hand.live) > 1:
        hand.step += 1
        first, second = hand.step_firsts[hand.step], hand.step_seconds[hand.step]
        hand.need = hand.step_kinds[hand.step]
        if hand.need != BET:
            hand.queue, hand.turn, hand.cards_due = hand.live, lowest(hand.live), first + second
            if hand.need == DEAL and hand.cards_left < hand.cards_due * count(hand.live):
                hand.need = TURN
            return
        open_betting(hand, first, second)
        if pass_turn(hand, hand.opener):
            return
        close_betting(hand)
    hand.need = OVER


@jitable_inline
def _next_in_line(hand: HandRecord) -> None:
    hand.queue &= hand.queue - 1
    if hand.queue:
        hand.turn, hand.need = lowest(hand.queue), hand.step_kinds[hand.step]
    else:
        _next_step(hand)


@jitable_inline
def has_bring_in(hand: HandRecord) -> bool:
    """As in stud, where boards decide who opens and so nobody has a fixed position."""
    return hand.step_firsts[1] == HIGHEST_CARD


@jitable_inline
def cards_up(hand: HandRecord) -> int:
    """How many of the cards due are face up."""
    return hand.step_seconds[hand.step]


@jitable_inline
def deal(hand: HandRecord, down: int, up: int) -> None:
    seat = hand.turn
    hand.cards[seat] |= down | up
    hand.left &= ~(down | up)
    hand.cards_left -= hand.cards_due
    if up:
        hand.first_up[seat] = hand.first_up[seat] if hand.up[seat] else up
        hand.last_up[seat] = up
        hand.up[seat] |= up
        hand.exposed |= up
    _next_in_line(hand)


@jitable_inline
def lose(hand: HandRecord, seat: int, cards: int) -> None:
    hand.cards[seat] &= ~cards
    hand.up[seat] &= ~cards
    hand.lost[seat] |= cards
    hand.exposed |= cards
    hand.left &= ~cards


@jitable
def turn_card(hand: HandRecord, card: int) -> None:
    hand.board |= card
    hand.exposed |= card
    hand.left &= ~card
    hand.cards_left -= 1
    rank = ranks_of(card) * ONE_RANK
    effect = hand.step_firsts[hand.step] if hand.step_kinds[hand.step] == TURN else 0
    hand.wild = rank if effect == WILD else hand.wild
    hand.barred = rank if effect == DISCARD else hand.barred
    for seat in range(hand.seats if effect >= DISCARD else 0):
        if hand.live >> seat & 1 and effect == DISCARD:
            lose(hand, seat, hand.cards[seat] & rank)
        elif hand.live >> seat & 1 and effect == FORCE_OUT and hand.up[seat] & rank:
            hand.live &= ~(1 << seat)
            hand.forced_out |= 1 << seat
    _next_step(hand)


@jitable_inline
def draw(hand: HandRecord, number: int, discards: int) -> None:
    seat = hand.turn
    hand.cards[seat] &= ~discards
    hand.thrown[seat] |= discards
    hand.draws[seat] = hand.draws[seat] * 6 + number
    if number:
        hand.need, hand.cards_due = DEAL, number
    else:
        _next_in_line(hand)


@jitable_inline
def discards_for(cards: int, number: int) -> int:
    """Draws are to a badugi, where the best cards to keep are the lowest of those that count."""
    counting = counting_cards(cards)
    return cards ^ counting & up_to_four(ranks_of(counting), 4 - number) * ONE_RANK


@jitable_inline
def choices_of(hand: HandRecord) -> int:
    """A bit for each choice. Any hand may stand pat, but a draw keeps only cards that count."""
    if hand.need == BET:
        return betting_choices(hand)
    spare = 4 - count(counting_cards(hand.cards[hand.turn]))
    return 31 >> spare << spare | 1


@jitable_inline
def choose(hand: HandRecord, choice: int) -> None:
    if hand.need == DRAW:
        draw(hand, choice, discards_for(hand.cards[hand.turn], choice) * (choice > 0))
        return
    bet(hand, choice)
    if not pass_turn(hand, hand.turn + 1):
        close_betting(hand)
        _next_step(hand)
