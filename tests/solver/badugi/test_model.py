from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from standpat.core.cards import DECK, RANKS, SUITS, Card, parse_cards
from standpat.extras.badugi.trained import model
from standpat.extras.badugi.trained.buckets import strategy_buckets
from standpat.extras.badugi.trained.values import PLACE, VALUES, discards, value_of
from standpat.kernels.tabular import layout, walk
from standpat.rankings import badugi
from standpat.solver.tabular import tree


def cards_of(ranks):
    return [Card(RANKS[rank - 2] + suit) for rank, suit in zip(ranks, SUITS, strict=False)]


def test_values_go_from_worst_to_best():
    strengths = [badugi.value(cards_of(ranks)).strength for ranks in VALUES]
    assert len(strengths) == 1092
    assert strengths == sorted(set(strengths))


@pytest.mark.parametrize(
    ("ranks", "drawn"),
    [((1, 2, 7), 1), ((2, 5, 9, 13), 1), ((3, 4), 1), ((1, 6, 12), 2), ((5,), 2), ((2, 11), 3)],
)
def test_a_draw_matches_dealing_every_replacement(ranks, drawn):
    kept = cards_of(ranks)[: 4 - drawn]
    deck = [card for card in DECK if card not in kept]
    made = Counter(value_of([*kept, *new]) for new in combinations(deck, drawn))
    draw = model.draw_of(drawn)
    expected = [made[value] / made.total() for value in range(len(VALUES))]
    assert draw.made[draw.kept[PLACE[ranks]]] == pytest.approx(expected)


def test_the_deal_has_the_known_number_of_hands_of_each_size():
    hands = np.bincount([len(ranks) for ranks in VALUES], model.dealt() * 270_725)
    assert hands == pytest.approx([0, 2873, 96_252, 154_440, 17_160])


def test_the_last_streets_buckets_keep_the_order_of_hands():
    assert set(np.diff(strategy_buckets(4)[-1])) == {0, 1}


@pytest.mark.parametrize(
    ("cards", "count", "thrown"),
    [("As 2h 3h Kd", 1, "3h"), ("As 2h 3h Kd", 2, "3h Kd"), ("As 2h 9h Ks", 1, "Ks")],
)
def test_spare_cards_are_thrown_before_those_that_count(cards, count, thrown):
    assert discards(parse_cards(cards), count) == parse_cards(thrown)


def test_the_kernels_read_a_nodes_columns_in_order():
    for column, name in enumerate(tree.Node._fields[:8]):
        assert getattr(layout, name.upper()) == column
    assert tree.Node._fields[walk.LOCKED] == "locked"
