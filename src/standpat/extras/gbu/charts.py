"""Starting hands in The Good, the Bad and the Ugly, by class."""

from collections.abc import Sequence
from random import Random

from standpat.coach.charts.opening import BLINDS_NOTE, Opening, opening_from, study_after
from standpat.coach.charts.sheet import Form, Grid, Row, Sheet
from standpat.coach.charts.starting import Hands, Starting
from standpat.core.cards import DECK, RANKS, Card, rank_name
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.solver.study import Study

_PAIRED = {
    "Three of a kind": "Three {many}",
    "Hidden pair": "Hidden {many}",
    "Split pair": "Split {many}",
}
_UNPAIRED = (
    "One suit",
    "Close, two suits",
    "Close, three suits",
    "Apart, two suits",
    "Apart, three suits",
)
_TRIPS, _HIDDEN, _SPLIT = _PAIRED
# A class is as good as those of a lower grade. Close cards in three suits are like two suits apart.
_GRADES = dict(zip((*_PAIRED, *_UNPAIRED), (5, 4, 4, 3, 2, 1, 1, 0), strict=True))
_STRAIGHT = 5
Square = tuple[str, str]  # A class, and the rank of the pair or of the lowest card.


def starting_hands(form: Form) -> Sheet:
    opening, chance = opening_from(form), Random(0)
    studies = [_study_with(opening, up, chance) for up in DECK if up.suit in "sh"]
    ups = {study: cards_of(study.position.hand.up[opening.seat])[0] for study in studies}
    hands = Hands(lambda study, name: _class_of(name, ups[study]), is_as_good, "all hands here")
    chart = Starting(form, studies, hands, may_call=opening.is_big_blind)

    def grid(title: str, about: str, classes: dict[str, str], ranks: Sequence[str]) -> Grid:
        def row(rank: str) -> Row:
            names = {"one": rank_name(rank), "many": rank_name(rank, plural=True)}
            return Row(rank, [chart.cell(n.format(**names), (k, rank)) for k, n in classes.items()])

        return Grid(title, about, "Rank", [*classes], [*map(row, reversed(ranks))])

    unpaired = {kind: f"{kind}, lowest card {{one}}" for kind in _UNPAIRED}
    grids = [
        grid("Pairs", "Down, the rank. A split pair has one card face up.", _PAIRED, RANKS),
        grid(
            "Unpaired",
            "Down, the lowest card, with aces high. Close cards span five ranks at most.",
            unpaired,
            RANKS[:-2],
        ),
    ]
    notes = [
        BLINDS_NOTE,
        f"Each square stands for its hands in {len(studies)} deals of the face-up cards: yours is "
        "each rank twice, and the others are drawn at random from a fixed seed.",
    ]
    return chart.sheet(grids, notes, opening.story, "Raise")


def _study_with(opening: Opening, own: Card, chance: Random) -> Study:
    up = chance.sample([card for card in DECK if card != own], opening.players)
    up[opening.seat] = own
    return study_after("gbu", opening.players, up, opening.choices)


def _class_of(down: str, up: Card) -> Square:
    """``down`` is a holding's name, such as "Ks7d"."""
    high, high_suit, low, low_suit = list(down)
    if low == high:
        return _TRIPS if up.rank == low else _HIDDEN, low
    if up.rank in (low, high):
        return _SPLIT, up.rank
    ranks = sorted(map(RANKS.index, (low, high, up.rank)))
    suits, is_apart = len({low_suit, high_suit, up.suit}), ranks[2] - ranks[0] >= _STRAIGHT
    return _UNPAIRED[suits - 1 + 2 * (is_apart and suits > 1)], RANKS[ranks[0]]


def is_as_good(one: Square, other: Square) -> bool:
    """Three of a kind is as good as any unpaired hand. Otherwise its rank must be as high."""
    (kind, rank), (other_kind, other_rank) = one, other
    if kind == _TRIPS and other_kind in _UNPAIRED:
        return True
    is_as_high = RANKS.index(rank) >= RANKS.index(other_rank)
    return is_as_high and (kind == other_kind or _GRADES[kind] > _GRADES[other_kind])


CHARTS = {"starting": ("Starting hands", starting_hands)}
