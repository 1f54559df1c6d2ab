"""A fixed-limit hand as a watcher knows it, and the steps that move it on."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import NamedTuple

from standpat.core.cards import UNKNOWN
from standpat.core.errors import InputError
from standpat.core.moves import CHECK, STAND_PAT, Action, Move
from standpat.core.moves import FOLD as FOLDING
from standpat.kernels.limit_engine.betting import betting_choices, call_cost
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import choice_of, follow, is_regular, started
from standpat.kernels.limit_engine.hand import (
    BET,
    CALL,
    CHOICES,
    DEAL,
    DRAW,
    FOLD,
    RAISE,
    TURN,
    HandRecord,
)
from standpat.kernels.limit_engine.play import cards_up, choose, deal, draw, lose, turn_card
from standpat.poker import events as ev
from standpat.poker.setup import Setup
from standpat.poker.view import PokerView
from standpat.solver.refusals import cannot_judge, why_no_strategy

OPEN = -1  # A kind of step: another room gave the first turn of a round to another seat.
_FIELDS = tuple(field.name for field in fields(HandRecord))


class Step(NamedTuple):
    """A bet, a draw, an up-card or a table card. Down cards are dealt with no step."""

    kind: int
    seat: int = 0
    choice: int = 0
    card: int = 0
    lost: tuple[tuple[int, int], ...] = ()  # Each seat that a table card took from, and what.


class Public(NamedTuple):
    setup: Setup
    steps: tuple[Step, ...]
    hand: HandRecord  # Shared, so never changed.


def copied(hand: HandRecord) -> HandRecord:
    values = (getattr(hand, name) for name in _FIELDS)
    return HandRecord(*(value[:] if type(value) is list else value for value in values))  # type: ignore[arg-type]


def live_seats(hand: HandRecord) -> list[int]:
    return [seat for seat in range(hand.seats) if hand.live >> seat & 1]


def is_decision(hand: HandRecord) -> bool:
    return hand.need in (BET, DRAW)


def stages(hand: HandRecord, step: Step | None) -> Iterator[HandRecord]:
    """The hand after the step, if any, and then after each deal of down cards that follows."""
    if step:
        yield (hand := _taken(hand, step))
    while hand.need == DEAL and not cards_up(hand):
        yield (hand := _taken(hand, Step(DEAL)))


def _taken(hand: HandRecord, step: Step) -> HandRecord:
    hand = copied(hand)
    if step.kind == OPEN:
        hand.opener = hand.turn = step.seat
    elif step.kind == BET:
        choose(hand, step.choice)
    elif step.kind == DRAW:
        draw(hand, step.choice, 0)
    elif step.kind == DEAL:
        deal(hand, 0, step.card)
    else:
        turn_card(hand, step.card)
        for seat, cards in step.lost:
            lose(hand, seat, cards)
    return hand


def steps_of(setup: Setup, events: Iterable[ev.Event], turn: int | None) -> list[Step] | None:
    """None if the hand has left the usual fixed-limit rules. ``turn`` is who acts now, if known."""
    if not is_regular(setup):
        return None
    hand, steps = started(setup), list[Step]()
    for event in events:
        if isinstance(event, ev.Acted) and event.seat != hand.turn:
            steps.append(Step(OPEN, event.seat))
        if not follow(hand, event):
            return None
        match event:
            case ev.Acted(seat):
                steps.append(Step(BET, seat, choice_of(event)))
            case ev.Drew(seat, cards):
                steps.append(Step(DRAW, seat, len(cards)))
            case ev.Dealt(seat, _, up) if up:
                steps.append(Step(DEAL, seat, card=bits_of(up)))
            case ev.Turned(card):
                steps.append(Step(TURN, card=bits_of([card])))
            case ev.Lost(seat, cards) if cards:
                steps[-1] = steps[-1]._replace(lost=(*steps[-1].lost, (seat, bits_of(cards))))
    if turn is None or (turn == hand.turn and is_decision(hand)):
        return steps
    return [*steps, Step(OPEN, turn)] if hand.need == BET and not hand.acted else None


def steps_to_study(view: PokerView) -> list[Step]:
    """Refuses, with the cause, a hand that cannot be studied."""
    setup = view.setup
    if why := why_no_strategy(setup) or (None if is_regular(setup) else "forced-bets"):
        raise cannot_judge(why, setup.variant)
    if any(UNKNOWN in cards for cards in (*view.up_cards, view.board)):
        raise InputError("A study needs every face-up card, and one of them is unknown.")
    if (steps := steps_of(setup, view.events, view.seat if view.legal_moves else None)) is None:
        raise cannot_judge("unknown-play", setup.variant)
    return steps


def choices_at(hand: HandRecord) -> list[int]:
    """Those of the seat to act. In a draw, a choice is a number of cards."""
    if hand.need != BET:
        return list(range(CHOICES * (hand.need == DRAW)))
    return [choice for choice in (FOLD, CALL, RAISE) if betting_choices(hand) >> choice & 1]


def cost_of(hand: HandRecord, choice: int) -> int:
    """The chips that a choice adds to the pot."""
    if hand.need != BET or choice == FOLD:
        return 0
    if choice == CALL:
        return call_cost(hand)
    return min(hand.full + hand.size - hand.bets[hand.turn], hand.stacks[hand.turn])


def move_for(hand: HandRecord, choice: int) -> Move:
    """A draw's cards are unknown."""
    cost = cost_of(hand, choice)
    if hand.need == DRAW:
        return Move("discard", None, (UNKNOWN,) * choice) if choice else STAND_PAT
    if choice == FOLD:
        return FOLDING
    if choice == CALL:
        return Move("bring in" if hand.awaiting_bring_in else "call", cost) if cost else CHECK
    action: Action = "complete" if hand.completing else "raise" if hand.level else "bet"
    return Move(action, hand.bets[hand.turn] + cost)
