import itertools

import pytest

from standpat import house_way, rank
from standpat.core.cards import RANKS


def played(ranks):
    high, low = house_way(ranks).setting
    return ["".join(sorted(card.rank for card in hand.plays)) for hand in (high, low)]


def test_two_card_hands_are_ordered():
    hands = "2222 AAA2 2223 AA KK TT 22 KQ A9 45 K8 96 49 AK KT"
    values = [rank("baibuu", hand) for hand in hands.split()]
    assert all(better > worse for better, worse in itertools.pairwise(values))


@pytest.mark.parametrize("equals", ["KQ KJ QJ", "96 23 K5", "28 37 TK"])
def test_high_cards_break_no_ties(equals):
    assert len({rank("baibuu", hand) for hand in equals.split()}) == 1


@pytest.mark.parametrize(
    ("ranks", "high", "low"),
    [
        ("55KK", "KK", "55"),
        ("AA98", "AA", "89"),
        ("2237", "27", "23"),
        ("66A2", "26", "6A"),
        ("77AK", "7A", "7K"),
        ("99AT", "9A", "9T"),
        ("88KQ", "88", "KQ"),
        ("QK64", "KQ", "46"),
        ("KQA9", "KQ", "9A"),
        ("A982", "9A", "28"),
        ("Q8A4", "8A", "4Q"),
        ("Q8A3", "8Q", "3A"),
    ],
)
def test_the_house_way(ranks, high, low):
    assert played(ranks) == [high, low]


def test_a_natural_is_not_set():
    assert house_way("777K") is house_way("K777") is house_way("7777") is None


def test_exactly_the_listed_pairs_are_split():
    def with_z(sides):
        return {sides.replace("Z", z) for z in "TJQK"}

    listed = {"2": "37 47 57 67 56", "3": "46 56", "6": "A2 A3 2Z 3Z", "7": "A2 AZ 29"}
    listed |= {"8": "AZ", "9": "AZ"}
    for pair in RANKS:
        expected = {frozenset(s) for sides in listed.get(pair, "").split() for s in with_z(sides)}
        others = itertools.combinations(RANKS.replace(pair, ""), 2)
        split = {frozenset(s) for s in others if played(pair * 2 + "".join(s))[0] != pair * 2}
        assert split == expected


def test_the_house_never_fouls_and_the_order_of_its_cards_does_not_matter():
    for ranks in itertools.combinations_with_replacement(RANKS, 4):
        if way := house_way("".join(ranks)):
            assert not way.setting.foul
            assert house_way("".join(ranks[::-1])) == way
