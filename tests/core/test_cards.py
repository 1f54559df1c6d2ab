import copy
import pickle

import pytest

from standpat import Card, InputError
from standpat.core.cards import DECK, parse_cards, parse_ranks


@pytest.mark.parametrize(
    "text",
    [
        "AsTd",
        "as td",
        "AS,TD",
        "A♠ 10♦",
        " as ,\t10D\n",
        "A♠\ufe0fT♦\ufe0f",
        "A♤10♢",
        ["As", "10d"],
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert parse_cards(text) == ("As", "Td")


@pytest.mark.parametrize(
    ("text", "named"), [("As1d", "1d"), ("AsK", "K"), ("Ax", "Ax"), ("A s", "A"), ("As??", r"\?\?")]
)
def test_a_bad_card_is_named(text, named):
    with pytest.raises(InputError, match=named):
        parse_cards(text)


def test_the_deck_has_52_cards_that_survive_copying():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert Card(card.pretty) is card is copy.deepcopy(card) is pickle.loads(pickle.dumps(card))


def test_bare_ranks_get_distinct_suits():
    assert parse_ranks("a-A 10,10") == ("Ac", "Ad", "Tc", "Td")
    assert parse_ranks("As") is None
    with pytest.raises(InputError, match="only four sixes"):
        parse_ranks("66666")
