"""Running the kernel that values a poker seat's moves. The only part of the coach that compiles."""

import threading
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from standpat.coach.book import OpenBook
from standpat.coach.findings import Findings, Worth
from standpat.coach.spot import Spot
from standpat.core.moves import Move
from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.bitsets import cards_of, word_of
from standpat.kernels.limit_engine.games import choice_of, started, story_of
from standpat.kernels.limit_engine.hand import SEATS
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.neural import valuing
from standpat.kernels.neural.ranges import HELD
from standpat.kernels.neural.sharing import records
from standpat.kernels.neural.space import aligned, playing_space
from standpat.kernels.neural.valuing import Trial, value_moves
from standpat.solver.strategies import shipped_for, shipped_network
from standpat.solver.tabular import HeadsUpTable

BLOCKS = 32
_GUESSES = 8192
_CROWD, _GUESSES_IN_A_CROWD = 4, 4096
# People make moves that a strategy would not. They often limp with a hand that it would raise, and
# hardly ever stand pat by mistake, so a limper's pat hand must not be read as a snow.
_DOUBT = ((0.0, 0.015), (0.0, 0.003), (RAREST, 0.0001))
_DESCRIBED = 256

_reading = threading.Lock()  # The book's pages change as it is read.


class _Work(NamedTuple):
    story: Array
    hands: Array
    trials: Array
    sums: Array
    space: tuple[Array, Array, Array, Array]


def find_values(spot: Spot, moves: Sequence[Move], compared: Sequence[Move]) -> Findings:
    """Value the moves, and find the share of the showdown after each of ``compared``.

    A move's figures do not depend on which others are asked for.
    """
    played = [move for move in moves if move.action != "fold"]
    against = sum(1 << seat for seat in spot.against)
    trials = [_trial(move, 0) for move in played] + [_trial(move, against) for move in compared]
    work = _work_for(spot, trials)
    _run(spot, work)
    means = work.sums / (work.space[0].shape[1] // BLOCKS)
    mean, error = means.mean(0).tolist(), (means.std(0, ddof=1) / BLOCKS**0.5).tolist()
    worths = dict.fromkeys(moves, Worth(0.0, 0.0, 0.0))
    for place, move in enumerate(played):
        chips = mean[place][valuing.CHIPS], error[place][valuing.CHIPS]
        worths[move] = Worth(*chips, mean[place][valuing.AT_ONCE])
    shares = {move: mean[len(played) + n][valuing.SHARE] for n, move in enumerate(compared)}
    guesses = work.space[0][spot.rival, :, HELD]
    likely = [cards_of(word) for word in guesses[:: len(guesses) // _DESCRIBED].tolist()]
    return Findings(worths, shares, likely)


def _trial(move: Move, against: int) -> Trial:
    return Trial(choice_of(move), word_of(move.cards), against)


def _work_for(spot: Spot, trials: list[Trial]) -> _Work:
    view = spot.view
    guesses = _GUESSES if len(view.live) < _CROWD else _GUESSES_IN_A_CROWD
    hands = np.repeat(records(spot.hand), valuing.HANDS)
    hands[valuing.START] = records(started(view.setup))[0]
    _, decisions, streams = playing_space()
    space = np.zeros((SEATS, guesses, 2), np.int64), np.zeros(guesses), decisions, streams
    sums = np.zeros((BLOCKS, len(trials), valuing.SUMS))
    return _Work(np.array(story_of(view), np.int64), hands, records(*trials), sums, space)


def _run(spot: Spot, work: _Work) -> None:
    if not spot.uses_table:
        value_moves(_weights(spot.view.game, len(spot.view.hands) == 2), _DOUBT, *work)
        return
    with _reading:
        opened = _open_book()
        opened.tidy()
        value_moves(opened.book, _DOUBT, *work)
        while opened.unpack_wanted():
            value_moves(opened.book, _DOUBT, *work)


@cache
def _weights(game: str, heads_up: bool) -> Array:
    return aligned(shipped_network(game, 2 if heads_up else SEATS).weights)


@cache
def _open_book() -> OpenBook:
    table = next(shipped_for("badugi", 2))
    assert isinstance(table, HeadsUpTable)
    return OpenBook(table)
