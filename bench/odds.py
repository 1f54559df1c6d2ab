"""The odds calculator beside poker-equity, phevaluator and PokerKit.

Each figure is the best of several runs. One-thread figures are CPU time, and the rest wall time.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module
from itertools import starmap
from typing import Any

import numpy as np
from numba import njit
from pokerkit import BadugiHand, RegularLowHand

from bench import Figures
from standpat import equity, house_edge, rank_many
from standpat.core.cards import DECK
from standpat.kernels.arrays import Cards
from standpat.odds import baibuu, edge

_HANDS = 1_000_000
_OUR_SAMPLES, _THEIR_SAMPLES = 20_000_000, 500_000
_RAZZ = ["As2d3h", "6c7d8h"]
_BADUGI = ["As2d3h", "4s5d6c"]
# Its name for each, and the hands. It plays one draw, to the cards kept.
_SISTERS = {
    "27td": ("deuce_seven", ["7s5d3h2c", "8s6d4c3d"], 1),
    "stud": ("stud", ["AsAd3h", "6c7c8c"], None),
    "stud8": ("stud_hi_lo", ["As2d3h", "6c7c8c"], None),
}
_PEER_RANKINGS = {"badugi": "badugi", "razz": "low_a5"}  # Its batch call takes only text.


def run() -> Figures:
    decks = np.tile(np.arange(52, dtype=np.uint8), (_HANDS, 1))
    sevens = np.random.default_rng(1).permuted(decks, axis=1)[:, :7].copy()
    return {
        **_sampling("razz", _RAZZ),
        **_sampling("badugi", _BADUGI, draws=1),
        **_sisters(),
        **_without_a_peer(),
        **_evaluation("badugi", sevens[:, :4].copy(), BadugiHand),
        **_evaluation("razz", sevens, RegularLowHand),
        **_wild_cards(sevens),
        **_exact_razz(),
        **_house_edge(),
        **_second_thread(),
        **_whole_process(),
    }


def _best(
    *calls: Callable[[], object], runs: int = 7, clock: Callable[[], float] = time.process_time
) -> list[float]:
    """The calls take turns, so that a busy moment does not fall on one of them alone."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(runs):
        for call, taken in zip(calls, times, strict=True):
            start = clock()
            call()
            taken.append(clock() - start)
    return [min(taken) for taken in times]


def _peer(game: str, hands: list[str], samples: int) -> Any:
    peer = import_module("poker_equity")
    return peer.chunk_from_text(game, hands, samples=samples, threads=1)["players"][0]


def _sisters() -> Figures:
    figures: Figures = {}
    for game, (peers_name, hands, draws) in _SISTERS.items():
        figures |= _sampling(game, hands, draws, peers_name)
    return figures


def _sampling(
    game: str, hands: list[str], draws: int | None = None, peers_name: str | None = None
) -> Figures:
    ours = partial(equity, game, hands, draws=draws, samples=_OUR_SAMPLES, seed=1, threads=1)
    theirs = partial(_peer, peers_name or game, hands, _THEIR_SAMPLES)
    player, peer = ours().players[0], theirs()
    gaps = player.equity - peer["equity"], player.scoop - peer["scoop"]
    if max(map(abs, gaps)) > 5 * 0.5 / _THEIR_SAMPLES**0.5:
        raise RuntimeError(f"poker-equity disagrees about {game}.")
    our_time, their_time = _best(ours, theirs)
    rate, peer_rate = _OUR_SAMPLES / our_time, _THEIR_SAMPLES / their_time
    return {
        f"{game}_samples_per_s": round(rate),
        f"{game}_poker_equity_samples_per_s": round(peer_rate),
        f"{game}_times_poker_equity": round(rate / peer_rate, 1),
    }


def _without_a_peer() -> Figures:
    spots = {
        "badugi_three_draws": ("badugi", _BADUGI),
        "badugi_ranges": ("badugi", ["3to7", "patT"]),
        "gbu": ("gbu", ["AsAdKh", "??7c"]),
        "27td_three_draws": ("27td", _SISTERS["27td"][1]),
        "razzdugi": ("razzdugi", _RAZZ),
        "gbu_stud": ("gbu-stud", ["AsAdKh", "??7c"]),
    }
    calls = [partial(equity, *spot, samples=4_000_000, threads=1) for spot in spots.values()]
    times = zip(spots, _best(*calls, runs=3), strict=True)
    return {f"{name}_samples_per_s": round(4_000_000 / taken) for name, taken in times}


