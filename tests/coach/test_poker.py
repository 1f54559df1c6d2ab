"""The coach's answers in poker: what they rest on, and their form."""

import json
import os
import re
from dataclasses import replace
from random import Random

import pytest

from bench.coach_rules import faults_of
from standpat import (
    CannotJudgeError,
    InputError,
    Move,
    Stakes,
    advise,
    deal,
    make_bot,
    parse_histories,
    read_histories,
    review,
    to_phh,
)
from standpat.cli.app import run
from standpat.coach.coach import advice_for, judge
from standpat.core.dealer import Dealer
from standpat.games.catalog import VARIANTS
from standpat.history.turns import turns_of
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Post, usual_setup
from standpat.solver.study import played_study
from tests.bots.spots import spot

COACHED = ("badugi", "razz", "gbu")
TO_THE_RIVER = "bring in, call" + ", check, check" * 3
LOCK = "As 2d 3h Qc Jd Kd 4c Kh 5s Qh 9c Qs 9d Ks"  # Seat 0 has the wheel.


def played(game, deck, moves, players=2, **options):
    hand = deal(game, players, deck=deck, seed=1, **options)
    for move in filter(None, moves.split(", ")):
        hand.play(move)
    return hand


def by_action(advice):
    return {option.action: option for option in advice.options}


def test_a_call_with_a_certain_result_is_valued_exactly():
    winner = by_action(advise(played("razz", LOCK, TO_THE_RIVER + ", check, bet")))
    assert (winner["f"].ev, winner["cc"].ev, winner["cc"].stderr) == pytest.approx(
        (0, 34, 0), abs=1e-3
    )
    deck = "Qc Jd Kd As 2d 3h Kh 4c Qh 5s Qs 6c Ks 9d"
    loser = advise(played("razz", deck, TO_THE_RIVER + ", bet"))
    assert (round(by_action(loser)["cc"].ev, 3), loser.equity, loser.best.action) == (-20, 0, "f")
    assert "paying 20 into 34 needs 37%" in loser.reason


def test_ranges_follow_the_draws_and_the_bets():
    def equity(moves):
        return advice_for(spot("badugi", "Js 9d 5h 2c As 2d 3h 3c", moves)).equity

    drew = equity("raise, call, stand pat, discard 3c, check, check, stand pat, discard As 2d")
    pat = equity("raise, call, stand pat, stand pat, check, check, stand pat, stand pat")
    raised = equity("raise, call, stand pat, stand pat, bet, raise, call, stand pat, stand pat")
    assert drew > 0.8 > pat > raised


def test_a_limper_who_stands_pat_is_still_read_for_a_badugi():
    moves = "call, fold, fold, fold, fold, check, discard Kh, stand pat"
    view = spot("badugi", "Ks Qs Js Ts As 2d 3h Kh", moves, players=6)
    share = re.search(r"pat hand is a badugi (?:over )?(\d+)%", advise(view).reason)
    assert int(share[1]) > 60


def test_ranges_follow_the_boards():
    def equity(door):
        return advice_for(spot("razz", f"8s 7d 2h Ac 3c {door}", "bring in")).equity

    assert equity("Kd") > equity("9d") + 0.05


@pytest.mark.parametrize("game", COACHED)
def test_cards_that_the_seat_cannot_see_change_nothing(game):
    hand, bot = deal(game, 3, seed=4), make_bot("caller")
    for _ in range(8):
        hand.play(bot.act(hand.view(hand.turn)))
    whole, own = (next(parse_histories(to_phh(hand, viewer=seat))) for seat in (None, hand.turn))
    assert "??" in to_phh(own)
    assert "??" not in to_phh(whole)
    assert advise(whole) == advise(own) == advise(hand) == advise(hand.view(hand.turn))


@pytest.mark.parametrize("game", COACHED)
@pytest.mark.slow
def test_every_round_gets_whole_advice_at_a_full_table(game):
    hand = deal(game, stacks=[1000, 45, 7, 1000] * 2, stakes=Stakes(cap=None), seed=5)
    bot, asked = make_bot("caller"), set()
    while not hand.is_over:
        view = hand.view(hand.turn)
        if (stage := (view.round, view.street, len(view.legal_moves) > 3)) not in asked:
            asked.add(stage)
            advice = advise(view)
            assert {option.move for option in advice.options} == set(view.legal_moves)
            assert faults_of(view, judge(view, advice.best.move), recount=False) == []
        hand.play(bot.act(view))


