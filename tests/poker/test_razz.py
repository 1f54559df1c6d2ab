import pytest

from standpat import Stakes, deal
from tests.support.poker import check_down, events, offered, play, refused, to_round

KING_IN_SEAT_0 = "2c3cKs 2d3d5d 2h3h6h"


def king_first(*stacks, **stakes):
    return deal("razz", stacks=stacks or [1000] * 3, stakes=Stakes(**stakes), deck=KING_IN_SEAT_0)


def test_the_highest_card_brings_it_in_with_aces_low_and_ties_by_suit():
    hand = deal("razz", 3, deck="2c3cKd 2d3dKh 2h3hAs")
    assert (hand.turn, offered(hand)) == (1, ["bring in 5", "complete to 10"])
    refused(hand, "fold", "bring it in")
    refused(hand, "check", "nobody has brought it in")
    refused(hand, "bring in 7", "The bring-in is 5")


def test_a_bring_in_that_is_only_called_has_no_option():
    hand = play(king_first(), "bring in")
    assert offered(hand) == ["fold", "call 5", "complete to 10"]
    assert play(hand, "call, call").view(None).round == "Fourth street"


def test_a_completion_reopens_the_round_and_is_the_first_of_four_bets():
    hand = play(king_first(), "bring in, call, complete")
    assert (hand.turn, offered(hand)) == (0, ["fold", "call 5", "raise to 20"])
    assert offered(play(hand, "raise, raise, raise 40")) == ["fold", "call 20"]


def test_nothing_below_the_small_bet_is_a_bet_on_third_street():
    hand = play(king_first(1000, 9, 1000), "bring in, all in")
    assert offered(hand) == ["fold", "call 7", "complete to 10"]
    assert offered(play(hand, "call")) == ["fold", "call 2"]


def test_a_short_bring_in_leaves_the_others_owing_the_full_amount():
    hand = king_first(5, 1000, 1000)
    assert offered(hand) == ["bring in 3"]
    assert offered(play(hand, "bring in")) == ["fold", "call 5", "complete to 10"]


def test_when_the_highest_card_is_all_in_the_next_seat_may_fold():
    hand = king_first(2, 1000, 1000)
    assert (hand.turn, offered(hand)) == (1, ["fold", "bring in 5", "complete to 10"])
    assert play(hand, "fold").is_over


def test_a_short_ante_leaves_nothing_to_bet():
    hand = deal("razz", stacks=[994, 6], stakes=Stakes(ante=7), seed=1)
    assert (events(hand, "Returned"), events(hand, "Acted")) == ([(0, 1)], [])
    assert sum(chips for _, chips in events(hand, "Won")[0].shares) == 12
    assert [len(cards) for cards in hand.view(None).hands] == [7, 7]


def test_third_street_adds_up():
    hand = king_first(small_bet=4, ante=1, bring_in=2)
    assert play(hand, "bring in 2, complete 4, raise 8, fold, call").view(None).pot == 21


@pytest.mark.parametrize(
    ("deck", "opener"),
    [("3c4c2c 3d4dKh 2d Qs", 1), ("3c4c7s 3d4d7c 2s 2c", 0), ("3c4c8s 3d4d7c As 6c", 1)],
    ids=["pairs count against a board", "ties go to the dealer's left", "the top card decides"],
)
def test_the_lowest_board_opens(deck, opener):
    hand = to_round(deal("razz", 2, deck=deck), "Fourth street")
    assert (hand.turn, offered(hand)) == (opener, ["check", "bet 10"])


def test_the_bet_doubles_on_fifth_street():
    assert offered(to_round(deal("razz"), "Fifth street")) == ["check", "bet 20"]


def test_with_no_last_bet_the_lowest_board_shows_first_though_all_in():
    deck = "9c9dKs TcTdAs JcJdQs Kd2sQd Kc3sQc Kh4sQh"
    hand = to_round(deal("razz", stacks=[100, 2, 100], deck=deck), "Seventh street")
    assert hand.turn == 2
    assert [shown.seat for shown in events(check_down(hand), "Shown")] == [1, 2, 0]


def test_eight_players_share_a_common_card():
    view = check_down(deal("razz", 8, seed=1)).view(None)
    assert (len(view.board), [len(cards) for cards in view.hands]) == (1, [6] * 8)
    assert len(view.seen) == 49


def test_folded_cards_are_never_dealt_again():
    hand = play(to_round(deal("razz", 8, seed=1), "Sixth street"), "bet, fold, fold, fold")
    assert len(check_down(hand).view(None).board) == 1


def test_four_cards_are_enough_for_four_players():
    hand = play(to_round(deal("razz", 8, seed=1), "Sixth street"), "bet, fold, fold, fold, fold")
    assert not check_down(hand).view(None).board
    assert len(set(hand.dealer.dealt)) == 52