def _sum_rows(hands: Cards) -> int:
    total = 0
    for row in range(hands.shape[0]):
        for column in range(hands.shape[1]):
            total += hands[row, column]
    return total


def _sum_flat(cards: Cards) -> int:
    total = 0
    for place in range(len(cards)):
        total += cards[place]
    return total


def _evaluation(game: str, hands: Cards, pokerkit_hand: Any) -> Figures:
    """The flat sum is the harder test: the compiler turns it into a few wide instructions."""
    compiled: Any = njit
    ours, by_rows, flat = _best(
        partial(rank_many, game, hands),
        partial(compiled(_sum_rows), hands),
        partial(compiled(_sum_flat), hands.reshape(-1)),
        runs=40,
    )
    texts = ["".join(DECK[code] for code in hand) for hand in hands[:50_000]]
    pokerkit, peer = _best(
        lambda: [pokerkit_hand.from_game(text) for text in texts[:300]],
        partial(import_module("poker_equity").score_batch, _PEER_RANKINGS[game], texts),
        runs=3,
    )
    return {
        f"{game}_hands_per_s": round(len(hands) / ours),
        f"{game}_time_over_sum_by_rows": round(ours / by_rows, 2),
        f"{game}_time_over_flat_sum": round(ours / flat, 2),
        f"{game}_pokerkit_hands_per_s": round(300 / pokerkit),
        f"{game}_poker_equity_hands_per_s": round(len(texts) / peer),
    }


def _wild_cards(hands: Cards) -> Figures:
    """phevaluator's C function, called with no Python loop or wrapper in between."""
    evaluate, rows = import_module("phevaluator._pheval").evaluate_7cards, hands[:100_000].tolist()
    ours, theirs = _best(
        partial(rank_many, "gbu", hands, wild="7"),
        lambda: deque(starmap(evaluate, rows), maxlen=0),
        runs=20,
    )
    rate, peer_rate = len(hands) / ours, len(rows) / theirs
    return {
        "wild_hands_per_s": round(rate),
        "phevaluator_hands_per_s": round(peer_rate),
        "wild_times_phevaluator": round(rate / peer_rate, 1),
    }


def _exact_razz() -> Figures:
    ours, theirs = _best(
        partial(equity, "razz", _RAZZ, exact=True, threads=1),
        partial(_peer, "razz", _RAZZ, 100_000),
    )
    return {
        "exact_razz_ms": round(ours * 1000, 1),
        "poker_equity_100k_samples_ms": round(theirs * 1000, 1),
    }


def _house_edge() -> Figures:
    def afresh() -> None:
        baibuu.rank_hands.cache_clear()
        edge.results_by_hand.cache_clear()
        house_edge()

    return {"house_edge_s": round(_best(afresh, runs=3)[0], 2)}


def _spin(count: int) -> int:
    state = 1
    for _ in range(count):
        state = (state * 48_271 + 1) % 2_147_483_647
    return state


def _second_thread() -> Figures:
    """Beside what the machine gives to two threads that share nothing."""
    sample = partial(equity, "razz", _RAZZ, samples=5 * _OUR_SAMPLES)
    spin = njit(nogil=True)(_spin)

    def spin_on(threads: int) -> None:
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(spin, [40_000_000] * 2))

    calls = [partial(sample, threads=n) for n in (1, 2)] + [partial(spin_on, n) for n in (1, 2)]
    one, two, spin_one, spin_two = _best(*calls, runs=5, clock=time.perf_counter)
    return {
        "two_threads_times_one": round(one / two, 2),
        "two_threads_ceiling": round(spin_one / spin_two, 2),
    }


def _whole_process() -> Figures:
    figures: Figures = {}
    for game, hands in (("razz", _RAZZ), ("badugi", _BADUGI), ("gbu", ["AsAdKh", "2c2d7c"])):
        with tempfile.TemporaryDirectory() as cache:
            command = partial(
                subprocess.run,
                [sys.executable, "-m", "standpat", "odds", game, *hands],
                env={**os.environ, "STANDPAT_CACHE": cache},
                capture_output=True,
                check=True,
            )
            for label, runs in (("first_run", 1), ("command", 3)):
                (taken,) = _best(command, runs=runs, clock=time.perf_counter)
                figures[f"{game}_{label}_s"] = round(taken, 2)
    return figures
