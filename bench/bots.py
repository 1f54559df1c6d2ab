"""How long the opponents take over a decision, in CPU time."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import fmean

import psutil

from bench import Figures
from standpat import PokerView, Stakes, deal
from standpat.bots.roster import make_bot
from standpat.bots.styles import STYLES
from standpat.core.moves import RAISES
from standpat.games.catalog import VARIANTS
from standpat.poker.stakes import Limit

_HANDS = 8  # For each game, limit and table size.
_LIMITS: tuple[Limit, ...] = ("fixed", "pot", "no")


def run() -> Figures:
    figures: Figures = {}
    worst = 0.0
    for game in VARIANTS:
        times = sorted(_usual_decisions(game))
        # A new process has nothing cached, and eight players who never fold make the most work.
        code = f"from bench.bots import hardest; print(hardest({game!r}))"
        cold = float(subprocess.check_output([sys.executable, "-c", code], text=True))
        worst = max(worst, times[-1], cold)
        figures[f"{game}: decisions"] = len(times)
        figures[f"{game}: mean ms"] = round(fmean(times), 2)
        figures[f"{game}: 99th percentile ms"] = round(times[len(times) * 99 // 100], 1)
        figures[f"{game}: worst ms"] = round(times[-1], 1)
        figures[f"{game}: first call, hardest spot, ms"] = round(cold, 1)
    code = "import json, bench.bots; print(json.dumps(bench.bots.strong()))"
    figures |= json.loads(subprocess.check_output([sys.executable, "-c", code]))
    code = (
        "import standpat, time; start = time.process_time(); import standpat.bots.roster; "
        "print(1000 * (time.process_time() - start))"
    )
    figures["import ms"] = round(float(subprocess.check_output([sys.executable, "-c", code])))
    figures["every decision by rules within 50 ms"] = worst < 50
    return figures


def strong() -> Figures:
    """In a new process. The first decisions at each size open the files, and are timed apart."""
    figures: Figures = {}
    for game in VARIANTS:
        firsts = [deal(game, players, seed=0) for players in (2, 3)]
        opening = max(_timed("strong", hand.view(hand.turn), 0)[0] for hand in firsts)
        times = sorted(_decisions(game, ["strong"], ("fixed",) * 30))
        figures[f"strong {game}: opening a file, ms"] = round(opening)
        figures[f"strong {game}: mean ms"] = round(fmean(times), 2)
        figures[f"strong {game}: worst ms"] = round(times[-1], 1)
    return figures | {"strong: process MB": round(psutil.Process().memory_info().rss / 1e6)}


def hardest(game: str) -> float:
    """The last call of a hand in which eight players have capped every round."""
    hand, caller = deal(game, 8, seed=1), make_bot("caller")
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        hand.play(next((m for m in view.legal_moves if m.action in RAISES), caller.act(view)))
    return _timed("steady", view, 0)[0]


def _usual_decisions(game: str) -> Iterator[float]:
    """Tables of two to eight, under each limit, with every style seated in turn."""
    limits = _LIMITS if "no" in VARIANTS[game].limits else _LIMITS[:1] * len(_LIMITS)
    return _decisions(game, list(STYLES), limits)


def _decisions(game: str, styles: list[str], limits: tuple[Limit, ...]) -> Iterator[float]:
    tables = [(limit, players) for limit in limits for players in range(2, 9)]
    for seed, (limit, players) in enumerate(tables * _HANDS):
        hand = deal(game, players, stakes=Stakes(limit=limit), seed=seed)
        while (seat := hand.turn) is not None:
            style = styles[(seed + seat) % len(styles)]
            took, move = _timed(style, hand.view(seat), 1000 * seed + len(hand.moves))
            hand.play(move)
            yield took


def _timed(style: str, view: PokerView, seed: int) -> tuple[float, str]:
    start = time.process_time()
    move = make_bot(style, seed).act(view)
    return 1000 * (time.process_time() - start), str(move)
