"""What each seat owed to the cards that fell after the opening deal: a control variate.

A street, draw or table card changes each live hand's share of the pot. Those shares are averages
over the cards to come, so whatever was played before, the change has a mean of zero. It is
multiplied by a weight that is settled before the cards fall, which keeps the mean at zero.

The opening deal is left out, since duplicate play cancels it exactly.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.matches.runouts import Position, shares
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.steps import Deal, Draw, Showdown, Step, Turn
from standpat.poker.view import PokerView

# The bets still to be won after each fall of cards, in tenths of a small bet. Any numbers would be
# fair. These are near the least-squares fit to matches between the built-in styles.
_TO_COME = {"badugi": (40, 50, 25), "razz": (20, 30, 5, 0), "gbu": (45, 70, 15, 5)}


class Fall(NamedTuple):
    """The cards between two rounds of betting. All but ``after`` is settled before they fall."""

    number: int
    live: list[int]
    pot: int
    can_bet: bool
    before: Position
    after: Position


def luck(hand: PokerHand, key: str) -> list[int]:
    """By seat, in chips times ``WHOLE_POT``. The ``key`` seeds the sampling."""
    lucks, small_bet = [0] * len(hand.starting_stacks), hand.state.setup.stakes.small_bet
    for fall in falls(hand):
        weight = fall.pot + fall.can_bet * _TO_COME[hand.game][fall.number] * small_bet // 10
        for seat, gain in zip(fall.live, gains(hand.game, fall, key), strict=True):
            lucks[seat] += weight * gain
    return lucks


def gains(game: str, fall: Fall, key: str) -> list[int]:
    # The hands of one deal share their samples, so where they go alike the noise cancels too.
    bits = random.Random(f"{key} luck {fall.number}").getrandbits
    before, after = shares(game, fall.before, bits(64)), shares(game, fall.after, bits(64))
    return [new - old for old, new in zip(before, after, strict=True)]


def falls(hand: PokerHand) -> Iterator[Fall]:
    """A whole round of draws is one fall, since nobody sees another's new cards before drawing."""
    setup, events = hand.state.setup, hand.state.events
    steps = setup.variant.steps
    starts = [place for place, event in enumerate(events) if isinstance(event, ev.Began)]
    table = PokerView(setup, None, events[: starts[0]])
    held: list[list[Card]] = [[] for _ in setup.stacks]  # With any that a table card has taken.
    gone: set[Card] = set()
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), start=-1):
        began, *happened = events[start:end]
        assert isinstance(began, ev.Began)
        to_come = steps[began.step :]
        if isinstance(to_come[0], Showdown):
            return
        live, pot = list(table.live), table.pot
        can_bet = sum(table.stacks[seat] > 0 for seat in live) > 1
        for event in happened:
            if isinstance(event, ev.Drew):
                held[event.seat] = [card for card in held[event.seat] if card not in event.discards]
        before = _position(steps, to_come, [held[seat] for seat in live], table.board, gone)
        if before.stub < 0:  # The discards are coming back, which the sampling does not model.
            return
        for event in happened:
            table.tell(event)
            if isinstance(event, ev.Dealt):
                held[event.seat] += event.down + event.up
        gone.update(table.board, *held)
        if number >= 0:
            after = _position(steps, to_come, [held[seat] for seat in live], table.board, gone)
            yield Fall(number, live, pot, can_bet, before, after)


def _position(
    steps: Sequence[Step],
    to_come: Sequence[Step],
    hands: list[list[Card]],
    board: list[Card],
    gone: set[Card],
) -> Position:
    size = sum(step.down + step.up for step in steps if isinstance(step, Deal))
    shared = sum(isinstance(step, Turn) for step in steps)
    draws = sum(isinstance(step, Draw) for step in to_come[1:])
    spare = len(DECK) - len(gone) - sum(size - len(hand) for hand in hands)
    if isinstance(to_come[0], Deal) and (spare < 0 or len(board) > shared):
        size, shared, spare = size - 1, shared + 1, 0  # Stud's last card is a common one.
    return Position(
        [hand + [UNKNOWN] * (size - len(hand)) for hand in hands],
        board + [UNKNOWN] * (shared - len(board)),
        frozenset(gone),
        draws,
        min(spare, 3 * draws * len(hands)),
    )
