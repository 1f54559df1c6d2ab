"""The odds page's questions, as jobs for a worker process.

Compiling holds the GIL for seconds, and Numba is large, so the room does neither itself.
"""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from standpat.baibuu.house_way import house_way
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.core.errors import InputError
from standpat.games.ranking import read_four
from standpat.odds.baibuu import ways_to_set
from standpat.poker.variant import Variant
from standpat.rankings.baibuu import natural
from standpat.workers.child import report

Json = dict[str, Any]
TIME_LIMIT = 4
_EFFORTS = {"quick": 0.1, "usual": 1, "more": 10}


@lru_cache(256)  # Everyone at a table asks the same thing at once.
def odds(
    game: Variant,
    hands: tuple[str, ...],
    dead: str,
    board: str,
    draws: int | None,
    effort: str,
    most_threads: int,
) -> Json:
    from standpat.odds.equity import Method, cores, solve
    from standpat.odds.outs import prospects
    from standpat.odds.spot import read_spot

    if not hands:
        raise InputError("Give at least one hand.")
    spot = read_spot(game, hands, dead, board, draws)
    # One seed for all, so that a link gives everyone the same figures. One core is the tables'.
    threads = min(max(1, cores() - 1), most_threads)
    method = Method(
        seed=0,
        threads=threads,
        time_limit=TIME_LIMIT,
        effort=_EFFORTS[effort],
        progress=lambda _: report(),
    )
    answer = asdict(solve(spot, method))
    for place, player in enumerate(answer["players"]):
        player |= prospects(spot, place)
    return answer | {"unseen": 52 - len(spot.known)}


def ways(hand: str, ties: Ties, commission: float) -> Json:
    cards = read_four(hand)
    usual, listed = house_way(cards), []
    for way in ways_to_set(cards, BaiBuuStakes(ties=ties, commission=commission)):
        parts = zip(("High", "Low"), way.setting, strict=True) if way.setting else None
        listed.append({
            "parts": [
                {"label": label, "name": str(value), "cards": value.plays if parts else cards}
                for label, value in parts or [("Natural", natural(cards))]
                if value
            ],
            "house": usual is not None and way.setting == usual.setting,
            **{name: getattr(way, name) for name in ("ev", "win", "push", "lose")},
        })  # fmt: skip
    return {"ways": listed}


@lru_cache(256)
def edge(ties: Ties, commission: float) -> Json:
    from standpat.odds.edge import STRATEGIES, house_edge

    return {
        name: house_edge(ties=ties, commission=commission, strategy=name) for name in STRATEGIES
    }
