import pytest

from standpat import InputError, Stakes, deal
from tests.support.poker import offered, play, refused, to_round

POT, NO = Stakes(limit="pot"), Stakes(limit="no")


def second_round(stakes, *behind):
    hand = deal("gbu", stacks=[chips + 10 for chips in behind], stakes=stakes, seed=1)
    return to_round(hand, "The Good")


def test_pot_limit_opens_to_35():
    hand = deal("badugi", stakes=POT)
    assert offered(hand) == ["fold", "call 10", "raise to 20", "raise to 35"]
    refused(hand, "raise 36", "20 to 35, not 36")
    refused(hand, "all in", "20 to 35")


def test_a_pot_raise_calls_first():
    hand = play(deal("gbu", 2, stakes=POT), "raise 20, raise 50, call, bet 50")
    assert offered(hand) == ["fold", "call 50", "raise to 100", "raise to 250"]


def test_the_least_bet_is_the_big_blind_and_the_least_raise_the_largest_so_far():
    hand = second_round(NO, 900, 900, 900)
    assert offered(hand) == ["check", "bet 10", "bet 900"]
    assert offered(play(hand, "bet 30, raise 100"))[2] == "raise to 170"
    refused(hand, "raise 169", "170 to 900")


def test_there_is_no_cap():
    assert offered(play(second_round(NO, 900, 900), "bet, " + "raise, " * 7))[2] == "raise to 90"


def test_a_short_raise_reopens_nothing_but_a_new_player_may_raise_it():
    hand = play(second_round(NO, 900, 199, 900), "bet 100, all in")
    assert offered(hand)[2] == "raise to 299"
    assert offered(play(hand, "call")) == ["fold", "call 99"]


def test_short_raises_that_add_up_reopen_only_for_those_facing_a_full_raise():
    hand = play(second_round(NO, 900, 150, 900, 210), "bet 100, all in, call, all in")
    assert offered(hand)[2] == "raise to 310"
    assert offered(play(hand, "call")) == ["fold", "call 60"]


def test_razz_is_fixed_limit_only():
    with pytest.raises(InputError, match="fixed limit only"):
        deal("razz", stakes=NO)


def test_all_in_is_a_call_when_nobody_could_call_more():
    hand = play(deal("gbu", stacks=[1000, 200], stakes=NO), "all in, all in")
    assert str(hand.moves[-1][1]) == "call 190"
