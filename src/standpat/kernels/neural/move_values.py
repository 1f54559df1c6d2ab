"""What a seat's move wins, by rollouts against the opponents' ranges.

As in Pluribus (Brown and Sandholm, 2019), the seat may go on in one of several styles, so that a
hand which the strategy plays badly is not valued by that alone.
"""

from dataclasses import dataclass
from typing import NamedTuple

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.chance import below
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.limit_engine.betting import betting_choices, call_cost
from standpat.kernels.limit_engine.bitsets import count, ranks_of
from standpat.kernels.limit_engine.hand import (
    BET,
    CALL,
    CHOICES,
    DRAW,
    FOLD,
    OVER,
    RAISE,
    HandRecord,
)
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.limit_engine.play import choose, draw
from standpat.kernels.limit_engine.strengths import counting_cards
from standpat.kernels.neural.dealer import CHOOSING, any_card, deal_on, next_bits, seed_streams
from standpat.kernels.neural.network import Decision, sample_choice
from standpat.kernels.neural.policy import Policy, advance_policy, ask_policy
from standpat.kernels.neural.ranges import thrown_by

NOW, TRIED, HANDS = range(3)
# The seat's styles. All but the first draw plainly, with no snow.
USUAL, NEVER_RAISING, NEVER_FOLDING, GIVING_UP, PLAIN_DRAWS = range(5)
NOBODY = -1
_FRESH_STARTS, _TRIES = 6, 200


@dataclass(slots=True)
class Trial:
    """A seat's move. For ``NOBODY``, the hand is just played out, with every seat an opponent."""

    seat: int = 0
    cards: int = 0  # Face down.
    thrown: int = 0
    choice: int = 0
    discards: int = 0  # With none, a draw keeps the best cards.
    style: int = 0
    seed: int = 0  # Trials with one seed meet the same cards, as far as they can.


class Opponents(NamedTuple):
    seats: Ints  # Those of whom most is known come first.
    ranges: Ints  # For each of those, equally likely down cards.
    # For the seat's bet and its raise, the price under which they fold less than the strategy does.
    cheap: Floats


class Results(NamedTuple):
    chips: Floats  # Won from here, by trial and rollout.
    at_once: Floats  # By trial, the share of rollouts in which all fold in this round.
    by_seat: Floats  # The sum of the chips won in every rollout.


@called
def _deal_opponents(hand: HandRecord, opponents: Opponents, streams: Array) -> None:
    """A clash starts the deal again, which is exact. At a full table only that seat tries again."""
    unseen, place, clashes = hand.left, 0, 0
    while place < len(opponents.seats):
        likely = opponents.ranges[place]
        held = likely[below(next_bits(streams, CHOOSING), len(likely))]
        if held & ~hand.left and clashes < _TRIES:
            clashes += 1
            if clashes <= _FRESH_STARTS:
                hand.left, place = unseen, 0
            continue
        dealt = held & hand.left
        while count(dealt) < count(held):
            dealt |= any_card(streams, CHOOSING, hand.left & ~dealt)
        seat = opponents.seats[place]
        hand.cards[seat], hand.left, place = hand.up[seat] | dealt, hand.left & ~dealt, place + 1


@called
def _make(policy: Policy, hand: HandRecord, streams: Array, choice: int, discards: int) -> None:
    advance_policy(policy, hand, choice)
    if hand.need == DRAW:
        draw(hand, choice, discards or thrown_by(hand.cards[hand.turn], choice))
    else:
        choose(hand, choice)
    deal_on(hand, streams)


@inlined
def _plain_draw(hand: HandRecord) -> int:
    """Keep any badugi, and otherwise the low cards that count, or at the last draw all of them."""
    ranks = ranks_of(counting_cards(hand.cards[hand.turn]))
    is_last = hand.step_kinds[hand.step + 2] == OVER
    return 4 - count(ranks if is_last or count(ranks) == 4 else ranks & 0x1FF)


@inlined
def _in_style(hand: HandRecord, style: int, choice: int) -> int:
    if hand.need == DRAW:
        return choice if style == USUAL else _plain_draw(hand)
    if style == GIVING_UP:
        return FOLD if betting_choices(hand) >> FOLD & 1 else CALL
    if choice == RAISE:
        return CALL if style == NEVER_RAISING else RAISE
    return CALL if style == NEVER_FOLDING else choice


@inlined
def _may_give_way(hand: HandRecord) -> bool:
    """After the first round: by folding, or by breaking a badugi against a pat hand."""
    if hand.need == BET:
        return hand.street > 0 and hand.level > 0
    is_made = count(counting_cards(hand.cards[hand.turn])) == 4
    return is_made and hand.street > 1 and hand.draws[hand.aggressor] % 6 == 0


@inlined
def _doubt(hand: HandRecord, cheap: Floats, decision: Decision) -> None:
    """Cut the odds of giving way by the square of how cheap it is to go on."""
    chances, is_bet = decision.chances, hand.need == BET
    cost = call_cost(hand) if is_bet else hand.big_bet
    odds = min(cost / (hand.pot + cost) / cheap[int(is_bet and hand.bets_made > 1)], 1.0) ** 2
    staying, left = CALL if is_bet else 0, 1.0
    giving_way = chances[FOLD] if is_bet else 1 - chances[0]
    for choice in range(CHOICES):
        if choice != staying:
            scale = 1.0 if is_bet and choice == RAISE else odds / (1 - giving_way * (1 - odds))
            chances[choice] *= scale * (chances[choice] >= RAREST)
            left -= chances[choice]
    chances[staying] = left


@called
def _play_out(
    policy: Policy,
    hand: HandRecord,
    trial: Trial,
    cheap: Floats,
    decision: Decision,
    streams: Array,
) -> None:
    own = trial.seat
    if own == NOBODY:
        deal_on(hand, streams)
    else:
        _make(policy, hand, streams, trial.choice, trial.discards)
    while hand.need != OVER:
        if hand.turn != own and hand.aggressor == own and _may_give_way(hand):
            ask_policy(policy, hand, decision, 0.0)
            _doubt(hand, cheap, decision)
        else:
            ask_policy(policy, hand, decision, RAREST)
        choice = sample_choice(decision, streams)
        if hand.turn == own:
            choice = _in_style(hand, trial.style, choice)
        _make(policy, hand, streams, choice, 0)


@kernel
def value_moves(
    policy: Policy,
    history: Ints,
    opponents: Opponents,
    trials: Array,
    results: Results,
    buffers: tuple[Array, Array, Array],
) -> None:
    """``history`` is the choices so far."""
    (chips, at_once, by_seat), (hands, decisions, streams) = results, buffers
    now, tried = hands[NOW], hands[TRIED]
    now.spot = now.node = 0
    for choice in history:
        advance_policy(policy, now, choice)
    by_seat[:] = at_once[:] = 0
    for place, trial in enumerate(trials):
        own = now.turn
        for number in range(chips.shape[1]):
            hands[TRIED] = hands[NOW]
            tried.cards[own], tried.thrown[own] = now.up[own] | trial.cards, trial.thrown
            tried.left &= ~(trial.cards | trial.thrown)
            seed_streams(streams, trial.seed, number)
            _deal_opponents(tried, opponents, streams)
            _play_out(policy, tried, trial, opponents.cheap, decisions[0], streams)
            for seat in range(now.seats):
                by_seat[seat] += tried.stacks[seat] + tried.won[seat] - now.stacks[seat]
            chips[place, number] = tried.stacks[own] + tried.won[own] - now.stacks[own]
            at_once[place] += (tried.live == 1 << own and tried.step == now.step) / chips.shape[1]
