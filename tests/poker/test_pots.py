from standpat import Stakes, deal
from standpat.poker.pots import build_pots
from tests.support.poker import check_down, events, play

WORST = "KsKhKdKc QsQhQdQc"


def test_an_all_in_player_still_draws_and_wins_only_the_main_pot():
    hand = deal("badugi", stacks=[10, 100, 100], deck="As2h3d9s 5s6h7d8c 5h6d7cTs 4c")
    play(hand, "raise, call, call")
    assert hand.turn == 0
    check_down(play(hand, "discard 9s"))
    assert [won.shares for won in events(hand, "Won")] == [((0, 30),), ((1, 20),)]


def test_a_pot_is_not_rounded_level_by_level():
    hand = deal("badugi", 5, deck=f"{WORST} As2h3d4c Ah2d3c4s Ad2c3s4h")
    check_down(play(hand, "raise, call, call, fold, fold"))
    assert events(hand, "Won")[0].shares == ((2, 25), (3, 25), (4, 25))


def test_the_odd_chip_goes_to_the_winner_nearest_the_buttons_left():
    hand = deal("badugi", 3, deck="KsKhKdKc As2h3d4c Ah2d3c4s")
    check_down(play(hand, "raise, fold, call"))
    assert events(hand, "Won")[0].shares == ((1, 23), (2, 22))


def test_two_odd_chips_go_one_each():
    hand = deal("badugi", 4, deck="KsKhKdKc As2h3d4c Ah2d3c4s Ad2c3s4h")
    assert check_down(play(hand, "call, call, fold")).payoffs == (-5, 2, 2, 1)


def test_an_uncalled_bet_goes_back_and_the_winner_does_not_show():
    hand = play(deal("badugi", 3), "raise, fold, fold")
    assert (events(hand, "Returned"), events(hand, "Shown")) == ([(2, 10)], [])
    assert hand.payoffs == (-5, -10, 15)


def test_a_player_short_of_the_ante_wins_only_that_much_from_each():
    hand = deal("badugi", stacks=[100, 100, 2], stakes=Stakes(ante=5), deck=f"{WORST} As2h3d4c")
    assert check_down(hand).payoffs == (-15, 11, 4)


def test_each_all_in_makes_a_side_pot_and_folded_chips_stay_in():
    assert build_pots([5, 20, 50, 50, 30], [0, 1, 2, 3]) == [
        (25, (0, 1, 2, 3)),
        (60, (1, 2, 3)),
        (70, (2, 3)),
    ]
