"""Badugi's starting hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, perm, prod
from random import Random

from standpat.coach.charts.opening import PLAYS, Opening, give, hand_after, opening_from
from standpat.coach.charts.sheet import (
    Cell,
    Form,
    Grid,
    Row,
    Shares,
    Sheet,
    Weighed,
    cell_of,
    low_name,
    mean,
    share_played,
)
from standpat.core.cards import DECK, Card
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.extras.badugi.trained.values import VALUES, Ranks, value_of
from standpat.solver.strategies import shipped_for, shipped_network

_TRIED = 6  # Hands for each value, as the cards that do not count matter a little.
_Values = dict[Ranks, Weighed]


def starting_hands(form: Form) -> Sheet:
    opening = opening_from(form)
    shares = zip(VALUES, _hands_by_value(), _shares(opening), strict=True)
    values = {ranks: Weighed(sum(hands.values()), share) for ranks, hands, share in shares}
    grids = [
        _by_top(values, 4, "Badugis", "{}-high badugi"),
        _by_top_two(values, 3, "Three-card hands", "next card: the lower it is, the smoother"),
        _by_top_two(values, 2, "Two-card hands", "other card"),
        _by_top(values, 1, "One-card hands", "One-card {}"),
    ]
    notes = [
        "Fixed limit, with blinds of half a small bet and one, and deep stacks.",
        "Each square is the average of its hands, weighted by how often each is dealt.",
    ]
    if opening.players > 2:
        notes.append(f"The cards that do not count are drawn at random, {_TRIED} times a hand.")
    summary = share_played(values.values(), "all hands here", "raises")
    return Sheet(summary, grids, notes, PLAYS, [opening.story])


def _shares(opening: Opening) -> Iterator[Shares]:
    """For each of ``VALUES``."""
    strategy = next(shipped_for("badugi", opening.players))
    if isinstance(strategy, HeadsUpTable):
        yield from strategy.range_chances(["raise"] * len(opening.choices))[1].tolist()
        return
    network = shipped_network("badugi", opening.players)
    unseen, chance = [()] * opening.players, Random(0)
    hand = hand_after("badugi", unseen, unseen, opening.choices)
    for hands in _hands_by_value():
        tried = Counter(chance.choices(list(hands), list(hands.values()), k=_TRIED))
        parts = (Weighed(n, network.shares(give(hand, cards))[:3]) for cards, n in tried.items())
        yield mean(parts).shares


@cache
def _hands_by_value() -> list[dict[tuple[Card, ...], float]]:
    """Each hand stands for all that differ from it only in the naming of suits."""
    patterns = [
        suits
        for suits in product(range(4), repeat=4)
        if all(suit <= max(suits[:place], default=-1) + 1 for place, suit in enumerate(suits))
    ]
    found: defaultdict[int, dict[tuple[Card, ...], float]] = defaultdict(dict)
    for ranks in combinations_with_replacement(range(13), 4):
        orders = prod(map(factorial, Counter(ranks).values()))
        for suits in patterns:
            cards = tuple(DECK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True))
            if len(set(cards)) == 4:
                found[value_of(cards)][cards] = perm(4, max(suits) + 1) / orders
    return [found[value] for value in range(len(VALUES))]


def _cell(values: _Values, name: str, size: int, *top: int) -> Cell | None:
    return cell_of(name, (v for r, v in values.items() if len(r) == size and r[-len(top) :] == top))


def _by_top(values: _Values, size: int, title: str, name: str) -> Grid:
    tops = range(size, 14)
    cells = [_cell(values, name.format(low_name(top)), size, top) for top in tops]
    return Grid(title, "By top card.", "", [*map(low_name, tops)], [Row("", [*cells])])


def _by_top_two(values: _Values, size: int, title: str, across: str) -> Grid:
    seconds = range(size - 1, 13)
    name = "Three-card {}-{}-x" if size == 3 else "Two-card {}-{}"
    rows = [
        Row(
            low_name(top),
            [_cell(values, name.format(low_name(top), low_name(n)), size, n, top) for n in seconds],
        )
        for top in range(size, 14)
    ]
    about = f"Down, the top card. Across, the {across}."
    return Grid(title, about, "Top card", [*map(low_name, seconds)], rows)
