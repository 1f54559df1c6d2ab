import copy
import pickle
import subprocess
import sys

import pytest

import standpat
from standpat import BaiBuuStakes, InputError, Stakes, deal, rank


def test_importing_the_library_loads_nothing_heavy():
    code = "import sys, standpat; print({'numpy', 'numba', 'fastapi'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: deal("holdem"), "Choose from: badugi, razz, gbu, baibuu"),
        (lambda: deal("razz", 9), "2 to 8 players"),
        (lambda: deal("baibuu", 7), "1 to 6 players"),
        (lambda: deal("razz", 3, stacks=[5, 5]), "need 3 stacks"),
        (lambda: deal("razz", stacks=[5, 0]), "A stack must be"),
        (lambda: deal("razz", stacks=10.5), "A stack must be"),
        (lambda: deal("razz", deck="AsAs"), "As is there twice"),
        (lambda: deal("razz", stakes=BaiBuuStakes()), "as Stakes"),
        (lambda: deal("razz", deck=5), "is not cards"),
        (lambda: deal("razz", seed=[1]), "A seed is"),
        (lambda: rank("razz", None), "is not cards"),
        (lambda: standpat.Card(5), "not a card"),
        (lambda: deal("razz").view(0).value(9), "seats are 0 to 5"),
        (lambda: deal("razz").view(6), "seats are 0 to 5"),
        (lambda: deal("razz").view(-1), "seats are 0 to 5"),
        (lambda: deal("razz").payoffs, "until the hand is over"),
        (lambda: Stakes(limit="spread"), "fixed, pot or no"),
        (lambda: Stakes(small_blind=11), "more than the big blind"),
        (lambda: Stakes(bring_in=11), "more than the small bet"),
        (lambda: BaiBuuStakes(max_wager=5), "greatest wager"),
        (lambda: BaiBuuStakes(commission=float("nan")), "0 to 100"),
        (lambda: rank("badugi", "As2s3s4s5s"), "1 to 4 cards"),
        (lambda: rank("razz", "A2345", wild="2"), "no wild cards"),
        (lambda: rank("gbu", "AsKs", wild="X"), "not a rank"),
    ],
)
def test_a_bad_call_names_its_cause(call, why):
    with pytest.raises(InputError, match=why):
        call()


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu", "baibuu"])
def test_a_hand_can_be_copied_or_sent_to_another_process(game):
    hand = deal(game)
    for twin in (copy.deepcopy(hand), pickle.loads(pickle.dumps(hand))):
        assert twin.view(0).cards == hand.view(0).cards
        while not twin.is_over:
            twin.play(twin.legal_moves[0])
    assert (hand.moves, hand.view(0).stacks) == ([], hand.stacks)


def test_stakes_follow_the_small_bet():
    stakes = Stakes(small_bet=50)
    assert (stakes.big_bet, stakes.small_blind, stakes.big_blind, stakes.bring_in) == (
        100,
        25,
        50,
        25,
    )
    assert deal("razz", 2, stakes=stakes).view(None).pot == 20
