"""What the table says follows from a game's steps and rankings."""

import pytest

from standpat import deal, rank
from standpat.scenes.choices import choices
from standpat.scenes.words import in_a_sentence
from tests.support.poker import check_down, play
from tests.support.scenes import EXTREME, frames, house

BLINDS = '{ bet = "small", opener = "after-blinds" }'
FIVE_CARD_DRAW = house(
    f'{{ down = 5 }}, {BLINDS}, {{ draw = 5 }}, {{ bet = "big" }}', more='wild = "2"'
)


def offer(hand):
    return choices(hand.view(hand.turn), "")


@pytest.mark.parametrize(
    ("game", "cards", "phrase"),
    [
        ("stud", "8s 7d 6c 5h 4s", "an eight-high straight"),
        ("stud", "As Kd 9h 6c 2s", "ace high"),
        ("stud", "As Ad Ah 6c 6s", "a full house, aces over sixes"),
        ("razz", "8s 7d 6c 5h 4s", "an eight low 8-7-6-5-4"),
        ("razz", "Ks Qd 6c", "K-Q-6 so far"),
        ("27td", "6s 5c 4d 3h 2s", "a straight 6-5-4-3-2"),
        ("badugi", "Ts Th Td Tc", "a one-card ten"),
        ("badeucy", "7s 5d 4h 3c 2s", "number one 7-5-4-3-2 and a badugi 5-4-3-2"),
    ],
)
def test_a_hand_has_its_own_phrase(game, cards, phrase):
    assert in_a_sentence(rank(game, cards)) == phrase


@pytest.mark.parametrize(
    ("game", "cards", "thrown", "warning"),
    [
        ("27td", "8s6d4h3c2s", "8s", "This breaks your hand: an eight low 8-6-4-3-2."),
        ("27td", "Js6d4h3c2s", "Js", None),
        ("27td", "Js6d4h3c2s", "", None),
        ("27td", "7s6d5h4c3s", "6d", None),
        ("27td", "7s6d5h4c3s", "", "You have no low yet, and standing pat draws nothing."),
        ("27td", "As7d4h3c2s", "7d", "Throwing A♠ would keep a better hand."),
        ("27td", "7s4d4h3c2s", "7s", "Throwing 4♦ would keep a better hand."),
        ("badeucy", "Kc7s4d3h2s", "Kc", None),
        ("badeucy", "9c8s7d3h2s", "8s", None),
        ("badacey", "Ks4d3h2cAs", "Ks As", "This breaks your hand: a badugi 4-3-2-A."),
        (FIVE_CARD_DRAW, "2sKd9h6c4s", "2s", "This throws away 2♠, which is wild."),
        (FIVE_CARD_DRAW, "KsKdKh6c4s", "6c 4s", None),
        (
            FIVE_CARD_DRAW,
            "KsKdKh6c6s",
            "6c",
            "This breaks your hand: a full house, kings over sixes.",
        ),
        (FIVE_CARD_DRAW, "KsKd9s6s4s", "Kd", None),
        (
            FIVE_CARD_DRAW,
            "KsQd9s6s4s",
            "",
            "You have no made hand yet, and standing pat draws nothing.",
        ),
    ],
)
def test_only_a_draw_that_looks_like_a_slip_is_guarded(game, cards, thrown, warning):
    draws = offer(play(deal(game, 2, deck=cards), "call, check"))["draws"]
    assert next(d["warning"] for d in draws if set(d["cards"]) == set(thrown.split())) == warning


def test_a_draw_beside_up_cards_offers_only_those_face_down():
    hand = check_down(deal(EXTREME, 2, deck="As3d4h9c"), lambda hand: offer(hand)["draws"])
    assert offer(hand)["prompt"] == "Tap up to 2 face-down cards to throw away."
    assert {card for draw in offer(hand)["draws"] for card in draw["cards"]} == {"As", "3d", "4h"}
    assert offer(play(deal("27td", 2), "call, check"))["prompt"] is None


@pytest.mark.parametrize(
    ("game", "deck", "moves", "prompt"),
    [
        (
            "stud",
            "2c3cAs 2d3d5d",
            "",
            "Your 5♦ is the lowest card showing, so you must bring it in.",
        ),
        ("stud", "2c3c5c 2d3d5d", "", "Your 5♣ is the lowest card showing, by suit, so you must"),
        ("stud", "2c3cAs 2d3d5d 9h 5h", "bring in, call", "Your board is the highest, so you act"),
        ("razz", "2c3c4s 2d3d5d 5h 4h", "bring in, call", "Your board ties for the lowest"),
        ("gbu-stud", "2c3cAs 2d3d5d", "", "Your board is the highest, so you act first."),
    ],
)
def test_whoever_must_open_is_told_why(game, deck, moves, prompt):
    hand = play(deal(game, 2, deck=deck), moves)
    assert offer(hand)["prompt"].startswith(prompt)
    assert offer(play(hand, str(hand.legal_moves[0])))["prompt"] is None


def test_a_table_card_that_plays_for_nobody_says_so_and_is_dead():
    hand = play(deal("gbu-stud", 2, deck="7c3cAs 2d3d5d 9h Th 7s"), "check, check")
    turned = next(frame for frame in frames(hand, 0) if frame["kind"] == "turn")
    assert turned["text"] == "The Good is 7♠, which plays for nobody. Sevens are wild."
    scene = turned["scene"]
    assert [(slot["short"], slot["plays"], slot["counts"]) for slot in scene["board"]] == [
        (name, False, False) for name in ("Good", "Bad", "Ugly")
    ]
    assert scene["players"][0]["hand_name"] == "Pair of aces"
    assert scene["dead"] == {"5": 1, "7": 1, "T": 1}


def test_ranks_that_are_always_wild_are_named_and_marked():
    scene = frames(deal(EXTREME, 2, deck="2sJd4h9c"), 0)[-1]["scene"]
    assert scene["wild"] == "Deuces and jacks are wild"
    assert [card["wild"] for card in scene["players"][0]["cards"]] == [True, True, False, False]


def test_a_common_card_follows_the_games_own_table_cards():
    steps = '{ down = 5, up = 1 }, { bet = "small" }, { turn = "plain" }, { bet = "big" }'
    game = house(steps + ', { down = 1 }, { bet = "big" }', most=8)
    board = frames(check_down(deal(game, 8, seed=1)), 0)[-1]["scene"]["board"]
    assert [slot["label"] for slot in board] == ["The table card", "Common card"]


@pytest.mark.parametrize(
    ("game", "names", "by_rank", "aces"),
    [
        ("badugi", "Deal, Draw 1, Draw 2, Draw 3, Show", True, "low"),
        ("27td", "Deal, Draw 1, Draw 2, Draw 3, Show", True, "high"),
        ("razz", "3rd, 4th, 5th, 6th, 7th, Show", False, "low"),
        ("gbu", "Deal, Good, Bad, Ugly, Last, Show", False, "high"),
    ],
)
def test_short_names_and_the_order_of_cards_follow_the_steps(game, names, by_rank, aces):
    told = frames(check_down(deal(game, 6, seed=1)), 0)
    rounds = [frame["scene"] for frame in told if frame["kind"] == "round"]
    assert ", ".join(scene["round_short"] for scene in rounds) == names
    assert (rounds[0]["by_rank"], rounds[0]["aces"]) == (by_rank, aces)
