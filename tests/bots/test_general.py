"""Spots in the games with no tuned opponent, in which any sound player would do the same."""

import pytest

from standpat import deal
from standpat.bots.roster import make_bot
from standpat.bots.styles import STYLES
from standpat.core.moves import RAISES, STAND_PAT
from standpat.games.reading import game_from
from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from tests.bots.spots import choices, decisions, spot
from tests.support.games import renamed

JUNK = "Kc Kd Qc Qd Jc"
CHECKS = "check, check, check, check, check, check"
FIVE_CARD_DRAW = game_from(
    {
        "format": 1,
        "key": "draw",
        "title": "Five-card draw",
        "players": [2, 6],
        "steps": [
            {"down": 5},
            {"bet": "small", "opener": "after-blinds"},
            {"draw": 5},
            {"bet": "big"},
        ],
        "showdown": [{"ranking": "high"}],
    }
)


def actions(view, name="steady"):
    return set(choices(view, name, tries=5))


def thrown(view, name="tight"):
    """The usual discard, since a poor draw is now and then a snow."""
    moves = [" ".join(sorted(make_bot(name, seed).act(view).cards)) for seed in range(5)]
    return max(moves, key=moves.count)


@pytest.mark.parametrize(
    ("game", "cards", "discards"),
    [
        ("27td", "2s 3d 4h 7c Ks", ["Ks"]),
        ("27td", "2s 3d 4h 5c 6s", ["6s"]),
        ("27td", "3s 4d 5h 6c 7s", ["6c"]),
        ("27td", "2s 3s 4s 7s 8s", ["8s"]),
        ("27td", "As 2d 3h 4c 5s", ["As"]),
        ("27td", "2s 2d 7h Qs Ah", ["2d Ah Qs", "2s Ah Qs"]),
        ("27td", "2s 3d 5h 6c 8s", [""]),
        ("badeucy", "2s 3d 4h 7c Ks", ["Ks"]),
        ("badeucy", "2s 3d 5h 7c Js", ["Js"]),
        ("badeucy", "2s 3d 7h 3s Ah", ["3s Ah"]),
        ("badeucy", "6s 8d 9s Tc Ah", ["9s Ah Tc", "9s Ah"]),
        ("badacey", "As 2d 3h 4c 4s", ["4s"]),
        (FIVE_CARD_DRAW, "As Ad 7h 4c 2s", ["2s 4c 7h"]),
        (FIVE_CARD_DRAW, "9s 9d 4h 4c Ks", ["Ks"]),
        (FIVE_CARD_DRAW, "As 9s 6s 3s 8d", ["8d"]),
        (FIVE_CARD_DRAW, "5s 6d 7h 8c 9s", [""]),
    ],
)
def test_first_draws(game, cards, discards):
    assert thrown(spot(game, f"{cards} {JUNK}", "raise, call")) in discards


def last_draw(cards, their_draw):
    """Last to draw, having drawn one twice and ended with these cards."""
    *kept, last = cards.split()
    deck = f"{JUNK} {' '.join(kept)} Ah  Kh As  Qh {last}  Qs"
    moves = "raise, call, discard Kc, discard Ah, check, bet, call, discard Kh, discard As"
    return spot("27td", deck, f"{moves}, {their_draw}")


def test_a_jack_stands_pat_against_a_draw_and_is_broken_against_a_pat_hand():
    assert thrown(last_draw("2s 4d 7h 8c Js", "check, bet, call, discard Qh")) == ""
    assert thrown(last_draw("2s 4d 7h 8c Js", "bet, call, stand pat")) == "Js"


def test_a_nine_stands_pat_against_a_draw_and_a_king_does_not():
    assert thrown(last_draw("2s 3d 4h 7c 9s", "check, bet, call, discard Qh")) == ""
    assert thrown(last_draw("2s 3d 4h 7c Ks", "check, bet, call, discard Qh")) == "Ks"


@pytest.mark.parametrize("name", STYLES)
@pytest.mark.parametrize(
    ("game", "cards", "spare"),
    [
        ("27td", "7s 5d 4h 3c 2s", ""),
        ("badeucy", "7s 5s 4s 3s 2d", ""),
        ("badeucy", "5s 4d 3h 2c Ks", "Ks"),
        ("badacey", "5s 4s 3s 2s As", ""),
        (renamed("badugi"), "4s 3d 2h Ac", ""),
    ],
)
def test_the_nuts_for_either_half_are_never_broken_or_folded(name, game, cards, spare):
    view = spot(game, cards, "raise, raise, raise, call")
    assert thrown(view, name) == spare
    if not spare:
        moves = "call, check, stand pat, stand pat, check, all in"
        assert actions(spot(game, cards, moves, limit="no"), name) == {"call"}


