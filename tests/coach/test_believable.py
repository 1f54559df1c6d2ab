"""Kinds of advice that a player would not believe, each in a hand made to tempt the coach."""

import re

import pytest

from bench.coach_rules import faults_of
from standpat import InputError, Move, advise, equity, parse_histories, review
from standpat.coach.coach import judge
from standpat.coach.first_hint import first_hint
from standpat.history.turns import turn_now

pytestmark = pytest.mark.slow

_STAKES = {
    "FB": "antes = {zeros}\nblinds_or_straddles = {blinds}",
    "FGBU": "antes = {zeros}\nblinds_or_straddles = {blinds}",
    "FR": "antes = {twos}\nbring_in = 5",
}


def hand(variant, actions):
    """``p1:As`` deals to a seat, and ``db:As`` to the table."""
    steps = [re.sub(r"(p\d):", r"d dh \1 ", step) for step in actions.split(", ")]
    steps = [step.replace("db:", "d db ") for step in steps]
    seats = len(set(re.findall(r"p\d", actions)))
    zeros = [0] * seats
    stakes = _STAKES[variant].format(zeros=zeros, twos=[2] * seats, blinds=[5, 10, *zeros[2:]])
    text = f"variant = '{variant}'\n{stakes}\nsmall_bet = 10\nbig_bet = 20\n"
    return next(parse_histories(f"{text}starting_stacks = {[1000] * seats}\nactions = {steps}"))


def mark(history, move):
    return judge(turn_now(history.state), Move.parse(move)).mark


def values(advice):
    return {option.move.action: option.ev for option in advice.options}


RAZZ_THIRD = "p1:????Qh, p2:2sAd4s, p3:????7d, p4:????Js, p1 pb"
RAZZ_CALLED = f"{RAZZ_THIRD}, p2 cbr 10, p3 cc, p4 f, p1 f"
RAZZ_LOCK = (
    f"{RAZZ_CALLED}, p2:6h, p3:Kc, p2 cbr 10, p3 cc, p2:7s, p3:Qc, p2 cbr 20, p3 cc, "
    "p2:9d, p3:Tc, p2 cbr 20, p3 cc, p2:Kd, p3:??, p2 cbr 20, p3 cbr 40"
)
BLUFF_CATCHER = (
    "p1:????????, p2:????????, p3:Ks8d6h5c, p3 cc, p1 f, p2 cc, p2 sd ??, p3 sd, p2:??, "
    "p2 cc, p3 cbr 10, p2 cc, p2 sd ??, p3 sd, p2:??, p2 cc, p3 cbr 20, p2 cc, "
    "p2 sd ??, p3 sd, p2:??, p2 cbr 20"
)
PAT_WAR = (
    "p1:????????, p2:????????, p3:{}, p3 cbr 20, p1 f, p2 cbr 30, p3 cbr 40, p2 cc, p2 sd, p3 sd, "
    "p2 cbr 10, p3 cbr 20, p2 cbr 30, p3 cbr 40, p2 cc, p2 sd, p3 sd, "
    "p2 cbr 20, p3 cbr 40, p2 cbr 60, p3 cc, p2 sd"
)


def test_a_lock_is_raised():
    history = hand("FR", RAZZ_LOCK)
    advice = advise(history)
    assert (advice.basis, advice.equity, advice.best.label) == ("solved", 1, "Raise to 60")
    assert first_hint(turn_now(history.state))["label"] == "Raise to 60"


def test_a_good_card_against_a_brick_is_bet():
    advice = advise(hand("FR", f"{RAZZ_CALLED}, p2:5h, p3:Kc"))
    assert advice.reason.startswith("Bet 10 for value")


@pytest.mark.parametrize(
    ("down", "last", "forces_out"), [("Qh3h", "8c", True), ("5h6h", "Qc", False)]
)
def test_a_last_bet_that_gains_by_folding_better_hands_is_not_for_value(down, last, forces_out):
    history = hand(
        "FR",
        f"p1:????Ks, p2:{down}3d, p1 pb, p2 cbr 10, p1 cc, p1:Qs, p2:As, p2 cbr 10, p1 cc, "
        f"p1:6d, p2:2c, p2 cc, p1 cc, p1:Kc, p2:8d, p2 cc, p1 cc, p1:??, p2:{last}",
    )
    advice = advise(history)
    assert (advice.best.label, advice.equity > 0.5) == ("Bet 20", True)
    assert ("better hands fold" in advice.reason) == forces_out
    assert ("for value" in advice.reason) != forces_out
    view = turn_now(history.state)
    assert faults_of(view, judge(view, advice.best.move), recount=True) == []


def test_the_best_start_is_raised_or_called_a_trap():
    advice = advise(hand("FR", RAZZ_THIRD))
    assert advice.best.label == "Complete to 10" or "as a trap" in advice.reason


@pytest.mark.parametrize(
    ("cards", "is_favourite"), [("p2:4h, p3:Kc, p3 cc", True), ("p2:Kh, p3:3c, p3 cbr 10", False)]
)
def test_with_cards_to_come_no_hand_is_said_to_be_ahead(cards, is_favourite):
    advice = advise(hand("FR", f"{RAZZ_CALLED}, {cards}"))
    assert (advice.equity > 0.5) == is_favourite
    assert f"{advice.equity:.0%} equity" in advice.reason
    assert not re.search("ahead|typical", advice.reason)


@pytest.mark.parametrize(
    ("variant", "game", "own", "other"),
    [("FB", "badugi", "QsJdKsQd", "????"), ("FGBU", "gbu", "7c2d9h", "??Ks")],
)
def test_equity_in_an_unopened_pot_is_the_calculators(variant, game, own, other):
    advice = advise(hand(variant, f"p1:{other.replace('?', '??')}, p2:{own}"))
    expected = equity(game, [own, other], samples=200_000, seed=1).players[0].equity
    assert advice.equity == pytest.approx(expected, abs=0.01)


