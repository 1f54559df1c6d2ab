"""Spots in which any sound player would do the same."""

import pytest

from standpat import Stakes, deal
from standpat.bots.roster import make_bot
from standpat.core.moves import RAISES
from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from tests.bots.spots import choices, decisions, spot

JUNK = ["Ks Kd Kh Kc", "Qs Qd Qh Qc", "Js Jd Jh Jc", "Ts Td Th Tc", "9s 9d 9h 9c"]


def only(view):
    (action,) = choices(view)
    return action


def test_a_fair_badugi_start_is_folded_early_and_raised_on_the_button():
    fair = "2s 4d 7d 8s"
    early = spot("badugi", " ".join([*JUNK[:2], fair]), players=8)
    late = spot("badugi", " ".join([*JUNK, fair]), "fold, fold, fold", players=6)
    assert (only(early), only(late)) == ("fold", "raise")


def test_the_big_blind_defends_what_others_fold():
    fair = "As 4d 7d 8s"
    deck = " ".join([JUNK[0], fair, *JUNK[1:]])
    assert only(spot("badugi", deck, "fold, fold, fold, raise, fold", players=6)) == "call"
    assert only(spot("badugi", " ".join([*JUNK[:3], fair]), "raise", players=6)) == "fold"


def test_a_smooth_king_is_broken_against_a_pat_hand_and_kept_against_a_draw():
    deck, raised = "9s 8d 7h 6c  Ks 3d 2h Ac  5s 5d 5h 5c", "raise, raise, call"
    against_pat = spot("badugi", deck, f"{raised}, stand pat")
    assert {make_bot("steady", seed).act(against_pat).cards for seed in range(9)} == {("Ks",)}
    moves = f"{raised}, discard 9s, stand pat, check, bet, call, discard 5s, stand pat"
    assert only(spot("badugi", deck, f"{moves}, check, bet, call, discard 5d")) == "stand pat"


def test_a_pat_hand_charges_a_draw():
    view = spot(
        "badugi", "Ks 3d 2h Kh  Jc 8d 5h 2s", "raise, call, discard Ks Kh, stand pat, check"
    )
    assert only(view) == "bet"


def test_a_snow_is_bet_to_the_end_and_given_up_to_a_raise():
    deck = "Ks 3d 2h Ah  9c 9d 4h 4s  Qh Qd Jh"
    moves = "raise, call, discard Ks, stand pat, check, bet, call, discard Qh"
    assert only(spot("badugi", deck, moves)) == "stand pat"
    moves += ", stand pat, check, bet, call, discard Qd, stand pat, check"
    assert only(spot("badugi", deck, moves)) == "bet"
    assert only(spot("badugi", deck, f"{moves}, bet, raise")) == "fold"


def test_snows_are_a_small_share_of_pat_hands():
    pats = [
        len(view.value(view.seat).plays) < 4
        for _, view, move in decisions("badugi", "fixed", 200, ["steady"], players=(2, 2))
        if move.action == "stand pat"
    ]
    assert 0.02 < sum(pats) / len(pats) < 0.3


def test_a_low_door_card_steals_from_high_ones_but_not_from_low_ones():
    high = "2c 3c Kd  Ts Jd 4h  5c 6c Qd  7c 8c Qh"
    low = "2c 3c Kd  Ts Jd 4h  Qd 6c 5c  Qh 8c Ac"
    assert [only(spot("razz", deck, "bring in", players=4)) for deck in (high, low)] == [
        "complete",
        "fold",
    ]


def test_the_better_razz_board_bets_and_two_bricks_fold():
    deck = "As 2s 7h  3d 4d 6c  Kd 5c  Qd 8c"
    moves = "bring in, complete, call, check, check"
    assert only(spot("razz", deck, moves)) == "bet"
    assert only(spot("razz", deck, f"{moves}, bet")) == "fold"


def test_two_hidden_wild_cards_raise_and_nothing_folds_to_one_showing():
    moves = "raise, call, bet"
    assert only(spot("gbu", "Ks 8d 3c  7s 7d Qh  7h", moves)) == "raise"
    assert only(spot("gbu", "Ks 8d 7c  2s 9d Qh  7h", moves)) == "fold"


def test_nobody_bluffs_into_a_player_who_is_all_in():
    deck = "Ks Kd Kh Kc  Qs Qd Qh Qc"
    pats = "stand pat, stand pat, stand pat"
    view = spot("badugi", deck, f"call, call, check, {pats}", players=3, stacks=[900, 900, 10])
    assert only(view) == "check"


def test_a_bet_that_would_leave_a_scrap_is_all_in():
    view = spot("badugi", "As 2d 3h 4c", "raise 30", stacks=[110, 1000], limit="no")
    assert str(make_bot("steady", 1).act(view)) == "raise to 110"


def test_weak_hands_bluff_on_the_end_but_less_than_strong_ones_bet():
    bluffs = values = 0
    for seed in range(150):
        hand, caller = deal("gbu", 2, stakes=Stakes(limit="pot"), seed=seed), make_bot("caller")
        while not hand.is_over and (view := hand.view(hand.turn)).street < 4:
            hand.play(caller.act(view))
        if not hand.is_over and make_bot("steady", seed).act(view).action in RAISES:
            weak = view.value(view.seat).name.startswith("Pair")
            bluffs, values = bluffs + weak, values + (not weak)
    assert 0 < bluffs < values


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
@pytest.mark.parametrize("victim", ["caller", "random"])
def test_steady_beats_those_who_do_not_think(game, victim):
    steady, _ = run_match(Match(game, ("steady", victim), hands=300, seed=1))
    assert steady.mbb > steady.ci95
