"""Plays that a trained strategy sometimes makes and a player never would, and what to do instead.

Training seldom reaches some lines, and there a network's choice is close to random. These rules
use only what is public beside a seat's own cards, so one hand and a whole range are played alike.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from standpat.core.moves import Move
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.limit_engine.betting import betting_choices, call_cost
from standpat.kernels.limit_engine.bitsets import (
    RANKS,
    bits_of,
    count,
    lowest_few,
    ranks_of,
)
from standpat.kernels.limit_engine.converting import choice_of, hand_of, move_of
from standpat.kernels.limit_engine.hand import (
    ACE_TO_FIVE,
    BADUGI,
    CALL,
    CHOICES,
    DRAW,
    FOLD,
    RAISE,
    HandRecord,
)
from standpat.kernels.limit_engine.strengths import (
    ace_to_five_strength,
    high_strength,
    kind_of,
)
from standpat.poker.view import PokerView
from standpat.solver.public import live_seats
from standpat.solver.showdown import counting, hidden_cards, is_last_round, strength_with

_EIGHT_OR_LOWER, _TEN_OR_LOWER = 0xFF, 0x3FF
_BEST_BADUGI = 4 << 13 | RANKS - 0b1111
_RANDOM_HANDS = 200


def undominated(hand: HandRecord, cards: Ints, chances: Floats) -> Floats:
    """``chances`` has a row for each of ``cards``, the down cards of the seat to act."""
    possible, mended = chances.any(1), chances.copy()
    held = (cards[possible] | hand.up[hand.turn]).tolist()
    mended[possible] = (_drawing if hand.need == DRAW else _betting)(hand, held, chances[possible])
    return mended


def undominated_moves(
    view: PokerView, chances: Sequence[tuple[Move, float]]
) -> list[tuple[Move, float]]:
    """The same for one seat's real cards."""
    if (hand := hand_of(view)) is None:
        return list(chances)
    moves, row = {choice_of(move): move for move, _ in chances}, np.zeros((1, CHOICES))
    for move, chance in chances:
        row[0, choice_of(move)] += chance
    shares = undominated(hand, np.array([bits_of(view.cards)]), row)[0].tolist()
    made = [(moves.get(n) or move_of(view, n), share) for n, share in enumerate(shares) if share]
    legal = [(move, share) for move, share in made if move]
    return legal if len(legal) == len(made) else list(chances)


def _betting(hand: HandRecord, held: list[int], chances: Floats) -> Floats:
    for is_barred, choice, instead in _barred_bets(hand, held, chances):
        rows = np.flatnonzero(is_barred)
        chances[rows, np.broadcast_to(instead, len(held))[rows]] += chances[rows, choice]
        chances[rows, choice] = 0
    return chances


def _barred_bets(
    hand: HandRecord, held: list[int], chances: Floats
) -> Iterator[tuple[Sequence[bool] | Array, int, int | Ints]]:
    """Which holdings must not make a choice, the choice, and the one to make. In order."""
    may_raise, cost = betting_choices(hand) >> RAISE & 1, call_cost(hand)
    is_crowded = hand.street and count(hand.live) > 2
    if may_raise and hand.aggressor >= 0 and hand.bets_made >= (2 if is_crowded else 3):
        leaning = chances[:, FOLD] - chances[:, CALL] + 1e-9 * (cost > hand.size)
        yield [*map(_rubbish_test(hand), held)], RAISE, np.where(leaning > 0, FOLD, CALL)
    if not is_last_round(hand):
        return
    strengths = np.array([strength_with(hand, cards) for cards in held])
    others = [seat for seat in live_seats(hand) if seat != hand.turn]
    best = max(_best_possible(hand, seat) for seat in others)
    if cost:  # Few bettors hold rubbish twice as often as random cards would.
        price = cost / (hand.pot + cost)
        yield strengths < _random_strength(hand, hand.aggressor, price / 2), CALL, FOLD
    yield strengths >= best, FOLD, CALL
    # With others still to act, a call may bring in more than a raise, and a check may trap.
    if may_raise and count(hand.queue) == 1:
        yield strengths >= best, CALL, RAISE


def _rubbish_test(hand: HandRecord) -> Callable[[int], bool]:
    """For a hand that is neither made nor a draw, beside what the last raiser shows."""
    shown = hand.up[hand.aggressor]
    if hand.ranking == BADUGI:
        needed = 2 if hand.street == 0 else 3
        return lambda cards: (
            count(ranks := ranks_of(counting(cards))) < 4
            and count(ranks & _EIGHT_OR_LOWER) < needed
        )
    if hand.ranking == ACE_TO_FIVE:
        lows = count(ranks_of(shown) & _TEN_OR_LOWER)
        return lambda cards: count(ranks_of(cards) & _TEN_OR_LOWER) <= lows
    kind = kind_of(strength_with(hand, shown))
    return lambda cards: kind_of(strength_with(hand, cards)) <= kind


def _best_possible(hand: HandRecord, seat: int) -> int:
    """No hand that the seat can hold is stronger."""
    if hand.ranking == BADUGI:
        return _BEST_BADUGI
    shown, unseen = hand.up[seat] | hand.board, hand.deck & ~hand.exposed
    if hand.ranking == ACE_TO_FIVE:
        wanted = lowest_few(RANKS & ~ranks_of(shown), hidden_cards(hand, seat))
        live = lowest_few(ranks_of(unseen) & ~ranks_of(shown), count(wanted))
        return ace_to_five_strength(shown | (live if count(live) == count(wanted) else wanted))
    wilds = lowest_few(unseen, hidden_cards(hand, seat))
    return high_strength(shown | wilds, hand.wild | wilds)


def _random_strength(hand: HandRecord, seat: int, share: float) -> int:
    """With random down cards, the seat would be weaker than this ``share`` of the time."""
    unseen = [1 << place for place in range(64) if (hand.deck & ~hand.exposed) >> place & 1]
    chance, hidden = Random(0), hidden_cards(hand, seat)
    deals = (sum(chance.sample(unseen, hidden)) for _ in range(_RANDOM_HANDS))
    strengths = sorted(strength_with(hand, hand.up[seat] | down) for down in deals)
    return strengths[int(share * _RANDOM_HANDS)]


def _drawing(hand: HandRecord, held: list[int], chances: Floats) -> Floats:
    draws_left = hand.step_kinds[hand.step :].count(DRAW)
    others = (seat for seat in live_seats(hand) if seat != hand.turn)
    all_drew = count(hand.queue) == 1 and all(hand.draws[seat] % 6 for seat in others)
    instead = np.array([_draws_instead(cards, draws_left, all_drew) for cards in held])
    moved = np.zeros_like(chances)
    np.add.at(moved, (np.arange(len(held))[:, None], instead), chances)
    return moved


@lru_cache(8192)
def _draws_instead(cards: int, draws_left: int, all_drew: bool) -> tuple[int, ...]:
    """For each number of cards, the number to draw."""
    ranks = ranks_of(counting(cards))
    if count(ranks) == 4 and (ranks <= _EIGHT_OR_LOWER or (draws_left == 1 and all_drew)):
        return (0,) * CHOICES
    lows = count(ranks & _TEN_OR_LOWER)

    def keeps_pictures(number: int) -> bool:
        return min(4 - number, count(ranks)) - lows >= 2

    return tuple(
        4 - lows if number and draws_left > 1 and keeps_pictures(number) else number
        for number in range(CHOICES)
    )
