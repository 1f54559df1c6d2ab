"""Hand records from the readable engine's variants, setups and views, and moves from choices."""

from functools import lru_cache

from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.kernels.limit_engine import hand as record
from standpat.kernels.limit_engine.betting import pay, put_up
from standpat.kernels.limit_engine.bitsets import ALL_CARDS, bits_of, count
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.kernels.limit_engine.play import (
    choose,
    deal,
    discards_for,
    draw,
    lose,
    start,
    turn_card,
)
from standpat.poker import events as ev
from standpat.poker.setup import Setup
from standpat.poker.steps import Bet, Deal, Draw, Effect, Opener, Step, Turn
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView

# By the keys of ``rankings.catalog``.
_RANKINGS = {
    "badugi": record.BADUGI,  # not a game's name: a ranking's key
    "ace-to-five": record.ACE_TO_FIVE,
    "high": record.HIGH,
}
_OPENERS = {
    Opener.AFTER_BLINDS: record.AFTER_BLINDS,
    Opener.LEFT_OF_BUTTON: record.LEFT_OF_BUTTON,
    Opener.HIGHEST_CARD: record.HIGHEST_CARD,
    Opener.LOWEST_BOARD: record.LOWEST_BOARD,
}
_EFFECTS = {Effect.WILD: record.WILD, Effect.DISCARD: record.DISCARD, Effect.FOLD: record.FORCE_OUT}
_NO_CAP = 1 << 56
_LIVE_POSTS = ("ante", "small blind", "big blind", "extra blind")


def ranking_of(variant: Variant) -> int:
    return _RANKINGS[variant.halves[0].ranking.key]


@lru_cache(maxsize=64)
def can_deal(variant: Variant) -> bool:
    """Whether the engine has the game's ranking and each of its steps."""
    steps, ranking = variant.steps, _RANKINGS.get(variant.halves[0].ranking.key)
    if ranking is None or len(variant.halves) > 1 or variant.wild:
        return False
    # Cards and betting take turns, from a deal to the last round.
    rounds, effects = variant.steps_of(Bet), [turn.effect for turn in variant.steps_of(Turn)]
    if len(rounds) > record.STREETS or list(steps[1::2]) != rounds or len(steps) % 2 == 0:
        return False
    if ranking == record.BADUGI and (variant.own_cards, len(variant.steps_of(Deal))) != (4, 1):
        return False
    return len(set(effects)) == len(effects) and all(_can_take(step, ranking) for step in steps)


def _can_take(step: Step, ranking: int) -> bool:
    match step:
        case Deal():
            return step.up <= (ranking != record.BADUGI)
        case Bet(Opener.HIGHEST_CARD | Opener.LOWEST_BOARD):
            return ranking == record.ACE_TO_FIVE
        case Bet():
            return step.opener in _OPENERS
        case Draw():
            return ranking == record.BADUGI and step.up_to == 4
        case Turn():
            return ranking == record.HIGH and step.plays and step.effect in _EFFECTS
    return True


def _numbered(step: Step) -> tuple[int, int, int]:
    match step:
        case Deal(_, down, up):
            return record.DEAL, down, up
        case Bet(opener, big):
            return record.BET, _OPENERS[opener], int(big)
        case Draw():
            return record.DRAW, 0, 0
        case Turn(_, effect):
            return record.TURN, _EFFECTS[effect], 0
    return record.SHOWDOWN, 0, 0


def unstarted(setup: Setup) -> HandRecord:
    stakes = setup.stakes
    hand = HandRecord(
        ranking=ranking_of(setup.variant),
        deck=ALL_CARDS,
        small_bet=stakes.small_bet,
        big_bet=stakes.big_bet,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=max((post.amount for post in setup.posts if post.kind == "ante"), default=0),
        bring_in=stakes.bring_in,
        cap=stakes.cap or _NO_CAP,
        seats=len(setup.stacks),
    )
    hand.stacks[: hand.seats] = setup.stacks
    for place, step in enumerate(setup.variant.steps):
        hand.step_kinds[place], hand.step_firsts[place], hand.step_seconds[place] = _numbered(step)
    return hand


