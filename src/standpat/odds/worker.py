"""The calculator's own process.

Compiling holds the GIL for seconds, and Numba is large, so the room does neither itself.
"""

from dataclasses import asdict

from standpat.baibuu.house_way import house_way
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.core.errors import InputError
from standpat.games.ranking import read_four
from standpat.odds.baibuu import ways_to_set
from standpat.odds.serving import Json, serve
from standpat.ranking.baibuu import natural

TIME_LIMIT = 4
_EFFORTS = {"quick": 0.1, "usual": 1, "more": 10}


def odds(
    game: str, hands: list[str], dead: str, board: str, draws: int | None, effort: str
) -> Json:
    from standpat.odds.equity import Method, cores, solve
    from standpat.odds.outs import improvements
    from standpat.odds.spot import read_spot

    if not hands:
        raise InputError("Give at least one hand.")
    spot = read_spot(game, hands, dead, board, draws)
    # One seed for all, so that a link gives everyone the same figures. One core is the tables'.
    threads = max(1, cores() - 1)
    method = Method(seed=0, threads=threads, time_limit=TIME_LIMIT, effort=_EFFORTS[effort])
    answer = asdict(solve(spot, method))
    for place, (seat, player) in enumerate(zip(spot.seats, answer["players"], strict=True)):
        holds, outs = improvements(spot, place) if seat.is_known else (None, {})
        player |= {"holds": holds, "outs": outs}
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


def edge(ties: Ties, commission: float) -> Json:
    from standpat.odds.edge import STRATEGIES, house_edge

    return {
        name: house_edge(ties=ties, commission=commission, strategy=name) for name in STRATEGIES
    }


if __name__ == "__main__":
    serve({"odds": odds, "ways": ways, "edge": edge})
