from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import numpy as np
import pytest

from standpat import InputError, rank, rank_many
from standpat.core.cards import DECK, RANKS
from standpat.games.catalog import VARIANTS
from standpat.odds.classes import class_of, classes_of
from standpat.rankings import ace_to_five, badugi, high


def cards(codes):
    return [DECK[code] for code in codes]


def shuffled(hands):
    return np.random.default_rng(1).permuted(np.array(hands, np.uint8), axis=1)


def rank_sets(size):
    sets = combinations_with_replacement(range(13), size)
    sets = [ranks for ranks in sets if max(map(ranks.count, ranks)) <= 4]
    return [[4 * r + (i + ranks[0]) % 4 for i, r in enumerate(ranks)] for ranks in sets]


@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_every_badugi_hand_ranks_as_the_plain_definition_says(size):
    hands = shuffled(list(combinations(range(52), size)))
    plain = [badugi.value(cards(hand)).strength for hand in hands.tolist()]
    assert rank_many("badugi", hands).tolist() == plain


def test_badugi_deals_have_the_known_counts():
    strengths = rank_many("badugi", np.array(list(combinations(range(52), 4))))
    assert np.bincount(strengths >> 16).tolist() == [0, 2_873, 96_252, 154_440, 17_160]
    assert np.bincount(np.unique(strengths) >> 16).tolist() == [0, 13, 78, 286, 715]


@pytest.mark.parametrize("size", range(1, 8))
def test_every_set_of_razz_ranks_ranks_as_the_plain_definition_says(size):
    hands = shuffled(rank_sets(size))
    plain = [ace_to_five.strength(cards(hand)) for hand in hands.tolist()]
    assert rank_many("razz", hands).tolist() == plain


def test_razz_sorts_its_cards_from_any_order():
    # A network that sorts every row of two values sorts everything.
    rows = [
        [place if bits >> place & 1 else 24 + place for place in range(7)] for bits in range(128)
    ]
    rows += np.argsort(np.random.default_rng(2).random((20_000, 52)))[:, :7].tolist()
    assert rank_many("razz", rows).tolist() == [ace_to_five.strength(cards(row)) for row in rows]


def test_razz_deals_have_the_known_counts():
    hands, deals, classes = rank_sets(7), Counter(), classes_of(VARIANTS["razz"])
    strengths = rank_many("razz", hands).tolist()
    for hand, strength in zip(hands, strengths, strict=True):
        ways = prod(comb(4, n) for n in Counter(code // 4 for code in hand).values())
        deals[class_of(classes, strength)] += ways
    assert [deals[place] for place in range(len(classes))] == [
        781_824, 3_151_360, 7_426_560, 13_171_200, 19_174_400, 23_675_904, 24_837_120,
        21_457_920, 13_939_200, 5_948_800, 219_648 + 624,
    ]  # fmt: skip
    assert len(set(strengths)) == 5_083
    assert len(set(rank_many("razz", rank_sets(5)).tolist())) == 6_175


@pytest.mark.parametrize("wilds", range(5))
def test_high_hands_rank_as_the_plain_definition_says_with_any_number_of_wilds(wilds):
    chance, kinds = np.random.default_rng(wilds), set()
    for place, wild in enumerate(RANKS):
        others = np.array([code for code in range(52) if code // 4 != place])
        # Two suits make flushes common, and a few ranks make full houses and straights.
        pools = others, others[others % 4 < 2], others[place * 2 : place * 2 + 20]
        for pool in pools:
            for size, count in ((7, 500), (6, 100), (5, 100), (4, 50)):
                plain = chance.permuted(np.tile(pool, (count, 1)), axis=1)[:, : size - wilds]
                jokers = chance.permuted(np.tile(4 * place + np.arange(4), (count, 1)), axis=1)
                hands = shuffled(np.hstack([plain, jokers[:, :wilds]]))
                wanted = [high.value(cards(hand), wild).strength for hand in hands.tolist()]
                assert rank_many("gbu", hands, wild=wild).tolist() == wanted
                kinds |= {high.Kind(strength >> 20) for strength in wanted}
    assert max(kinds) == (high.Kind.FIVE_OF_A_KIND if wilds else high.Kind.STRAIGHT_FLUSH)


@pytest.mark.parametrize(
    ("game", "hand", "wild"),
    [
        ("badugi", "As Ah 2s 3d", None),
        ("razz", "AAJ8787", None),
        ("gbu", "5c 6h 7d 9c 4d 2s Tc", "2"),
        ("gbu", "5c 6h 7d 9c 4d 2s Tc", None),
        ("gbu", "7s", "7"),
    ],
)
def test_hands_may_be_text(game, hand, wild):
    assert rank_many(game, [hand], wild=wild).tolist() == [rank(game, hand, wild=wild).strength]


def test_any_layout_of_array_is_read_and_left_alone():
    hands = np.array([[48, 1, 6, 11, 0], [0, 4, 8, 12, 1]], np.uint8)
    wanted = rank_many("badugi", hands[:, :4].tolist()).tolist()
    for form in (hands[:, :4], np.asfortranarray(hands[:, :4], ">i2"), hands[:, :4].copy()):
        assert rank_many("badugi", form).tolist() == wanted
        assert form.flags.writeable
    assert rank_many("razz", []).shape == (0,)


@pytest.mark.parametrize(("game", "size"), [("badugi", 4), ("badugi", 3), ("razz", 7), ("gbu", 7)])
def test_a_bad_row_is_refused_by_number(game, size):
    faults = [(np.uint8, code, "0 to 51") for code in range(52, 256)]
    faults += [(np.int64, -1, "0 to 51"), (np.int64, 256, "0 to 51"), (np.uint8, 8, "4c is there")]
    for dtype, code, cause in faults:
        hands = np.tile(np.arange(4, 4 + 4 * size, 4, dtype), (1500, 1))
        hands[1234, 0] = code
        with pytest.raises(InputError, match=f"Row 1234: .*{cause}"):
            rank_many(game, hands)


@pytest.mark.parametrize(
    "hands", [np.zeros(4, int), np.zeros((1, 4)), np.zeros((1, 5), int), "As", ["As", "AsKd"], [1]]
)
def test_what_is_no_list_of_hands_is_refused(hands):
    with pytest.raises(InputError):
        rank_many("badugi", hands)
