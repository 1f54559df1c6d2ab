"""Flat hands from the readable engine's variants, setups and views, and moves from choices."""

from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.flat import hand as flat
from standpat.flat.hand import FlatHand
from standpat.flat.play import choose, deal, discards_for, draw, lose, start, turn_card
from standpat.flat.words import ALL_CARDS, cards_of, word_of
from standpat.poker import events as ev
from standpat.poker.setup import Setup, usual_setup
from standpat.poker.steps import Bet, Deal, Draw, Effect, Opener, Step, Turn
from standpat.poker.view import PokerView

RANKINGS = {"badugi": flat.BADUGI, "razz": flat.RAZZ, "gbu": flat.HIGH}
_OPENERS = {
    Opener.AFTER_BLINDS: flat.AFTER_BLINDS,
    Opener.LEFT_OF_BUTTON: flat.LEFT_OF_BUTTON,
    Opener.HIGHEST_CARD: flat.HIGHEST_CARD,
    Opener.LOWEST_BOARD: flat.LOWEST_BOARD,
}
EFFECTS = {Effect.WILD: flat.WILD, Effect.DISCARD: flat.DISCARD, Effect.FOLD: flat.FORCE_OUT}
_NO_CAP = 1 << 56


def _numbered(step: Step) -> tuple[int, int, int]:
    match step:
        case Deal(_, down, up):
            return flat.DEAL, down, up
        case Bet(opener, big):
            return flat.BET, _OPENERS[opener], int(big)
        case Draw():
            return flat.DRAW, 0, 0
        case Turn(_, effect):
            return flat.TURN, EFFECTS[effect], 0
    return flat.SHOWDOWN, 0, 0


def unstarted(setup: Setup) -> FlatHand:
    stakes = setup.stakes
    hand = FlatHand(
        ranking=RANKINGS[setup.variant.key],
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


def is_regular(setup: Setup) -> bool:
    """Whether a flat hand can follow it: fixed limit, with no straddle or dead blind."""
    if setup.stakes.limit != "fixed" or setup.variant.key not in RANKINGS:
        return False
    usual = usual_setup(setup.variant, setup.stakes, setup.stacks)
    return sorted(setup.posts) == sorted(usual.posts)


def choice_of(move: Move | ev.Acted) -> int:
    if isinstance(move, Move) and move.action in ("discard", "stand pat"):
        return len(move.cards)
    return (
        flat.FOLD if move.action == "fold" else flat.RAISE if move.action in RAISES else flat.CALL
    )


def follow(hand: FlatHand, event: ev.Event) -> bool:
    """Apply an event, and say whether it was one that the hand could be waiting for."""
    match event:
        case ev.Acted(seat, _, paid, _):
            if (hand.need, hand.turn) != (flat.BET, seat):
                return False
            before = hand.stacks[seat]
            choose(hand, choice_of(event))
            # An uncalled bet comes straight back when it ends the round.
            return before - hand.stacks[seat] == paid or hand.need != flat.BET
        case ev.Drew(seat, cards):
            if (hand.need, hand.turn) != (flat.DRAW, seat):
                return False
            draw(hand, len(cards), word_of(cards))
        case ev.Dealt(seat, down, up):
            if (hand.need, hand.turn) != (flat.DEAL, seat):
                return False
            deal(hand, word_of(down), word_of(up))
        case ev.Turned(card, _):
            turn_card(hand, word_of([card]))
        case ev.Lost(seat, cards):
            lose(hand, seat, word_of(cards))
    return True


def hand_of(view: PokerView) -> FlatHand | None:
    """The hand as the seat to act knows it. None if it has left the usual fixed-limit rules."""
    if not is_regular(view.setup):
        return None
    hand = unstarted(view.setup)
    start(hand)
    if not all(follow(hand, event) for event in view.events):
        return None
    known = len(cards_of(hand.cards[hand.turn])) == len(view.cards)
    return hand if known and hand.need <= flat.DRAW and hand.turn == view.seat else None


def move_of(view: PokerView, choice: int) -> Move | None:
    """The legal move that a choice stands for, if there is one."""
    if STAND_PAT not in view.legal_moves:
        return next((move for move in view.legal_moves if choice_of(move) == choice), None)
    discards = discards_for(word_of(view.cards), choice) if choice else 0
    return next(move for move in view.legal_moves if word_of(move.cards) == discards)