@pytest.mark.parametrize(
    ("game", "good", "bad"),
    [
        ("27td", "2s 3d 7h Qs Ks", "4s 5d 6h Qs Ks"),
        ("27td", "2s 4d 5h 8s Ks", "As 3d 9h Ts Ks"),
        ("badeucy", "2s 3d 7h Qs Ks", "2s 6s 8s Qs Ks"),
        ("badacey", "As 2d 5h Qs Ks", "7s 8s 9h Qs Ks"),
    ],
)
def test_draw_starts_first_to_act(game, good, bad):
    others = f"{JUNK} 9c 9d Tc Td Jd"
    assert actions(spot(game, f"{others} {good}", players=6)) == {"raise"}
    assert actions(spot(game, f"{others} {bad}", players=6)) == {"fold"}


@pytest.mark.parametrize(
    ("game", "cards", "action"),
    [
        ("stud", "Ks 4d Kh", "complete"),
        ("stud", "Js 4d 8h", "fold"),
        ("stud8", "As 3s 4s", "complete"),
        ("stud8", "As 5d Ah", "complete"),
        ("stud8", "Ks 9d 4h", "fold"),
    ],
)
def test_stud_starts_first_to_act(game, cards, action):
    deck = f"9c 9h 2c  {cards}  Qd 6c Tc  Jd 6d 7c  Qc 8d Jc  Td 8c Qh"
    assert actions(spot(game, deck, "bring in", players=6)) == {action}


@pytest.mark.parametrize("name", STYLES)
def test_a_low_that_must_win_its_half_calls_and_a_hand_with_no_share_folds(name):
    def facing_kings(cards):
        a, b, c, d, e, f, g = cards.split()
        deck = f"{a} {b} {c}  9d 9h Kc  {d} Kd  {e} Qc  {f} Qd  {g} Jh"
        return spot("stud8", deck, f"bring in, call, {CHECKS}, bet")

    assert "fold" not in actions(facing_kings("8s 7d 2h 3c 5s Js Td"), name)
    assert actions(facing_kings("8s 8d 2h 3c 5s Js Td"), name) == {"fold"}


def test_a_made_low_raises_a_high_hand_while_it_draws_at_the_other_half():
    deck = "As 2s 3s  9d 9h Kc  4s Kd  7d Qc"
    assert actions(spot("stud8", deck, "bring in, call, bet, call, bet")) == {"raise"}


@pytest.mark.parametrize(
    ("hole", "action"), [("Qh Ks", "fold"), ("9s Jh", "fold"), ("5h 7s", "call")]
)
def test_the_bring_in_defends_only_with_a_way_to_half_the_pot(hole, action):
    deck = f"{hole} 2s  9c Kh Td  5d 8c Jd  2c 9h 3s  8d Ac 4d  2h Qs 4c  6h Th Kd"
    moves = "bring in, fold, fold, fold, complete, fold, fold"
    assert actions(spot("stud8", deck, moves, players=7)) == {action}


def test_a_low_draw_that_bricks_twice_gives_up():
    deck = "8s 7d 2h  9d 9h Ac  Ks 3d  Qh 4c"
    assert actions(spot("stud8", deck, "bring in, call, check, check, bet")) == {"fold"}


def test_a_side_pot_is_fought_for_though_the_main_pot_is_lost():
    deck = "9c 9d 9s  4c 5d Ah  Qs Th 6c  9h Ad Qd  2c Ac 7h  3d As Jd  2d 3c Kh"
    moves = "bring in, call, call, bet, call, bet, call, bet, call, bet"
    view = spot("stud", deck, moves, players=3, stacks=[1000, 5, 1000])
    assert (view.seat, view.value(0).name) == (0, "Four nines")
    assert actions(view) <= {"call", "raise"}


def test_snows_are_a_small_share_of_pat_hands():
    snows = [
        view.value(view.seat).name.startswith(("One pair", "Two pair", "Ace", "King"))
        for _, view, move in decisions("27td", "fixed", 40, ["aggressive"], players=(2, 2))
        if move == STAND_PAT
    ]
    assert 0 < sum(snows) / len(snows) < 0.4


def test_a_missed_draw_is_sometimes_a_bluff():
    deck = f"{JUNK} 2s 3d 4h 7c Ah  Kh As  Qh Ad  Qs 7d"
    moves = "raise, call, discard Kc, discard Ah, check, bet, call, discard Kh, discard As"
    moves += ", check, bet, call, discard Qh, discard Ad, check"
    assert set(choices(spot("27td", deck, moves), tries=16)) == {"bet", "check"}


def test_a_pair_of_wild_cards_in_the_hole_is_bet():
    hand = deal("gbu-stud", 2, deck="7s 7d Ah  2c 9d Kc  Qs 4d  7h", seed=1)
    hand.play("check")
    hand.play("check")
    assert actions(hand.view(0)) <= set(RAISES)


@pytest.mark.parametrize(("game", "victim"), [("27td", "random"), ("stud8", "caller")])
def test_it_beats_those_who_do_not_think(game, victim):
    steady, _ = run_match(Match(game, ("steady", victim), hands=80, seed=1))
    assert steady.mbb > steady.ci95
