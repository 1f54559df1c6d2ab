"""Split pots, stud for high, and the rules that only house variants need."""

import pytest

from standpat import IllegalMoveError, Stakes, deal
from standpat.games.catalog import game_in
from standpat.poker import events as ev
from tests.support.games import file_text
from tests.support.histories import changed


def stud_deck(*hands):
    """Each hand's seven cards, in the order that it gets them."""
    cards = [hand.split() for hand in hands]
    thirds = [card for hand in cards for card in hand[:3]]
    return thirds + [hand[place] for place in range(3, 7) for hand in cards]


def called_down(hand):
    while not hand.is_over:
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
    return [event for event in hand.state.events if type(event) is ev.Won]


HIGH, LOW, SAME_LOW = "Ks Kh Kd Qs Qh 9c Jc", "As 2s 3d 4d 7c Tc Js", "Ah 2h 3c 4c 7d Th Jd"
NO_LOW = "9s 9h 8d 8s 6h 6c Td"


def test_high_takes_the_odd_chip_and_equal_lows_share_their_half():
    hand = deal("stud8", 3, stakes=Stakes(ante=10), deck=stud_deck(LOW, HIGH, SAME_LOW))
    assert called_down(hand) == [
        ev.Won(0, ((1, 23),), True, 0, False),
        ev.Won(0, ((0, 11), (2, 11)), True, 1, False),
    ]


def test_with_no_low_the_high_hand_takes_it_all():
    hand = deal("stud8", 2, deck=stud_deck(NO_LOW, HIGH))
    assert called_down(hand) == [ev.Won(0, ((1, 14),), True, 0, True)]


def test_each_pot_is_halved_on_its_own_and_only_among_those_in_it():
    hand = deal("stud8", stacks=[3, 100, 100], deck=stud_deck(LOW, HIGH, NO_LOW))
    assert [(won.pot, won.half, won.shares) for won in called_down(hand)] == [
        (0, 0, ((1, 5),)),
        (0, 1, ((0, 4),)),
        (1, 0, ((1, 8),)),
    ]


def test_the_lowest_card_brings_it_in_with_aces_high_and_clubs_lowest():
    hand = deal("stud", 3, deck="KsKhAc QsQh2d JsJh2c")
    assert hand.turn == 2
    with pytest.raises(IllegalMoveError, match="your card is the lowest"):
        hand.play("fold")


def test_the_highest_board_opens_and_an_open_pair_does_not_double_the_bet():
    hand = deal("stud", 2, deck="5s6sAh 7s8s2c Kh 2d")
    for move in ("bring in", "call"):
        hand.play(move)
    assert (hand.turn, str(hand.legal_moves[-1])) == (1, "bet 10")


def test_seven_card_gbu_has_no_bring_in_and_counts_wild_cards_on_a_board():
    hand = deal("gbu-stud", 2, deck="5s6sAh 7s8s2c Kh 9d 9c")
    assert (hand.turn, [move.action for move in hand.legal_moves]) == (0, ["check", "bet"])
    for move in ("check", "check"):
        hand.play(move)
    view = hand.view(1)
    assert (hand.turn, view.board, view.value(1).name) == (1, ["9c"], "Pair of eights")


def test_in_a_game_with_aces_high_an_ace_brings_it_in_and_is_the_worst_board():
    game = game_in(changed(file_text("razz"), "ace-to-five", "deuce-to-seven"))
    hand = deal(game, 2, deck="5s6sAh 7s8sKs 2h Qd")
    assert hand.turn == 0
    for move in ("bring in", "call"):
        hand.play(move)
    assert hand.turn == 1


def test_only_face_down_cards_can_be_changed():
    hand = deal(game_in(changed(file_text("27td"), "down = 5", "down = 3, up = 2")), 2, seed=1)
    for move in ("call", "check"):
        hand.play(move)
    assert len(hand.legal_moves) == 2**3
    with pytest.raises(IllegalMoveError, match="face up"):
        hand.play(f"discard {hand.view(0).up_cards[0][0]}")


def test_wild_ranks_play_for_high_and_at_their_printed_rank_for_low():
    game = game_in('wild = "7"\n' + file_text("stud8"))
    hand = deal(game, 2, deck=stud_deck(LOW, HIGH))
    called_down(hand)
    assert hand.view(0).value(0).name == "Five-high straight / Seven low 7-4-3-2-A"
