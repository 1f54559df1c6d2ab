"""CPU time of each kind of solve on one thread, and of a plain NumPy solver beside one of them.

Each is the median over spots from ``blueprint``'s heads-up play, with the ranges as ``strong``
reads them. A time runs from those ranges to the finished strategy, with all the setting up.
"""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial

from bench import Figures
from bench.plain_solver import PlainSolver
from standpat.exploit.rounds import name_of
from standpat.exploit.spots import Sampling, play_to_spot, position_of
from standpat.poker.hand import PokerHand
from standpat.poker.steps import Bet
from standpat.solver.model import ACCURACY
from standpat.solver.position import Position
from standpat.solver.trained import trained_games
from standpat.workers.pool import Pool

_SPOTS = 9


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _spots(game: str, street: int) -> list[PokerHand]:
    """With one to spare, for compiling."""
    sampling = Sampling(game, "blueprint", street, 2, 1)
    return [play_to_spot(sampling, number)[0] for number in range(_SPOTS + 1)]


def _solving(position: Position, accuracy: float | None) -> float:
    ranges = {seat: position.read(seat) for seat in (0, 1)}
    model, public = position.model, position.public
    return _seconds(lambda: model.solve(public, ranges, accuracy).chances())


def _solve_plainly(hand: PokerHand, position: Position) -> None:
    view, seats = hand.view(None), (position.hand.turn, 1 - position.hand.turn)
    boards = ["".join(card.rank for card in view.up_cards[seat]) for seat in seats]
    ranges = [dict(zip(position.holdings(s).names, position.read(s), strict=True)) for s in seats]
    PlainSolver(boards, "", ranges, view.pot, view.stakes.big_bet).solve(ACCURACY)


def beside_numpy() -> Figures:
    ours, plain = [], []
    for hand in _spots("razz", 3):
        position = position_of(hand)
        ours.append(_solving(position, ACCURACY))
        plain.append(_seconds(partial(_solve_plainly, hand, position)))
    ratios = [slow / quick for slow, quick in zip(plain[1:], ours[1:], strict=True)]
    return {
        "razz_sixth_to_0.2%_ms": round(1000 * statistics.median(ours[1:]), 1),
        "razz_sixth_to_0.2%_numpy_ms": round(1000 * statistics.median(plain[1:])),
        "razz_sixth_ratio": round(statistics.median(ratios), 1),
        "razz_sixth_least_ratio": round(min(ratios), 1),
    }


def at_the_table() -> Figures:
    figures: Figures = {}
    for game in trained_games():
        for street in range(1, len(game.steps_of(Bet))):
            positions = [position_of(hand) for hand in _spots(game.key, street)]
            if positions[0].model.can_solve(positions[0].hand):
                _, *times = (_solving(position, None) for position in positions)
                name = f"{game.key}_{name_of(game, street)}"
                figures[f"{name}_ms"] = round(1000 * statistics.median(times))
                figures[f"{name}_worst_ms"] = round(1000 * max(times))
    return figures


def _taken(measure: Callable[[], Figures]) -> Figures:
    return measure()


def run() -> Figures:
    with closing(Pool(1)) as pool:  # A worker keeps NumPy to one thread.
        first, second = pool.map(_taken, (beside_numpy, at_the_table))
    return first | second
