"""What the general opponent wins, and how long the opponents take over a decision, in CPU time.

``python -m bench.bots --help`` gives the matches alone, at any size.
"""

import argparse
import json
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from statistics import fmean

import psutil

from bench import Figures
from standpat import PokerView, Stakes, deal
from standpat.bots.roster import make_bot
from standpat.bots.styles import STYLES
from standpat.core.moves import RAISES
from standpat.games.catalog import VARIANTS
from standpat.games.extras import has_extra
from standpat.games.reading import game_from
from standpat.games.writing import contents_of
from standpat.matches.duplicate import DuplicateDealer, Match
from standpat.matches.match import run_match
from standpat.matches.tally import Tally
from standpat.poker.hand import PokerHand
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Limit
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant
from standpat.solver.trained import trained_games

_TABLES = 3  # For each game, limit and table size.
_LIMITS: tuple[Limit, ...] = ("fixed", "pot", "no")
_TUNED = [key for key, game in VARIANTS.items() if has_extra(game, "steady")]
_UNTUNED = [key for key in VARIANTS if key not in _TUNED]
# About as much work as a game's file can ask for: a split pot, eight seats and eleven draws.
_LONGEST = {
    "format": 1,
    "key": "longest",
    "title": "Longest",
    "players": [2, 8],
    "steps": [{"down": 5}, {"bet": "small"}, *[{"draw": 1}, {"bet": "small"}] * 11],
    "showdown": [{"ranking": "deuce-to-seven"}, {"ranking": "badugi"}],
}


def run() -> Figures:
    return times() | matches()


def matches(
    *, caller: int = 540, random: int = 960, tuned: int = 2000, seed: int = 1, workers: int = 2
) -> Figures:
    """The general opponent's mbb with their 95% intervals, over up to so many hands."""
    with ProcessPoolExecutor(workers) as pool:
        duels = {
            f"renamed {key}, against the tuned steady": pool.submit(_duel, key, tuned, seed)
            for key in ("badugi", "razz")
            if tuned
        }
        easy = {
            f"{key}, against {count} {name}": pool.submit(
                _match, key, name, count, _enough(key, name, hands), seed
            )
            for name, hands in (("caller", caller), ("random", random))
            for key in _UNTUNED
            for count in (1, 5)
            if hands
        }
    scores = {label: job.result() for label, job in (easy | duels).items()}
    figures: Figures = {label: f"{mbb:+,.0f} ± {ci:,.0f}" for label, (mbb, ci) in scores.items()}
    if easy:
        figures["beats them all, clear of zero"] = all(scores[k][0] > scores[k][1] for k in easy)
    return figures