def test_the_basis_says_whether_the_answer_is_solved():
    assert advise(played("razz", LOCK, TO_THE_RIVER)).basis == "solved"
    assert advise(played("razz", "", "bring in, call, call" + ", check" * 6, 3)).basis == "estimate"
    assert advise(deal("razz", 2, seed=1)).basis == "heads-up strategy"
    assert advise(deal("badugi", 2, seed=1)).basis == "heads-up strategy"
    assert advise(deal("badugi", stacks=[1000, 60], seed=1)).basis == "estimate"
    assert advise(played("badugi", "", "fold", 3)).basis == "estimate"
    odd = advise(deal("razz", 2, stakes=Stakes(ante=30), seed=1))
    assert (odd.basis, "rough guide" in odd.notes[0]) == ("estimate", True)


@pytest.mark.parametrize(
    ("game", "deck", "moves", "move", "kind"),
    [
        ("razz", LOCK, TO_THE_RIVER + ", check, bet", "fold", "Folding too much on seventh street"),
        ("badugi", "As 2d 3h 4c", "raise", "fold", "Folding too much to a raise"),
        (
            "badugi",
            "As 2d 3h 5c",
            "raise, call",
            "discard 5c",
            "Breaking a strong badugi",
        ),
        ("badugi", "As 2d 3h Kh", "raise, call", "discard As", "Keeping the wrong cards"),
        (
            "razz",
            "Qc Jd Kd As 2d 3h Kh 4c Qh 5s",
            "bring in, call, check, check, bet",
            "call",
            "Calling too wide on fifth street",
        ),
    ],
)
def test_a_plain_blunder_is_marked_and_named(game, deck, moves, move, kind):
    decision = judge(spot(game, deck, moves), Move.parse(move))
    assert (decision.mark, decision.kind) == ("blunder", kind)
    values = {option.move: option.ev for option in decision.advice.options}
    assert decision.lost == pytest.approx(decision.advice.best.ev - values[decision.move])


def test_draws_to_the_same_ranks_are_both_good():
    view = spot("badugi", "As 2d 3h 3c", "raise, call")
    assert {judge(view, Move.parse(f"discard {card}")).mark for card in ("3h", "3c")} == {"good"}


def test_a_side_pot_is_weighed_against_those_who_can_win_it():
    deck = "8s 7d 2h Qc Jd Kd As 2d 3h 4d Kh 4c 3d Qh 5s 9c Qs 6c 9d Ks Tc"
    moves = "bring in, call, call" + ", check, check" * 3 + ", check, bet"
    advice = advise(played("razz", deck, moves, 3, stacks=[1000, 1000, 7]))
    assert (advice.equity, advice.best.action != "f") == (1, True)
    assert "100% equity for the side pot" in advice.reason


def test_a_raise_past_the_cap_is_judged_too():
    view = spot("badugi", "Ks Kd Kh Kc As 2d 3h 4c", "raise, raise, raise")
    decision = judge(view, Move("raise", 50))
    assert (decision.lost > 0, decision.advice.options[-1].label) == (True, "Raise to 50")


def test_what_cannot_be_judged_says_why():
    big = played("badugi", "", "call", stakes=Stakes(limit="no"))
    with pytest.raises(CannotJudgeError, match="only fixed limit, and this hand is no limit"):
        advise(big)
    (decision,) = review(big, 1).decisions
    assert (decision.mark, decision.lost, "no limit" in decision.why_not) == (None, 0, True)
    with pytest.raises(CannotJudgeError, match="Seat 1's own cards are not known"):
        advise(next(parse_histories(to_phh(deal("badugi", 2), viewer=0))))
    setup = usual_setup(VARIANTS["badugi"], Stakes(), [1000] * 4)
    straddled = replace(setup, posts=(*setup.posts, Post(2, "straddle", 20)))
    with pytest.raises(CannotJudgeError, match="straddles"):
        advise(PokerHand(straddled, Dealer(1)))
    with pytest.raises(InputError, match="The hand is over"):
        advise(played("badugi", "", "fold"))
    with pytest.raises(InputError, match="not this seat's turn"):
        advise(deal("badugi", 2).view(0))


