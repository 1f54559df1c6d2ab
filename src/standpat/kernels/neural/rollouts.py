"""What each of a seat's moves is worth, by rollouts against the opponents' ranges."""

from dataclasses import dataclass

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.limit_engine.hand import BET, CALL, DRAW, OVER, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS, RAREST
from standpat.kernels.limit_engine.play import choose, draw
from standpat.kernels.limit_engine.pots import strength_of
from standpat.kernels.neural.dealer import deal_on, seed_streams
from standpat.kernels.neural.network import Decision, sample_choice
from standpat.kernels.neural.policy import Policy, advance_policy, ask_policy
from standpat.kernels.neural.ranges import ActionNoise, find_ranges, sample_hands, thrown_by

START, NOW, KNOWN, SAMPLED, TRIED, HANDS = range(6)
# What is added up for each move: chips won from here, the share of the showdown, and the times
# that everyone folded on this street.
CHIPS, SHARE, AT_ONCE, SUMS = range(4)
_TRIES = 12


@dataclass(slots=True)
class Trial:
    """A move to try. With ``against``, nobody bets again, and those seats' hands are compared."""

    choice: int = 0
    discards: int = 0
    against: int = 0


@called
def _make(policy: Policy, hand: HandRecord, streams: Array, choice: int, discards: int) -> None:
    advance_policy(policy, hand, choice)
    if hand.need == DRAW:
        draw(hand, choice, discards)
    else:
        choose(hand, choice)
    deal_on(hand, streams)


@called
def _play_out(
    policy: Policy, hand: HandRecord, trial: Trial, decision: Decision, streams: Array
) -> None:
    _make(policy, hand, streams, trial.choice, trial.discards)
    while hand.need != OVER:
        choice = CALL
        if hand.need != BET or not trial.against:
            ask_policy(policy, hand, decision, RAREST)
            choice = sample_choice(decision, streams)
        discards = thrown_by(hand.cards[hand.turn], choice) if hand.need == DRAW else 0
        _make(policy, hand, streams, choice, discards)


@inlined
def _share(hand: HandRecord, own: int, against: int) -> float:
    if not hand.live >> own & 1:
        return 0.0
    mine, equals = strength_of(hand, own), 1
    for seat in range(hand.seats):
        if (against & hand.live) >> seat & 1:
            theirs = strength_of(hand, seat)
            if theirs > mine:
                return 0.0
            equals += theirs == mine
    return 1 / equals


@kernel
def value_moves(
    policy: Policy,
    noise: ActionNoise,
    history: Array,
    hands: Array,
    trials: Array,
    sums: Array,
    buffers: tuple[Array, Array, Array, Array],
) -> None:
    """Fill ``sums`` by block, trial and kind of sum, playing once for each particle.

    Each block keeps to its own stretch of the ranges. Particles that descend from one deal lie
    together, so the spread between blocks includes the error of the ranges themselves.
    """
    ranges, _, decisions, streams = buffers
    now, tried = hands[NOW], hands[TRIED]
    own, size = now.turn, ranges.shape[1] // len(sums)
    seed_streams(streams, 0, -1)
    hands[KNOWN] = hands[START]
    hands[KNOWN].cap = min(now.cap, MOST_BETS)
    find_ranges(policy, noise, history, now, hands[KNOWN], buffers)
    sums[:] = 0
    for number in range(size * len(sums)):
        block = number // size
        seed_streams(streams, 1, number)
        stretch = ranges[:, block * size : (block + 1) * size]
        for attempt in range(_TRIES + 1):
            hands[SAMPLED] = hands[KNOWN]
            if sample_hands(hands[SAMPLED], stretch, streams, attempt == _TRIES):
                break
        for place in range(len(trials)):
            hands[TRIED] = hands[SAMPLED]
            seed_streams(streams, 2, number)  # Every move meets the same cards.
            _play_out(policy, tried, trials[place], decisions[0], streams)
            total = sums[block, place]
            total[CHIPS] += tried.stacks[own] + tried.won[own] - now.stacks[own]
            total[AT_ONCE] += tried.live == 1 << own and tried.step == now.step
            if trials[place].against:
                total[SHARE] += _share(tried, own, trials[place].against)