def _enough(key: str, name: str, hands: int) -> int:
    """Wide margins need fewer: ``random`` is hopeless at draws, and ``caller`` ignores boards."""
    if VARIANTS[key].steps_of(Draw):
        return -(-hands // 8) if name == "random" else hands
    return -(-hands // 2) if name == "caller" else hands


def _match(key: str, name: str, count: int, hands: int, seed: int) -> tuple[float, float]:
    _, mbb, ci95 = run_match(Match(key, ("steady", *[name] * count), hands, seed))[0]
    return mbb, ci95 or float("inf")


def _duel(key: str, hands: int, seed: int) -> tuple[float, float]:
    """One seat is told that the game is a user's copy, so it has no tuned model to play by."""
    game, stakes, tally = VARIANTS[key], Stakes(), Tally()
    copy = game_from(contents_of(game) | {"key": f"my-{key}", "title": f"My {game.title}"})
    assert not has_extra(copy, "steady")
    real, renamed = (usual_setup(variant, stakes, [1000] * 2) for variant in (game, copy))
    for number in range(hands // 2):
        won = 0
        for general in (0, 1):
            hand = PokerHand(real, DuplicateDealer(f"{seed} {number}"))
            while (seat := hand.turn) is not None:
                view = told = hand.view(seat)
                if seat == general:
                    view = PokerView(renamed, seat, told.events)
                    view.legal_moves = told.legal_moves
                hand.play(make_bot("steady", 1000 * number + len(hand.moves)).act(view))
            won += hand.payoffs[general]
        tally.add(won, 2)
    scale = 1000 / stakes.small_bet
    return tally.mean * scale, (tally.ci95 or float("inf")) * scale


def times() -> Figures:
    figures: Figures = {}
    worst = {}
    import_module("standpat.bots.general")  # Timed apart.
    for key, game in VARIANTS.items():
        times = sorted(_usual_decisions(key))
        cold = _cold(_hardest(game))
        worst[key] = max(times[-1], cold)
        figures[f"{key}: decisions"] = len(times)
        figures[f"{key}: mean ms"] = round(fmean(times), 2)
        figures[f"{key}: 99th percentile ms"] = round(times[len(times) * 99 // 100], 1)
        figures[f"{key}: worst ms"] = round(times[-1], 1)
        figures[f"{key}: first call, hardest spot, ms"] = round(cold, 1)
    worst["longest"] = _cold(_hardest(game_from(_LONGEST)))
    figures["longest game: first call, hardest spot, ms"] = round(worst["longest"], 1)
    code = "import json, bench.bots; print(json.dumps(bench.bots.blueprint()))"
    figures |= json.loads(subprocess.check_output([sys.executable, "-c", code]))
    for label, module in (("import ms", "roster"), ("general: import, with NumPy, ms", "general")):
        code = (
            "import standpat, time; start = time.process_time(); "
            f"import standpat.bots.{module}; print(1000 * (time.process_time() - start))"
        )
        figures[label] = round(float(subprocess.check_output([sys.executable, "-c", code])))
    figures["every tuned decision within 50 ms"] = max(worst.pop(key) for key in _TUNED) < 50
    figures["every general decision within 100 ms"] = max(worst.values()) < 100
    return figures


def blueprint() -> Figures:
    """In a new process. The first decisions at each size open the files, and are timed apart."""
    figures: Figures = {}
    for game in [variant.key for variant in trained_games()]:
        firsts = [deal(game, players, seed=0) for players in (2, 3)]
        opening = max(_timed("blueprint", hand.view(hand.turn), 0)[0] for hand in firsts)
        times = sorted(_decisions(game, ["blueprint"], ("fixed",) * 80))
        figures[f"blueprint {game}: opening a file, ms"] = round(opening)
        figures[f"blueprint {game}: mean ms"] = round(fmean(times), 2)
        figures[f"blueprint {game}: worst ms"] = round(times[-1], 1)
    return figures | {"blueprint: process MB": round(psutil.Process().memory_info().rss / 1e6)}


def _hardest(game: Variant) -> PokerView:
    """The last call of a hand in which a full table has capped every round."""
    hand, caller = deal(game, game.most, seed=1), make_bot("caller")
    while (seat := hand.turn) is not None:
        view: PokerView = hand.view(seat)
        hand.play(next((m for m in view.legal_moves if m.action in RAISES), caller.act(view)))
    return view


def _cold(view: PokerView) -> float:
    """In a new process, which has loaded the code but knows nothing of the game."""
    code = (
        "import pickle, sys, bench.bots, standpat.bots.general, standpat.games.extras as e; "
        "view = pickle.load(sys.stdin.buffer); e.extra(view.setup.variant, 'steady'); "
        "print(bench.bots._timed('steady', view, 0)[0])"
    )
    return float(subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(view)))


def _usual_decisions(game: str) -> Iterator[float]:
    """Tables of two to eight, under each limit, with every style seated in turn."""
    limits = _LIMITS if "no" in VARIANTS[game].limits else _LIMITS[:1] * len(_LIMITS)
    return _decisions(game, list(STYLES), limits)


def _decisions(game: str, styles: list[str], limits: tuple[Limit, ...]) -> Iterator[float]:
    tables = [(limit, players) for limit in limits for players in range(2, VARIANTS[game].most + 1)]
    for seed, (limit, players) in enumerate(tables * _TABLES):
        hand = deal(game, players, stakes=Stakes(limit=limit), seed=seed)
        while (seat := hand.turn) is not None:
            style = styles[(seed + seat) % len(styles)]
            took, move = _timed(style, hand.view(seat), 1000 * seed + len(hand.moves))
            hand.play(move)
            yield took


def _timed(style: str, view: PokerView, seed: int) -> tuple[float, str]:
    start = time.thread_time()
    move = make_bot(style, seed).act(view)
    return 1000 * (time.thread_time() - start), str(move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="The general opponent's matches.", argument_default=argparse.SUPPRESS
    )
    for opponent in ("caller", "random", "tuned"):
        parser.add_argument(f"--{opponent}", type=int, metavar="HANDS", help="0 for none")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--workers", type=int)
    for label, figure in matches(**vars(parser.parse_args())).items():
        print(f"{label:<44} {figure}")
