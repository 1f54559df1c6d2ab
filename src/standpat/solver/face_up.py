"""Checking the face-up cards that a student deals."""

from collections.abc import Iterable, Mapping

from standpat.core.cards import Card, parse_cards, parse_ranks, rank_name
from standpat.core.errors import IllegalMoveError, InputError
from standpat.core.hand import require_seat
from standpat.games.arguments import described
from standpat.kernels.limit_engine.bitsets import ONE_RANK, bits_of, cards_of, ranks_of
from standpat.kernels.limit_engine.hand import DEAL, DISCARD, OVER, TURN, HandRecord
from standpat.solver.public import Public, Step, is_decision, live_seats, stages

Cards = str | Iterable[str]


def steps_dealing(public: Public, cards: Cards, lost: Mapping[int, Cards]) -> list[Step]:
    """Up-cards go to the seats in order. Where suits do not matter, bare ranks will do."""
    hand, steps = public.hand, list[Step]()
    if hand.need == OVER or is_decision(hand):
        raise IllegalMoveError("The hand is over." if hand.need == OVER else "No card is due.")
    if not isinstance(lost, Mapping):
        raise InputError(f"Give the lost cards as a dict by seat, not {described(lost)}.")
    is_bare = isinstance(cards, str) and not public.setup.variant.suits_matter and hand.street
    ranks = parse_ranks(str(cards)) if is_bare else None
    if not (dealt := ranks or parse_cards(cards)):
        raise InputError("Name the cards to deal.")
    for card in dealt:
        if hand.need not in (DEAL, TURN):
            raise InputError(f"Only {len(steps)} of those {len(dealt)} cards can be dealt now.")
        bit = _any_suit(hand, card) if ranks else _unseen(hand, card)
        if hand.need == DEAL:
            steps.append(Step(DEAL, hand.turn, card=bit))
        elif hand.step_kinds[hand.step] == TURN and hand.step_firsts[hand.step] == DISCARD:
            steps.append(Step(TURN, card=bit, lost=_losses(hand, bit, lost)))
            lost = {}
        else:
            steps.append(Step(TURN, card=bit))
        *_, hand = stages(hand, steps[-1])
    if lost:
        raise InputError("That card takes nothing from anyone's hand.")
    return steps


def _unseen(hand: HandRecord, card: Card) -> int:
    if (bit := bits_of([card])) & hand.exposed:
        raise InputError(f"{card} has been seen already.")
    return bit


def _any_suit(hand: HandRecord, card: Card) -> int:
    if not (left := ranks_of(bits_of([card])) * ONE_RANK & ~hand.exposed):
        raise InputError(f"All four {rank_name(card.rank, plural=True)} have been seen already.")
    return left & -left


def _losses(hand: HandRecord, card: int, lost: Mapping[int, Cards]) -> tuple[tuple[int, int], ...]:
    rank, seen, losses = ranks_of(card) * ONE_RANK, hand.exposed | card, []
    for number, cards in lost.items():
        if (seat := require_seat(number, hand.seats)) not in live_seats(hand):
            raise InputError(f"Seat {seat} is out of the hand, and so loses no cards.")
        for each in (downs := [c for c in parse_cards(cards) if not bits_of([c]) & hand.up[seat]]):
            if not bits_of([each]) & rank & ~seen:
                raise InputError(f"{cards_of(card)[0]} cannot take {each} from seat {seat}.")
            seen |= bits_of([each])
        if len(downs) > hand.step_firsts[0]:
            raise InputError(f"Seat {seat} has only {hand.step_firsts[0]} down cards to lose.")
        losses.append((seat, bits_of(downs)))
    return tuple(sorted(loss for loss in losses if loss[1]))