@pytest.mark.parametrize("game", COACHED)
def test_going_back_through_a_hand_gives_the_views_that_the_seat_had(game):
    for seed in range(40):
        random = Random(seed)
        stacks = random.choices((1000, 45, 7), k=random.randint(2, 8))
        limit = random.choice(("fixed", "no")) if game != "razz" else "fixed"
        hand, seen = deal(game, stacks=stacks, stakes=Stakes(limit=limit), seed=seed), []
        bot = make_bot(random.choice(("caller", "random")), seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            hand.play(bot.act(view))
            if view.seat == 1:
                seen.append((view.hands, view.pot, view.legal_moves, hand.moves[-1][1]))
        state = next(parse_histories(to_phh(hand, viewer=1))).state
        turns = turns_of(state, 1)
        assert [(t.view.hands, t.view.pot, t.view.legal_moves, t.move) for t in turns] == seen


@pytest.mark.skipif("STANDPAT_HISTORIES" not in os.environ, reason="no real histories")
def test_real_hands_at_fixed_limit_can_be_judged():
    turns = [
        turn
        for history in read_histories(os.environ["STANDPAT_HISTORIES"])
        if history.status == "ok" and history.game in COACHED
        for seat in range(len(history.players))
        for turn in turns_of(history.state, seat)
        if "??" not in turn.view.cards and turn.view.stakes.limit == "fixed"
    ]
    followed = [turn for turn in turns if played_study(turn.view)]
    assert len(followed) > max(300, 0.995 * len(turns))
    for turn in Random(1).sample(followed, 12):
        assert judge(turn.view, turn.move).mark


WAITING_FOR_A_CARD = """
variant = 'FB'
antes = [0, 0]
blinds_or_straddles = [0.25, 0.5]
small_bet = 0.5
big_bet = 1
starting_stacks = [50, 50]
actions = ['d dh p1 ????????', 'd dh p2 As2d3hKh', 'p2 cbr 1', 'p1 cc', 'p1 sd ????']
"""


def test_advise_writes_phh_actions_and_the_files_own_amounts(tmp_path, capsys):
    file = tmp_path / "hand.phh"
    file.write_text(WAITING_FOR_A_CARD)
    assert run(["advise", str(file), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["seat"], answer["basis"], answer["best"]) == (1, "heads-up strategy", "sd Kh")
    options = {option["action"]: option for option in answer["options"]}
    assert len(options) == 16
    assert 0 < options["sd As2d3hKh"]["ev"] < options["sd Kh"]["ev"] < 4
    file.write_text(WAITING_FOR_A_CARD.replace(", 'p2 cbr 1', 'p1 cc', 'p1 sd ????'", ""))
    assert [option.action for option in advise(file).options] == ["f", "cc", "cbr 1.00"]
    assert run(["advise", str(file)]) == 0
    assert "Raise to 1.00" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        (WAITING_FOR_A_CARD.replace("'p1 cc', 'p1 sd ????'", "'p1 f'"), 2, "The hand is over"),
        (WAITING_FOR_A_CARD.replace("????']", "????', 'p2 sd Kh']"), 2, "Nobody has a decision"),
        (WAITING_FOR_A_CARD.replace("cbr 1", "cbr 7"), 1, "line 8"),
        (WAITING_FOR_A_CARD.replace("'FB'", "'NT'"), 2, "NT"),
        (f"[1]{WAITING_FOR_A_CARD}[2]{WAITING_FOR_A_CARD}", 2, "more than one hand"),
        ("", 1, "hand.phh"),
    ],
)
def test_advise_refuses_in_one_line(tmp_path, capsys, text, status, cause):
    (tmp_path / "hand.phh").write_text(text)
    assert run(["advise", str(tmp_path / "hand.phh"), "--json"]) == status
    out, errors = capsys.readouterr()
    assert (out, len(errors.splitlines()), cause in errors) == ("", 1, True)


def test_review_marks_the_named_players_hands(tmp_path, capsys):
    file = tmp_path / "hand.phh"
    file.write_text(to_phh(played("badugi", "As 2d 3h 4c", "raise, fold"), ["Ann", "Bo"]))
    assert run(["review", str(file)]) == 2
    assert "--player one of: Ann, Bo" in capsys.readouterr().err
    assert run(["review", str(file), "--player", "Ann", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [decision["mark"] for decision in answer["decisions"]] == ["blunder"]
    assert answer["lost"] == answer["decisions"][0]["lost"] > 20
    assert run(["review", str(file), "--player", "Ann"]) == 0
    assert "The deal: Fold: blunder, gives up" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["9s 9d 9h Ac Kd 4h", "Ac Kd 4h 9s 9d 9h"])
def test_a_hand_that_the_bad_has_emptied_can_be_advised_and_read(deck):
    hand = played("gbu", f"{deck} 2c 9c 7s", "call, check, check, check")
    while not hand.is_over:
        view = hand.view(hand.turn)
        move = next(move for move in view.legal_moves if move.action in ("bet", "call"))
        assert faults_of(view, judge(view, move), recount=True) == []
        hand.play(move)
