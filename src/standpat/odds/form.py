"""What a page needs to know to ask the calculator about a game. It imports no NumPy."""

from typing import Any

from standpat.core.cards import rank_name
from standpat.odds import shape
from standpat.odds.moment import Moment
from standpat.poker.steps import Draw, Effect, Turn
from standpat.poker.variant import Variant

_NUMBERS = ("No", "One", "Two", "Three", "Four", "Five")
_WIDEST = 5  # Cards that a range can cover.
# Two hands, of which a game takes as many cards as it starts with.
_HIGHS = ("AsAdKh6d2sJdTh4h3d", "7c8c9c5hQs9d3s2h4d")
_LOWS = ("As2d3h7c9sJdQhKc4d", "6c7h8s4h2cTdJsQcKd")
_DRAWS = {
    ("low", 4): ("As2d3hKhQdKsQhJdTd", "Js8d5h4cKcQsTh9h9d"),
    ("high", 4): ("2s3d4hKhQdKsQhJdTd", "Js8d5h4cKcQsTh9h9d"),
    ("low", 5): ("As2d3h4cKhQdKsQhJd", "8s6d5h3c2hKcQsTh9h"),
    ("high", 5): ("7s4d3h2cKhQdKsQhJd", "9s8d6h4c2hKcQsThJs"),
}
_BOARD = "7h"


def form_of(game: Variant) -> dict[str, Any]:
    places, start = shape.places_of(game), Moment(game, 0, None)
    board = [
        {
            "name": step.name,
            "effect": step.effect.value,
            "plays": step.plays,
            "after": sum(place.step < number for place in places),
        }
        for number, step in enumerate(game.steps)
        if isinstance(step, Turn)
    ]
    if shape.has_common_card(game):
        board.append(
            {"name": "Common card", "effect": "common", "plays": True, "after": len(places) - 1}
        )
    turns = game.steps_of(Turn)
    shows_wild = bool(turns) and turns[0].effect is Effect.WILD and board[0]["after"] == start.dealt
    return {
        "cards": game.own_cards,
        "up": [place.is_up for place in places],
        "first": shape.first_deal(game),
        "least": start.least,
        "most_hands": game.most,
        "wild": game.wild,
        "board": board,
        "draws": len(game.steps_of(Draw)),
        "bare_ranks": not game.suits_matter,
        "ordered": shape.is_ordered(game),
        "halves": shape.half_names(game),
        "pat_rules": _pat_rules(game),
        "pat_default": _usual_pat(game),
        "ranges": [{"text": text, "label": label} for text, label in _ranges(game).items()],
        "examples": _examples(game, start),
        "example_board": _BOARD
        if shows_wild and not game.steps_of(Draw) and not shape.low_half(game)
        else "",
    }


def range_after_draw(game: Variant, held: int, drew: int) -> str:
    """An unseen hand of ``held`` cards, taken at its word after a draw, as far as a range can."""
    half, kept = shape.low_half(game), held - drew
    if not half or shape.plays_high(game) or shape.is_ordered(game) or not kept:
        return "?" * held
    size, top = shape.playing(game, half.ranking), shape.usual_pat(game, is_last=False)
    if shape.is_badugi(half.ranking):
        if not drew and held == size:
            return "pat"
        return f"{'?' * held}=keep{min(kept, size)}"
    if kept >= size:
        return f"pat{top}" if held == size else f"{'?' * held}=keep{size}to{top}"
    return f"{'?' * held}=keep{kept}to{shape.rank_order(half.ranking)[6]}"


def _a(rank: str) -> str:
    return f"{'an' if rank in 'A8' else 'a'} {rank_name(rank)}"


def _pat_rules(game: Variant) -> list[dict[str, str]]:
    if not game.steps_of(Draw):
        return []
    ranks = "" if not (half := shape.low_half(game)) else "6789TJQ"
    if half and shape.straights_count(half.ranking):
        ranks = ranks[1:]
    rules = {rank: f"Pat on {rank.replace('T', '10')} or better" for rank in ranks}
    return [{"rule": k, "label": v} for k, v in (rules | {"pat": "Pat on anything"}).items()]


def _usual_pat(game: Variant) -> str:
    if not (draws := len(game.steps_of(Draw))):
        return ""
    if not (half := shape.low_half(game)):
        return "Pat on a straight or better"
    if shape.is_badugi(half.ranking):
        return f"Pat on any {half.ranking.half.lower()}"
    early, late = (
        str(shape.usual_pat(game, is_last=it)).replace("T", "10") for it in (False, True)
    )
    if early == late or draws == 1:
        return f"Pat on {late} or better"
    return f"Pat on {early} or better, or {late} at the last draw"


def _ranges(game: Variant) -> dict[str, str]:
    first, ranges = shape.first_deal(game), {}
    # With up-cards to tell apart, five cards are too many to list.
    widest = _WIDEST - (shape.is_ordered(game) and shape.places_of(game)[first - 1].is_up)
    if shape.plays_high(game) and 2 <= first <= widest:
        ranges = {"pair": "A pair or better", "pairT": "Tens or better"}
        ranges |= {"trips": "Three of a kind"} if first > 2 else {}
        ranges["suited"] = f"{_NUMBERS[first]} of a suit"
        ranges |= {"wild": "A wild card"} if game.has_wilds else {}
    if not (half := shape.low_half(game)) or first > widest:
        return ranges
    order, size = shape.rank_order(half.ranking), shape.playing(game, half.ranking)
    start = Moment(game, 0, None)
    if not start.is_drawing or first < size or shape.is_ordered(game):
        tops = order[4:9] if first <= size else ""
        return ranges | {f"{first}to{top}": f"{_NUMBERS[first]} to {_a(top)}" for top in tops}
    is_badugi = shape.is_badugi(half.ranking)
    if is_badugi and first == size:
        ranges["pat"] = f"Any {half.ranking.half.lower()}"
    for top in "T8" if first == size or is_badugi else "":
        ranges[f"pat{top}"] = f"Pat {rank_name(top)} or better"
    draws = ((1, "8"), (1, "5"), (2, "4")) if is_badugi else ((1, "8"), (1, "7"), (2, "7"))
    for short, top in draws:
        if (kept := size - short) >= (1 if is_badugi else start.least):
            ranges[f"{kept}to{top}"] = f"{_NUMBERS[kept]} to {_a(top)}"
    return ranges


def _examples(game: Variant, start: Moment) -> list[str]:
    half, first = shape.low_half(game), start.dealt
    if not half or not game.steps_of(Draw):
        pair = _HIGHS if shape.plays_high(game) else _LOWS
        return [hand[: 2 * first] for hand in pair]
    drawing, pat = _DRAWS[half.ranking.aces, half.ranking.size]
    kept = max(first - 1, start.least) if start.is_drawing else first
    return [drawing[: 2 * kept], pat[: 2 * first]]
