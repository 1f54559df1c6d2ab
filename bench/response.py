"""The audit's prediction for ``blueprint`` on sixth street, and what its response wins in chips.

The chips come from real hands against ``make_bot("blueprint")``. Each spot is dealt many times,
with down cards as likely as that bot's own chances make them, and each deal is answered from both
seats. So neither the audit's ranges nor its values have any part in the count.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import fmean, variance

from bench import Figures
from bench.redealing import dealt_again, deck_with, replayed, unseen_cards
from standpat import Card, Hand, PokerView
from standpat.bots.strong import Blueprint
from standpat.exploit.best_response import gain_from
from standpat.exploit.spots import (
    Sampling,
    Spot,
    chances_of,
    play_to_spot,
    position_of,
    true_ranges,
)
from standpat.kernels.arrays import Floats, Ints
from standpat.matches.entrants import maker
from standpat.poker.hand import PokerHand
from standpat.solver.position import Position
from standpat.solver.public import Step, steps_of
from standpat.solver.real_cards import holding_of

Downs = dict[int, tuple[Card, ...]]


class Responder:
    def __init__(self, hand: PokerHand, bot: str) -> None:
        self._plays: dict[tuple[Step, ...], tuple[Position, Ints]] = {}
        position, chances = position_of(hand), chances_of(bot)
        spot = Spot(position, true_ranges(position, chances))
        self.predicted = gain_from(spot, chances, self._reply)

    def _reply(self, position: Position, worths: Floats) -> Floats:
        self._plays[position.public.steps] = position, worths.argmax(1)
        best: Floats = worths.max(1)
        return best

    def play(self, hand: Hand[PokerView], view: PokerView) -> None:
        position, plays = self._plays[tuple(steps_of(view.setup, view.events, view.seat) or ())]
        hand.play(view.legal_moves[plays[holding_of(position, view)]])


def _likelihood(hand: PokerHand, bot: Blueprint, seat: int, down: tuple[Card, ...]) -> float:
    again, likelihood = dealt_again(hand, deck_with(hand, {seat: down})), 1.0
    for actor, move in hand.moves:
        if actor == seat:
            likelihood *= dict(bot.chances(again.view(seat)) or ()).get(move, 0)
        again.play(move)
    return likelihood


def _deals(hand: PokerHand, bot: Blueprint, chance: Random) -> Iterator[Downs]:
    pairs, weights = list(combinations(unseen_cards(hand), 2)), {}
    ranks = [first.rank + second.rank for first, second in pairs]
    for seat in hand.view(None).live:
        one_of_each = dict(zip(ranks, pairs, strict=True))
        found = {name: _likelihood(hand, bot, seat, down) for name, down in one_of_each.items()}
        weights[seat] = [found[name] for name in ranks]
    while True:
        downs: Downs = {seat: chance.choices(pairs, each)[0] for seat, each in weights.items()}
        if len(set().union(*downs.values())) == 4:
            yield downs


def predicted_and_won(bot: str, spots: int, deals: int) -> tuple[float, float, float]:
    """In mbb a spot, and the 95% interval of the chips won in those same spots."""
    chance, predicted, won = Random(1), [], []
    played = maker(bot)(1)
    assert isinstance(played, Blueprint)
    for number in range(spots):
        hand, _ = play_to_spot(Sampling("razz", bot, 3, 2, 0), number)
        responder, mbb, gains = Responder(hand, bot), 1000 / hand.view(None).stakes.small_bet, []
        for _, downs in zip(range(deals), _deals(hand, played, chance), strict=False):
            deck, seed, chips = deck_with(hand, downs), chance.getrandbits(32), 0
            for seat in downs:
                again = replayed(hand, deck, seed)
                while (turn := again.turn) is not None:
                    if turn == seat:
                        responder.play(again, again.view(turn))
                    else:
                        again.play(played.act(again.view(turn)))
                chips += again.payoffs[seat]
            gains.append(mbb * chips / 2)
        predicted.append(mbb * responder.predicted)
        won.append(gains)
    error = (fmean(map(variance, won)) / deals / spots) ** 0.5
    return fmean(predicted), fmean(map(fmean, won)), 1.96 * error


def run() -> Figures:
    predicted, won, ci95 = predicted_and_won("blueprint", spots=30, deals=200)
    return {"predicted_mbb": round(predicted), "won_mbb": round(won), "won_ci95": round(ci95)}
