import pytest

from standpat import Stakes, deal
from tests.support.poker import check_down, events, offered, play, refused, to_round


def big_bet_round(*behind):
    """Badugi after the second draw, with these stacks."""
    return to_round(deal("badugi", stacks=[chips + 10 for chips in behind], seed=1), "Second draw")


def test_the_seat_after_the_big_blind_opens_and_the_big_blind_has_an_option():
    hand = deal("badugi", 4)
    assert (hand.turn, offered(hand)) == (2, ["fold", "call 10", "raise to 20"])
    play(hand, "call, call, call")
    assert (hand.turn, offered(hand)) == (1, ["check", "raise to 20"])


def test_heads_up_the_button_posts_the_small_blind_and_opens_only_the_first_round():
    hand = deal("badugi", 2)
    assert (hand.turn, hand.view(None).bets) == (1, [10, 5])
    assert play(hand, "call").turn == 0
    assert play(hand, "check").turn == 0
    assert play(hand, "pat, pat").turn == 0


@pytest.mark.parametrize("players", [2, 3])
def test_the_big_blind_is_the_first_of_four_bets(players):
    hand = play(deal("badugi", players), "raise 20, raise 30, raise 40")
    assert [move.action for move in hand.legal_moves] == ["fold", "call"]
    refused(hand, "raise", "capped at 4 bets")


def test_later_rounds_take_four_bets_of_their_own_size():
    hand = play(big_bet_round(500, 500), "bet 20, raise 40, raise 60, raise 80")
    assert offered(hand) == ["fold", "call 20"]


def test_the_cap_is_a_setting():
    hand = play(deal("badugi", 2, stakes=Stakes(cap=None)), "raise, " * 9)
    assert offered(hand)[-1] == "raise to 110"


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ("", "check", "it is 10 to call"),
        ("", "raise 30", "make it 20, not 30"),
        ("", "call 5", "10 to call, not 5"),
        ("", "raise 5000", "you have 1,000"),
        ("", "stand pat", "round of betting"),
        ("", "bring in", "no bring-in"),
        ("call, call", "fold", "no bet to fold to"),
        ("call, call", "call", "nothing to call"),
        ("fold, fold", "check", "hand is over"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(before, move, why):
    refused(play(deal("badugi", 3), before), move, why)


def test_a_move_out_of_turn_is_refused():
    refused(deal("badugi", 3), "fold", "Seat 2's turn", seat=0)


def test_an_all_in_of_less_than_half_a_bet_does_not_reopen_the_round():
    hand = play(big_bet_round(500, 500, 25), "bet, call, all in")
    assert offered(hand) == ["fold", "call 5"]
    refused(hand, "raise", "too small to reopen")
    assert offered(play(hand, "call")) == ["fold", "call 5"]


def test_an_all_in_of_half_a_bet_is_a_full_bet():
    hand = play(big_bet_round(500, 500, 30), "bet, call, all in, call")
    assert offered(hand) == ["fold", "call 10", "raise to 50"]


def test_a_short_all_in_is_legal_and_the_next_raise_ignores_it():
    hand = play(big_bet_round(500, 27, 500), "bet")
    assert offered(hand) == ["fold", "call 20", "raise to 27"]
    assert offered(play(hand, "raise")) == ["fold", "call 27", "raise to 40"]


def test_a_check_counts_as_having_acted():
    hand = play(big_bet_round(500, 9, 500), "check, bet 9")
    assert offered(hand) == ["fold", "call 9", "raise to 20"]
    assert offered(play(hand, "call")) == ["fold", "call 9"]


def test_short_all_ins_add_up():
    hand = play(big_bet_round(500, 25, 31, 500), "bet, all in, all in, call")
    assert offered(hand) == ["fold", "call 11", "raise to 51"]


def test_a_short_all_in_takes_no_place_under_the_cap():
    hand = play(big_bet_round(500, 25, 500), "bet, all in, raise 40, raise 60, raise 80")
    assert offered(hand) == ["fold", "call 20"]


def test_a_short_blind_leaves_the_others_owing_the_full_amount():
    assert offered(deal("badugi", stacks=[100, 3, 100])) == ["fold", "call 10", "raise to 20"]


def test_the_only_player_with_chips_does_not_act_once_they_have_matched_everyone():
    hand = play(deal("badugi", stacks=[100, 3, 100]), "fold")
    assert hand.legal_moves[0].action == "stand pat"
    assert events(hand, "Returned") == [(0, 2)]


def test_nobody_may_raise_players_who_are_all_in():
    hand = play(big_bet_round(20, 500), "bet")
    assert offered(hand) == ["fold", "call 20"]
    refused(hand, "raise", "nobody has the chips")


def test_an_all_in_opener_passes_the_turn_to_their_left():
    assert big_bet_round(0, 500, 500).turn == 1


@pytest.mark.parametrize(
    ("moves", "order"), [("check, check, check", [0, 1, 2]), ("bet, call, raise", [2, 0, 1])]
)
def test_the_last_to_raise_shows_first_or_else_the_opener(moves, order):
    hand = check_down(play(to_round(deal("badugi", 3), "Last draw"), moves))
    assert [shown.seat for shown in events(hand, "Shown")] == order
