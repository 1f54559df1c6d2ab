"""The classes of hand that a game's results are sorted into."""

from functools import lru_cache

from standpat.core.cards import rank_name
from standpat.kernels.strengths import LEAST_LIVE
from standpat.odds import shape
from standpat.poker.steps import Effect, Turn
from standpat.poker.variant import Half, Variant
from standpat.rankings.high import Kind
from standpat.rankings.value import packed

# Best first, each with the least strength that belongs to it.
Classes = list[tuple[str, int]]

_HIGH_NAMES = (
    "High card", "One pair", "Two pair", "Three of a kind", "Straight", "Flush", "Full house",
    "Four of a kind", "Straight flush", "Five of a kind",
)  # fmt: skip
_SHORT_BADUGIS = ("One-card", "Two-card", "Three-card")


@lru_cache(256)
def classes_of(game: Variant, place: int = 0) -> Classes:
    """For one half of the pot."""
    half = game.halves[place]
    if shape.is_high(half.ranking):
        classes = _highs(game)
    elif shape.is_badugi(half.ranking):
        classes = _badugis(half)
    else:
        classes = _lows(game, half)
    if half.qualifier or not (folds := shape.turns_with(game, Effect.FOLD)):
        return classes
    card = game.step_in_a_sentence(folds[0]) if len(folds) == 1 else "a table card"
    return [*((name, max(floor, LEAST_LIVE)) for name, floor in classes), (f"Folded by {card}", 0)]


def class_of(classes: Classes, strength: int) -> int:
    """The class's place in the list: the lower the better."""
    places = (place for place, (_, floor) in enumerate(classes) if strength >= floor)
    return next(places, len(classes))


def _highs(game: Variant) -> Classes:
    shared = [turn for turn in game.steps_of(Turn) if turn.plays]
    has_two = len(shared) > 1 or not shape.turns_with(game, Effect.DISCARD)
    has_pair = has_two and any(turn.effect is Effect.WILD for turn in shared)
    kinds = reversed(range(has_pair, len(Kind) - (not game.has_wilds)))
    return [(_HIGH_NAMES[kind], packed([kind], 6)) for kind in kinds]


def _tops(half: Half, lowest: int) -> list[tuple[str, int]]:
    """Each rank that a hand's highest card may have, and its digit in a strength."""
    order = shape.rank_order(half.ranking)
    last = order.index(half.qualifier or order[-1])
    return [(rank_name(order[top]).capitalize(), 13 - top) for top in range(lowest, last + 1)]


def _badugis(half: Half) -> Classes:
    word = half.ranking.half.lower()
    made = [(f"{top}-high {word}", packed([4, digit], 5)) for top, digit in _tops(half, 3)]
    return [*made, *((_SHORT_BADUGIS[n - 1], packed([n], 5) * (n > 1)) for n in (3, 2, 1))]


def _lows(game: Variant, half: Half) -> Classes:
    size, straights = shape.playing(game, half.ranking), shape.straights_count(half.ranking)
    unpaired = 8 if straights else 5  # The second digit of a strength.
    names = {"Ace": "Ace-high", **({"Five": "The wheel"} if size == 5 else {})}
    classes = [
        (names.get(top, f"{top} low"), packed([size, unpaired, digit], 7))
        for top, digit in _tops(half, size - 1 + (straights and size == 5))
    ]
    if half.qualifier:
        return [*classes, ("No low", 0)]
    worst = "Two pair or worse"
    if shape.turns_with(game, Effect.DISCARD):
        worst = "Two pair, too few cards or worse"
    return [*classes, ("One pair", packed([size, unpaired - 1], 7)), (worst, 0)]
