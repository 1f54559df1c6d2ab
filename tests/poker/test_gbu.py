from standpat import deal
from tests.support.poker import check_down, events, offered, play, to_round


def gbu(deck, stacks=None):
    """The deck is each seat's three cards, the Good, the Bad, the Ugly and the last cards."""
    return deal(
        "gbu", stacks=stacks or [1000] * deck.count("|"), deck=deck.replace("|", ""), seed=1
    )


def test_the_five_rounds_bet_10_10_20_20_20():
    hand = gbu("2c3c4c| 2d3d4d| Ks Qs Js")
    bets = [
        offered(to_round(hand, name))[-1]
        for name in ("The Good", "The Bad", "The Ugly", "Last card")
    ]
    assert bets == ["bet 10", "bet 20", "bet 20", "bet 20"]


def test_all_three_table_cards_play_and_the_good_is_wild_in_the_last_card_too():
    hand = check_down(gbu("AcKc4d| 2d3d9h| 7s Qc Jc 7h 8h"))
    assert hand.view(0).value(0).name == "Royal flush"


def test_the_bad_takes_down_cards_too_and_shows_them_to_all():
    hand = to_round(gbu("9c3c9d| 2d3d4d| Ks 9s Js"), "The Bad")
    assert events(hand, "Lost") == [(0, ("9c", "9d"))]
    assert (hand.view(1).hands[0], hand.view(1).discards) == (["??"], ["9c", "9d"])


def test_the_ugly_folds_an_up_card_but_not_a_down_card():
    hand = check_down(gbu("AcAdJc| Jd3d4h| 5c6hQd| Ks 9s Js 2c 2d"))
    assert (events(hand, "ForcedOut"), hand.payoffs) == ([(0,)], (-10, 20, -10))


def test_a_wild_card_can_be_lost_or_get_its_owner_folded():
    assert events(check_down(gbu("7c3c4c| 2d3d4d| 7s 7h Js")), "Lost") == [(0, ("7c",))]
    assert check_down(gbu("3c4c7c| 2d3d4d| 7s Js 7h")).payoffs == (-10, 10)


def test_when_the_bad_and_the_ugly_match_nobody_folds():
    assert not events(check_down(gbu("3c4c9c| 2d3d4d| 7s 9s 9h")), "ForcedOut")


def test_the_last_card_is_safe_from_the_bad_and_the_ugly():
    hand = check_down(gbu("3c4c5c| 2d3d4d| 7s 9s Jh 9c Jd"))
    assert [len(cards) for cards in hand.view(None).hands] == [4, 4]
    assert not events(hand, "ForcedOut")


def test_a_hand_that_loses_all_three_stays_live_and_can_win():
    hand = check_down(gbu("9c9d9h| 2d3c5h| Ks 9s Jh Kd 7c"))
    assert (hand.view(0).value(0).name, hand.payoffs) == ("Three jacks", (10, -10))


def test_if_the_ugly_folds_everyone_they_split_the_pot():
    hand = play(gbu("2c3c4c| AcAdJc| 2d3dJd| Ks 9s Js"), "call, fold")
    assert check_down(hand).payoffs == (-5, 3, 2)
    assert not events(hand, "Shown")


def test_a_side_pot_whose_claimants_are_all_folded_is_split_between_them():
    hand = play(gbu("2c3c4c| AcAdJc| 2d3dJd| Ks 9s Js", [10, 100, 100]), "raise, call, call")
    assert check_down(hand).payoffs == (20, -10, -10)


def test_all_in_hands_are_turned_up_and_still_suffer_both_effects():
    hand = play(gbu("9cAdJc| 2d3d5h| Ks 9s Js", [10, 10]), "call")
    kinds = [type(event).__name__ for event in hand.state.events]
    assert kinds.index("Shown") < kinds.index("Turned") < kinds.index("Lost")
    assert hand.payoffs == (-10, 10)
