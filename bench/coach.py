"""Whether the coach's marks mean anything, and how long it takes over them.

Each bot plays the same deals against ``strong``, and every one of its decisions is valued.
"""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, product
from math import hypot
from statistics import fmean, stdev
from typing import NamedTuple

from bench import Figures
from standpat import Decision, advise, deal
from standpat.coach.coach import judge
from standpat.coach.poker import BLUNDER, NOISE
from standpat.core.dealer import Dealer
from standpat.games.catalog import VARIANTS
from standpat.matches.duplicate import Match, play_out
from standpat.poker.hand import PokerHand
from standpat.workers.batch import cores

_BOTS = ("caller", "steady", "strong")
_DECISIONS = {2: 1000, 6: 500}
_MBB = 100  # In a chip, at 10/20.


class _Judged(NamedTuple):
    decision: Decision
    seconds: float


def _hands(game: str, seats: int, bot: str) -> Iterator[list[_Judged]]:
    match = Match(game, (bot, *["strong"] * (seats - 1)), 1, seed=7)
    for number in count():
        seating = random.Random(number).sample(range(seats), seats)
        judged = []
        for view, move in play_out(
            match, PokerHand(match.setup(), Dealer(number)), seating, number
        ):
            if view.seat == seating.index(0):
                start = time.process_time()
                judged.append(_Judged(judge(view, move), time.process_time() - start))
        yield judged


def _behind_the_mix(decision: Decision) -> float:
    """Summed over a hand, this estimates how much less the bot wins than ``strong`` would."""
    assert decision.advice
    options = decision.advice.options
    played = next(option for option in options if option.move == decision.move)
    return sum(option.probability * option.ev for option in options) - played.ev


def _looks_like_a_blunder(decision: Decision) -> bool:
    """By its value alone, even if the strategy mixes it in."""
    assert decision.advice
    best = decision.advice.best
    played = next(option for option in decision.advice.options if option.move == decision.move)
    return best.ev - played.ev >= max(10 * BLUNDER, NOISE * hypot(best.stderr, played.stderr))


def _mbb(by_hand: list[float]) -> str:
    error = 1.96 * stdev(by_hand) / len(by_hand) ** 0.5
    return f"{_MBB * fmean(by_hand):.0f} ± {_MBB * error:.0f}"


def _measure(job: tuple[str, int, str]) -> Figures:
    game, seats, bot = job
    advise(deal(game, seats, seed=0))  # Compiling and opening files are not timed.
    hands: list[list[_Judged]] = []
    for hand in _hands(game, seats, bot):
        hands.append(hand)
        if sum(map(len, hands)) >= _DECISIONS[seats]:
            break
    decisions = [each.decision for hand in hands for each in hand]
    figures: Figures = {
        "decisions": len(decisions),
        "hands": len(hands),
        "lost, mbb": _mbb([sum(each.decision.lost for each in hand) for hand in hands]),
        "behind the mix, mbb": _mbb([sum(_behind_the_mix(e.decision) for e in h) for h in hands]),
        "inaccurate %": round(100 * fmean(d.mark == "inaccurate" for d in decisions), 1),
        "blunders %": round(100 * fmean(d.mark == "blunder" for d in decisions), 1),
        "blunders by value alone %": round(100 * fmean(map(_looks_like_a_blunder, decisions)), 1),
        "mean decision, s": round(fmean(each.seconds for hand in hands for each in hand), 2),
        "worst decision, s": round(max(each.seconds for hand in hands for each in hand), 2),
        "worst hand, s": round(max(sum(each.seconds for each in hand) for hand in hands), 2),
    }
    return {f"{game} {seats} {bot}: {name}": figure for name, figure in figures.items()}


def run() -> Figures:
    with ProcessPoolExecutor(cores()) as pool:
        parts = pool.map(_measure, product(VARIANTS, _DECISIONS, _BOTS))
        return {name: figure for part in parts for name, figure in part.items()}
