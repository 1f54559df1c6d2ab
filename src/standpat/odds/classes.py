"""The classes of hand that each game's results are sorted into."""

from standpat.core.cards import RANKS, rank_name
from standpat.rankings.high import Kind
from standpat.rankings.value import packed


def _lows(lowest: int, *lead: int, places: int, word: str) -> list[tuple[str, int]]:
    return [
        (f"{rank_name(RANKS[top - 2]).capitalize()}{word}", packed([*lead, 14 - top], places))
        for top in range(lowest, 14)
    ]


_HIGH_NAMES = (
    "High card", "One pair", "Two pair", "Three of a kind", "Straight", "Flush", "Full house",
    "Four of a kind", "Straight flush", "Five of a kind",
)  # fmt: skip

# Best first, each with the least strength that belongs to it.
CLASSES: dict[str, list[tuple[str, int]]] = {
    "badugi": [
        *_lows(4, 4, places=5, word="-high badugi"),
        ("Three-card", packed([3], 5)),
        ("Two-card", packed([2], 5)),
        ("One-card", 0),
    ],
    "razz": [
        ("The wheel", packed([5, 5, 14 - 5], 7)),
        *_lows(6, 5, 5, places=7, word=" low"),
        ("One pair", packed([5, 4], 7)),
        ("Two pair or worse", 0),
    ],
    # The Good is on the table and wild, so everyone has at least a pair.
    "gbu": [
        *((_HIGH_NAMES[kind], packed([kind], 6)) for kind in sorted(Kind, reverse=True)[:-1]),
        ("Folded by the Ugly", 0),
    ],
}


def class_of(game: str, strength: int) -> int:
    """The class's place in the game's list: the lower the better."""
    return next(place for place, (_, floor) in enumerate(CLASSES[game]) if strength >= floor)
