"""What each seat owed to the cards that fell after the opening deal: a control variate.

A street, draw or table card changes each live hand's share of the pot. Those shares are averages
over the cards to come, so whatever was played before, the change has a mean of zero. It is
multiplied by a weight that is settled before the cards fall, which keeps the mean at zero.

The opening deal is left out, since duplicate play cancels it exactly.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

from standpat.core.cards import Card
from standpat.games.extras import extra
from standpat.matches.runouts import Position, shares
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.steps import Bet, Draw, Showdown
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView


class ChanceEvent(NamedTuple):
    """A deal, a round of draws or a table card. All but ``after`` is settled beforehand."""

    number: int
    step: int
    live: list[int]
    pot: int
    can_bet: bool
    before: Position
    after: Position


def luck(hand: PokerHand, key: str) -> list[int]:
    """By seat, in chips times ``WHOLE_POT``. The ``key`` seeds the sampling."""
    setup = hand.state.setup
    lucks = [0] * len(setup.stacks)
    for event in chance_events(hand):
        to_come = _bets_to_come(setup.variant, event) * setup.stakes.small_bet // 10
        weight = event.pot + event.can_bet * to_come
        for seat, gain in zip(event.live, gains(setup.variant, event, key), strict=True):
            lucks[seat] += weight * gain
    return lucks


def _bets_to_come(game: Variant, event: ChanceEvent) -> int:
    """Still to be won, in tenths of a small bet. Any number would be fair."""
    if tuned := extra(game, "luck"):
        return int(tuned.BETS_TO_COME[event.number])
    return sum(10 if step.big else 5 for step in game.steps[event.step :] if isinstance(step, Bet))


def gains(game: Variant, event: ChanceEvent, key: str) -> list[int]:
    """The change in each live seat's share."""
    # The hands of one deal share their samples, so where they go alike the noise cancels too.
    bits = random.Random(f"{key} luck {event.number}").getrandbits
    before, after = shares(game, event.before, bits(64)), shares(game, event.after, bits(64))
    return [new - old for old, new in zip(before, after, strict=True)]


def chance_events(hand: PokerHand) -> Iterator[ChanceEvent]:
    """A whole round of draws is one, since nobody sees another's new cards before drawing."""
    setup, events = hand.state.setup, hand.state.events
    starts = [place for place, event in enumerate(events) if isinstance(event, ev.Began)]
    table = PokerView(setup, None, events[: starts[0]])
    held: list[list[Card]] = [[] for _ in setup.stacks]
    gone: set[Card] = set()
    lost: set[Card] = set()

    def position(seats: list[int], step: int, drew: dict[int, int]) -> Position:
        hands, owed = [list(held[seat]) for seat in seats], [drew.get(seat, 0) for seat in seats]
        up = frozenset(card for seat in seats for card in table.up_cards[seat])
        folded = [seat in table.forced_out for seat in seats]
        cards = list(table.board), up, frozenset(lost), frozenset(gone)
        return Position(hands, owed, folded, *cards, step)

    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), start=-1):
        began, *happened = events[start:end]
        assert isinstance(began, ev.Began)
        step = setup.variant.steps[began.step]
        # Once the discards come back, what is left in the deck is no longer followed.
        if isinstance(step, Showdown) or any(isinstance(e, ev.Reshuffled) for e in happened):
            return
        live, pot = list(table.live), table.pot
        can_bet = sum(table.stacks[seat] > 0 for seat in live) > 1
        drew: dict[int, int] = {}
        for event in happened:
            if isinstance(event, ev.Drew):
                held[event.seat] = [card for card in held[event.seat] if card not in event.discards]
                drew[event.seat] = len(event.discards)
        before = position(live, began.step + isinstance(step, Draw), drew)
        for event in happened:
            table.tell(event)
            if isinstance(event, ev.Dealt):
                held[event.seat] += event.down + event.up
            elif isinstance(event, ev.Lost):
                lost.update(event.cards)
        gone.update(table.board, *held)
        if number >= 0:
            after = position(live, began.step + 1, {})
            yield ChanceEvent(number, began.step, live, pot, can_bet, before, after)
