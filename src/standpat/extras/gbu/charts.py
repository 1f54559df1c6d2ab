"""Starting hands in The Good, the Bad and the Ugly, by class."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from random import Random

from standpat.coach.charts.opening import PLAYS, Opening, hand_after, opening_from
from standpat.coach.charts.sheet import Form, Grid, Row, Sheet, Weighed, cell_of, mean, share_played
from standpat.core.cards import DECK, RANKS, Card, rank_name
from standpat.solver.strategies import shipped_network

_DEALS = 24
_CLASSES = {
    "Three of a kind": "Three {many}",
    "Hidden pair": "Hidden {many}",
    "Split pair": "Split {many}",
    "One suit": "{one} high, one suit",
    "Others": "{one} high, mixed suits",
}
_TRIPS, _HIDDEN, _SPLIT, _SUITED, _OTHERS = _CLASSES
_Hand = tuple[Card, Card, Card]  # The last is face up.


def starting_hands(form: Form) -> Sheet:
    opening, chance = opening_from(form), Random(0)
    found = {key: _tried(opening, hands, chance) for key, hands in _classes().items()}

    def row(rank: str) -> Row:
        names = {"one": rank_name(rank).capitalize(), "many": rank_name(rank, plural=True)}
        parts = ((name, found.get((kind, rank))) for kind, name in _CLASSES.items())
        return Row(rank, [part and cell_of(name.format(**names), [part]) for name, part in parts])

    about = "Down, the rank of the pair, or else the top card. A split pair has one card face up."
    grid = Grid("Your three cards", about, "Rank", [*_CLASSES], [*map(row, reversed(RANKS))])
    notes = [
        "Fixed limit, with blinds of half a small bet and one, and deep stacks.",
        f"Each square is the average over {_DEALS} deals of its hands and of the others' face-up "
        "cards, drawn at random from a fixed seed.",
    ]
    summary = share_played(found.values(), "all hands here", "raises")
    return Sheet(summary, [grid], notes, PLAYS, [opening.story])


def _tried(opening: Opening, hands: list[_Hand], chance: Random) -> Weighed:
    network, parts = shipped_network("gbu", opening.players), []
    for own in chance.choices(hands, k=_DEALS):
        others = chance.sample([card for card in DECK if card not in own], opening.players)
        up = [[own[2] if seat == opening.seat else card] for seat, card in enumerate(others)]
        down = [own[:2] if seat == opening.seat else () for seat in range(opening.players)]
        parts.append(Weighed(1, network.shares(hand_after("gbu", down, up, opening.choices))[:3]))
    return Weighed(len(hands), mean(parts).shares)


@cache
def _classes() -> dict[tuple[str, str], list[_Hand]]:
    classes = defaultdict(list)
    for up in DECK:
        for low, high in combinations([card for card in DECK if card is not up], 2):
            classes[_class_of(low, high, up)].append((low, high, up))
    return classes


def _class_of(low: Card, high: Card, up: Card) -> tuple[str, str]:
    if low.rank == high.rank:
        return _TRIPS if up.rank == low.rank else _HIDDEN, low.rank
    if up.rank in (low.rank, high.rank):
        return _SPLIT, up.rank
    top = high if high.high > up.high else up
    return _SUITED if low.suit == high.suit == up.suit else _OTHERS, top.rank


CHARTS = {"starting": ("Starting hands", starting_hands)}
