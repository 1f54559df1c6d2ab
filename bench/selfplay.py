"""Compiled six-handed random hands a second on one thread, beside PokerKit.

Both sides choose evenly among the legal bets. PokerKit discards a random subset, and the compiled
engine draws a random number of cards. PokerKit has no The Good, the Bad and the Ugly, so that game
is set beside its Razz. They take turns in short bursts, and the median counts.
"""

import random
import statistics
import time
import warnings

import numpy as np
import pokerkit

from bench import Figures
from bench.engine import burst, peers, pokerkit_hand
from standpat.kernels.limit_engine.hand import SEATS
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.duels import random_hands
from standpat.solver.neural.networks import tables_for

_ROUNDS, _HANDS = 5, 500_000


def _compare(game: str, peer: pokerkit.Poker) -> Figures:
    chance, table, won = random.Random(1), tables_for(game, [6]), np.zeros(SEATS, np.int64)
    hands, _, streams = playing_buffers()
    streams[:] = [chance.getrandbits(64) for _ in streams]
    random_hands(table, 1, won, hands, streams)
    ours, theirs = [], []
    for _ in range(_ROUNDS):
        start = time.process_time()
        decisions = random_hands(table, _HANDS, won, hands, streams)
        ours.append(_HANDS / (time.process_time() - start))
        theirs.append(burst(lambda: pokerkit_hand(peer, chance))[0])
    return {
        f"{game}_compiled_hands_a_second": round(statistics.median(ours)),
        f"{game}_compiled_decisions_a_hand": round(decisions / _HANDS, 1),
        f"{game}_pokerkit_hands_a_second": round(statistics.median(theirs)),
        f"{game}_ratio": round(statistics.median(np.divide(ours, theirs).tolist())),
    }


def run() -> Figures:
    warnings.simplefilter("ignore")
    badugi, razz = peers()
    return _compare("badugi", badugi) | _compare("razz", razz) | _compare("gbu", razz)