def started(setup: Setup) -> HandRecord:
    """With the setup's own posts, since a history may lack a blind or have a newcomer's."""
    hand = unstarted(setup)
    usual = hand.ante, hand.small_blind, hand.big_blind
    hand.ante = hand.small_blind = hand.big_blind = 0
    start(hand)
    hand.ante, hand.small_blind, hand.big_blind = usual
    for seat, kind, amount in setup.posts:
        if kind == "ante":
            pay(hand, seat, min(amount, hand.stacks[seat]))
        else:
            put_up(hand, seat, hand.bets[seat] + amount)
    return hand


def is_regular(setup: Setup) -> bool:
    """Whether a record can follow it: fixed limit, with no straddle or dead post."""
    if setup.stakes.limit != "fixed" or not can_deal(setup.variant):
        return False
    antes = [post.amount for post in setup.posts if post.kind == "ante"]
    even = antes == antes[:1] * len(setup.stacks)
    return even and all(post.kind in _LIVE_POSTS for post in setup.posts)


def choice_of(move: Move | ev.Acted) -> int:
    """``FOLD``, ``CALL`` or ``RAISE``, or the number of cards drawn."""
    if isinstance(move, Move) and move.action in ("discard", "stand pat"):
        return len(move.cards)
    return (
        record.FOLD
        if move.action == "fold"
        else record.RAISE
        if move.action in RAISES
        else record.CALL
    )


def _let_open(hand: HandRecord, seat: int | None) -> None:
    """Other rooms choose differently between equal boards, or when a blind is missing."""
    if seat not in (None, hand.turn) and hand.need == record.BET and not hand.acted:
        hand.opener = hand.turn = seat or 0


def _covers_everyone(hand: HandRecord, seat: int, total: int) -> bool:
    """Other rooms cut a raise to what can be called, which plays as the whole raise does."""
    others = (other for other in range(hand.seats) if other != seat and hand.live >> other & 1)
    return all(hand.stacks[other] + hand.bets[other] <= total for other in others)


def follow(hand: HandRecord, event: ev.Event) -> bool:
    """Apply an event, and say whether it was one that the hand could be waiting for."""
    match event:
        case ev.Acted(seat, _, paid, total):
            _let_open(hand, seat)
            if (hand.need, hand.turn) != (record.BET, seat):
                return False
            before = hand.stacks[seat]
            choose(hand, choice_of(event))
            # An uncalled bet comes straight back when it ends the round.
            agrees = before - hand.stacks[seat] == paid or hand.need != record.BET
            return agrees or _covers_everyone(hand, seat, total)
        case ev.Drew(seat, cards):
            if (hand.need, hand.turn) != (record.DRAW, seat):
                return False
            draw(hand, len(cards), bits_of(cards))
        case ev.Dealt(seat, down, up):
            if (hand.need, hand.turn) != (record.DEAL, seat):
                return False
            deal(hand, bits_of(down), bits_of(up))
        case ev.Turned(card, _):
            turn_card(hand, bits_of([card]))
        case ev.Lost(seat, cards):
            lose(hand, seat, bits_of(cards))
    return True


def hand_of(view: PokerView) -> HandRecord | None:
    """The hand as the seat to act knows it. None if it has left the usual fixed-limit rules."""
    if not is_regular(view.setup):
        return None
    hand = started(view.setup)
    if not all(follow(hand, event) for event in view.events):
        return None
    if view.legal_moves:
        _let_open(hand, view.seat)
    known = count(hand.cards[hand.turn]) == len(view.cards)
    return hand if known and hand.need <= record.DRAW and hand.turn == view.seat else None


def move_of(view: PokerView, choice: int) -> Move | None:
    """The legal move that a choice stands for, if there is one."""
    if STAND_PAT not in view.legal_moves:
        return next((move for move in view.legal_moves if choice_of(move) == choice), None)
    discards = discards_for(bits_of(view.cards), choice) if choice else 0
    return next(move for move in view.legal_moves if bits_of(move.cards) == discards)
