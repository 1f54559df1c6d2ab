"""Local best response: value each choice by rollouts against the opponents' ranges.

Lisý and Bowling, "Equilibrium Approximation Quality of Current No-Limit Poker Bots" (2017).
"""

from math import sqrt

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.limit_engine.hand import BET, CHOICES, DEAL, DRAW, FOLD, OVER, TURN
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.limit_engine.play import choose, start
from standpat.kernels.neural.dealer import deal_next, play_on, seed_streams
from standpat.kernels.neural.network import evaluate, sample_choice
from standpat.kernels.neural.ranges import CHOICE, DOWN, NEED, SEAT, UP, find_ranges, sample_hands

_NOW, _KNOWN, _SAMPLED, _TRIED = range(4)
Buffers = tuple[Array, Array, Array, Array, Array, Array, Array]


@called
def _try_choices(
    hero: Array, opponent: Array, table: Array, history: Array, seed: int, buffers: Buffers
) -> None:
    """Leave in ``gains`` each choice's gain on the hero's mix: the mean, and its error."""
    hands, decisions, streams, ranges, likelihoods, gains, _ = buffers
    own, decision, mix, tried = hands[_NOW].turn, decisions[0], decisions[1], hands[_TRIED]
    seed_streams(streams, seed, -1)
    hands[_KNOWN] = table[0]
    following = (ranges, likelihoods, decisions, streams)
    find_ranges(opponent, history, hands[_NOW], hands[_KNOWN], following)
    gains[:] = 0
    played = 0
    for number in range(2 * ranges.shape[1]):
        hands[_SAMPLED] = hands[_KNOWN]
        if not sample_hands(hands[_SAMPLED], ranges, streams):
            continue
        played, usual = played + 1, 0.0
        for choice in range(CHOICES):
            gains[2, choice] = 0
            if mix.choices >> choice & 1 and (choice != FOLD or hands[_NOW].need != BET):
                hands[_TRIED] = hands[_SAMPLED]
                seed_streams(streams, seed, number)  # Every choice meets the same cards.
                play_on(tried, streams, choice)
                while tried.need != OVER:
                    evaluate(hero if tried.turn == own else opponent, tried, decision, RAREST)
                    play_on(tried, streams, sample_choice(decision, streams))
                gains[2, choice] = (
                    tried.stacks[own] + tried.won[own] - mix.stack
                ) / tried.small_bet
            usual += mix.chances[choice] * gains[2, choice]
        for choice in range(CHOICES):
            gains[0, choice] += gains[2, choice] - usual
            gains[1, choice] += (gains[2, choice] - usual) ** 2
    for choice in range(CHOICES if played else 0):
        gains[0, choice] /= played
        gains[1, choice] = sqrt(max(gains[1, choice] / played - gains[0, choice] ** 2, 0) / played)


@inlined
def _clearly_better(gains: Array, choices: int) -> int:
    best, most = -1, 1e-9
    for choice in range(CHOICES):
        if choices >> choice & 1 and gains[0, choice] - gains[1, choice] > most:
            best, most = choice, gains[0, choice] - gains[1, choice]
    return best


@kernel
def search_gains(
    hero: Array,
    opponent: Array,
    table: Array,
    seed: int,
    first_hand: int,
    gained: Array,
    buffers: Buffers,
    history: Array,
) -> None:
    """What searching adds to the hero's result in each hand, in small bets.

    Each change that it makes is valued on new particles and cards, so noise never counts as gain.
    Those values add up to the difference between the two players' winnings.
    """
    hands, decisions, _, _, _, gains, streams = buffers
    hand, mix = hands[_NOW], decisions[1]
    start(table[0])
    for number in range(first_hand, first_hand + len(gained)):
        seed_streams(streams, seed, number)
        hands[_NOW] = table[0]
        own, lines = number % hand.seats, 0
        while hand.need != OVER and hand.live >> own & 1:
            seat, line = hand.turn, history[lines]
            held, exposed, line[NEED], line[SEAT] = hand.cards[seat], hand.exposed, hand.need, seat
            line[CHOICE] = hand.step_firsts[hand.step] * (hand.step_kinds[hand.step] == TURN)
            if hand.need > DRAW:
                board = hand.board
                deal_next(hand, streams)
                line[UP] = hand.exposed ^ exposed if line[NEED] == DEAL else hand.board ^ board
            else:
                evaluate(hero if seat == own else opponent, hand, mix, RAREST)
                line[CHOICE], line[UP] = sample_choice(mix, streams), 0
                if seat == own:
                    key = (seed * 1_000_003 + number) * 1024 + 2 * lines
                    _try_choices(hero, opponent, table, history[:lines], key, buffers)
                    better = _clearly_better(gains, mix.choices)
                    if better >= 0:
                        _try_choices(hero, opponent, table, history[:lines], key + 1, buffers)
                        gained[number - first_hand] += gains[0, better]
                        line[CHOICE] = better
                choose(hand, line[CHOICE])
            line[DOWN] = (hand.cards[seat] ^ held) & ~line[UP]
            lines += 1