def test_the_draw_that_is_worth_most_is_suggested():
    advice = advise(hand("FB", "p1:KcQhJdQd, p2:????????, p2 cc, p1 cc"))
    assert advice.best.ev > max(option.ev for option in advice.options) - 1


def test_breaking_a_hand_that_wins_more_pat_is_marked_whoever_else_would():
    history = hand("FB", PAT_WAR.format("6s5d3hAc"))
    assert advise(history).best.label == "Stand pat"
    assert mark(history, "discard 6s") == "blunder"


def test_a_hand_that_is_behind_its_read_calls():
    advice = advise(hand("FB", PAT_WAR.format("7s5d3hAc") + ", p3 sd, p2 cbr 20"))
    assert (advice.best.label, advice.equity < 0.5) == ("Call 20", True)


def test_only_cards_that_win_are_outs():
    drawing = "p1:????????, p2:As2d3hKh, p2 cbr 20, p1 cc, p1 sd ????, p1:????"
    assert "10 of the 48 unseen" in advise(hand("FB", drawing)).reason
    against_pat = (
        "p1:????????, p2:7s6d5hKh, p2 cbr 20, p1 cbr 30, p2 cc, p1 sd, p2 sd Kh, p2:Qh, "
        "p1 cbr 10, p2 cc, p1 sd, p2 sd Qh, p2:Jh, p1 cbr 20, p2 cc, p1 sd"
    )
    outs = re.search(r"(\d+) of the 46 unseen", advise(hand("FB", against_pat)).reason)
    assert 4 <= int(outs[1]) <= 8


def test_a_draw_that_cannot_make_a_badugi_is_called_a_bluff():
    advice = advise(
        hand(
            "FB",
            "p1:????????, p2:Qs3s9hAh, p2 cc, p1 cbr 20, p2 cc, p1 sd ????, p2 sd Qs9h, p1:????, "
            "p2:KsAs, p1 cc, p2 cc, p1 sd, p2 sd KsAs, p2:5sJs, p1 cbr 20, p2 cc, p1 sd ??, p1:??",
        )
    )
    assert (len(advice.best.move.cards) < 2) == ("bluff" in advice.reason)


def test_a_call_is_no_blunder_just_because_nobody_bluffs():
    assert mark(hand("FB", BLUFF_CATCHER), "call 20") != "blunder"


def test_a_bet_that_good_play_never_makes_is_still_believed():
    """The drawer leads into a pat hand."""
    advice = advise(hand("FB", BLUFF_CATCHER))
    assert int(re.search(r"holds a badugi (\d+)%", advice.reason)[1]) > 60
    assert "for value" not in advice.reason


def test_a_bluff_catcher_goes_by_the_type_of_opponent():
    history = hand("FB", BLUFF_CATCHER)
    honest, wild = (advise(history, opponent=f) for f in ("never-bluffs", "Bluffs too much"))
    assert (honest.best.label, values(honest)["call"] < -10) == ("Fold", True)
    assert (wild.best.label != "Fold", values(wild)["call"] > 5) == (True, True)
    assert honest.reason.endswith("This takes the others never to bluff.")
    view = turn_now(history.state)
    assert judge(view, Move("call", 20), opponent="never-bluffs").mark == "blunder"
    with pytest.raises(InputError, match="one of never-bluffs"):
        advise(history, opponent="fish")


def test_a_ten_does_not_three_bet_a_bet_and_a_raise():
    advice = advise(
        hand(
            "FB",
            "p1:????????, p2:????????, p3:????????, p4:Th5s3c2d, p3 cbr 20, p4 cbr 30, p1 f, "
            "p2 cc, p3 cc, p2 sd ??, p3 sd ??, p4 sd, p2:??, p3:??, p2 cc, p3 cc, p4 cbr 10, "
            "p2 cc, p3 cc, p2 sd ??, p3 sd ??, p4 sd, p2:??, p3:??, p2 cbr 20, p3 cbr 40",
        )
    )
    assert advice.best.move.action in ("call", "fold")
    usual = max(advice.options, key=lambda option: option.probability)
    is_overruled = usual.probability >= 0.5 and advice.best.ev - usual.ev > 2.5
    assert any(f"usual play is “{usual.label}”" in note for note in advice.notes) == is_overruled


def test_raising_with_rubbish_is_marked_and_the_better_play_is_to_fold():
    history = hand(
        "FB",
        "p1:????????, p2:????????, p3:????????, p4:????????, p5:QhQcKhJh, p3 cbr 20, p4 cbr 30, "
        "p5 cbr 40, p1 f, p2 f, p3 cc, p4 cc, p3 sd, p4 sd ??, p4:??, p5 sd, "
        "p3 cbr 10, p4 cbr 20, p5 cbr 30",
    )
    first, _, second = review(history, 4).decisions
    for decision in (first, second):
        assert (decision.mark, decision.advice.best.label) == ("blunder", "Fold")


def test_a_hopeless_hand_gains_nothing_by_raising_and_blunders_by_calling():
    history = hand(
        "FGBU",
        "p1:????8s, p2:3cTdQh, p2 cbr 20, p1 cc, db:8h, p1 cbr 10, p2 cc, db:5d, p1 cbr 20, "
        "p2 cc, db:Ac, p1 cbr 20, p2 cc, p1:??, p2:6s, p1 cbr 20",
    )
    advice = advise(history)
    assert (advice.best.label, values(advice)["raise"] < 1) == ("Fold", True)
    assert mark(history, "call 20") == "blunder"
