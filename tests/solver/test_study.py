"""``standpat.study``, member by member, and its command."""

import dataclasses
import json

import pytest

from bench.redealing import deck_with, replayed, unseen_cards
from standpat import (
    CannotJudgeError,
    IllegalMoveError,
    InputError,
    Stakes,
    advise,
    deal,
    parse_histories,
    study,
    to_phh,
)
from standpat.cli.app import run
from standpat.exploit.best_response import gain_from, values_from
from standpat.exploit.spots import Spot, chances_of
from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from standpat.solver import position
from standpat.solver.public import choices_at
from tests.support.poker import play, to_round

pytestmark = pytest.mark.slow


def razz(name, **options):
    """On sixth street the first seat shows 2-4-5-9, and the second 3-6-8-J."""
    deck = "As 7h 2c  Ad 4s 3d  4c 6d  5c 8d  9h Jc"
    return to_round(deal("razz", 2, deck=deck, seed=1, **options), name)


@pytest.fixture(scope="module")
def sixth():
    return study(razz("Sixth street"))


def forget():
    position._recent.clear()
    position._known.clear()


def test_a_solved_decision(sixth):
    hand = razz("Sixth street")
    assert (sixth.seat, sixth.moves, sixth.is_over) == (0, hand.legal_moves, False)
    assert sixth.basis == "solved"
    assert 0 <= sixth.exploitability <= 0.002 * hand.view(None).pot
    assert sixth.value(0) + sixth.value(1) == pytest.approx(hand.view(None).pot)
    assert len(sixth.range(0)) == 91
    assert sixth.range(0).keys() == sixth.strategy().keys() == sixth.values().keys() >= {"A2", "KK"}
    assert all(sum(chances) == pytest.approx(1) for chances in sixth.strategy().values())


def test_a_study_never_changes(sixth):
    before = sixth.strategy(), sixth.range(0), sixth.values()
    for answer in (sixth.strategy(), sixth.range(0), sixth.values()):
        answer.clear()
    sixth.play("bet")
    assert (sixth.strategy(), sixth.range(0), sixth.values()) == before
    with pytest.raises(dataclasses.FrozenInstanceError):
        sixth.position = None


def test_a_play_narrows_the_range_and_the_last_card_comes_unasked(sixth):
    bet, weights = sixth.play(sixth.moves[1]), sixth.range(0)
    assert bet.range(0) == pytest.approx(
        {n: weights[n] * c[1] for n, c in sixth.strategy().items()}
    )
    assert (bet.seat, bet.range(1)) == (1, sixth.range(1))
    assert {values[0] for values in bet.values().values()} == {0}
    seventh = bet.play("call")
    assert (seventh.seat, "7KK" in seventh.strategy(), "222" in seventh.strategy()) == (
        0,
        True,
        True,
    )
    over = bet.play("fold")
    assert (over.is_over, over.seat, over.moves) == (True, None, ())
    assert (over.value(0), over.value(1)) == (bet.value(0) + bet.value(1), 0)
    for refused in (over.strategy, over.values, lambda: over.play("check"), lambda: bet.deal("2h")):
        with pytest.raises(IllegalMoveError):
            refused()


def test_face_up_cards_are_asked_for(sixth):
    due = study(razz("Fifth street")).play("check").play("check")
    assert (due.seat, due.is_over) == (None, False)
    assert due.deal("9h").seat is None
    assert due.deal("9h Jc").moves == due.deal("9h").deal("Jc").moves == sixth.moves
    assert due.deal("9h Jc").basis == "solved"
    with pytest.raises(InputError, match="seen already"):
        due.deal("2c")


def test_a_polarised_bettor_bluffs_and_is_called_as_theory_says():
    hand = razz("Seventh street", stakes=Stakes(cap=1))
    found = study(hand, ranges={0: {"A3K": 1, "QQK": 1}, 1: {"A2T": 1}}, accuracy=0.0001)
    pot, bet = hand.view(None).pot, 20
    # Beside A-2-T, A-3-K has 3 × 3 × 4 deals and Q-Q-K has 6 × 4.
    assert found.strategy()["A3K"] == pytest.approx((0, 1), abs=0.01)
    assert found.strategy()["QQK"][1] * 24 / 36 == pytest.approx(bet / (pot + bet), abs=0.01)
    assert found.play("bet").strategy()["A2T"][1] == pytest.approx(pot / (pot + bet), abs=0.01)
    assert (found.range(0)["A2T"], "A2T" in found.values()) == (0, True)


def test_range_text():
    weights = study(razz("Sixth street"), ranges={1: "3to5"}).range(1)
    assert {name for name, weight in weights.items() if weight} == {
        "A2",
        "A4",
        "A5",
        "24",
        "25",
        "45",
    }


def test_an_early_round_is_an_estimate():
    found = study(deal("badugi", 4, seed=1))
    assert (found.basis, found.exploitability, len(found.strategy())) == ("estimate", None, 1092)


@pytest.mark.parametrize(
    ("stacks", "first", "third"),
    [((38, 500), "", ""), ((500, 15, 500), "raise, call, call", "bet, fold")],
    ids=["a short stack", "a side pot"],
)
def test_badugi_is_worth_what_the_audit_finds(stacks, first, third):
    hand = play(to_round(play(deal("badugi", stacks=stacks, seed=1), first), "Second draw"), third)
    found, pot = study(hand), hand.view(None).pot
    seats = hand.view(None).live
    spot = Spot(found.position, {seat: found.position.weights(seat) for seat in seats})

    def as_solved(at, worths):
        return (worths * at.chances[:, choices_at(at.hand)]).sum(1)

    values = values_from(spot, chances_of("strong"), as_solved)
    assert {seat: found.value(seat) for seat in seats} == pytest.approx(values, abs=1e-4 * pot)
    assert found.exploitability == pytest.approx(
        gain_from(spot, chances_of("strong")), abs=1e-4 * pot
    )
    assert found.exploitability <= 0.002 * pot


def test_no_down_card_matters():
    hand, answers = razz("Seventh street"), []
    cards = unseen_cards(hand)
    other = replayed(hand, deck_with(hand, {0: cards[-3:], 1: cards[-6:-3]}))
    (watched,) = parse_histories(to_phh(hand, viewer=1))
    for each in (hand, other, hand.view(0), watched):
        forget()
        found = study(each)
        answers.append((found.range(0), found.range(1), found.strategy(), found.values()))
    assert all(answer == answers[0] for answer in answers)


def test_a_seeded_match_repeats_whatever_was_solved_before():
    match = Match("razz", ("strong", "caller"), 4, seed=3)
    forget()
    first = run_match(match)
    assert run_match(match) == first
    forget()
    assert run_match(match) == first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"accuracy": 0}, "share of the pot"),
        ({"accuracy": float("nan")}, "share of the pot"),
        ({"ranges": {2: "A2"}}, "seats are 0 to 1"),
        ({"ranges": {0: {"A2": -1}}}, "weight of 0 or more"),
        ({"ranges": {0: {"A23": 1}}}, "2 down cards"),
        ({"ranges": {0: {"A2": 0}}}, "holds nothing"),
        ({"ranges": {0: {"22": 1}, 1: {"22": 1}}}, "same cards"),
    ],
)
def test_a_bad_question_names_its_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        study(razz("Sixth street"), **options)


def test_other_games_and_limits_are_refused():
    for hand in (deal("stud"), deal("baibuu"), deal("gbu", stakes=Stakes(limit="no"))):
        with pytest.raises(CannotJudgeError):
            study(hand)


@pytest.fixture
def command(capsys, tmp_path):
    def command(hand, options=""):
        (file := tmp_path / "hand.phh").write_text(to_phh(hand))
        return run(["study", str(file), *options.split()]), *capsys.readouterr()

    return command


def test_the_command_writes_the_study(command):
    hand = razz("Sixth street")
    status, out, _ = command(hand, "--range p2=3to5 --accuracy 0.01 --json")
    written, found = json.loads(out), study(hand, ranges={1: "3to5"}, accuracy=0.01)
    assert (status, written["seat"], written["basis"]) == (0, 0, "solved")
    assert written["exploitability"] == found.exploitability
    assert sorted(written["actions"]) == sorted(option.action for option in advise(hand).options)
    assert written["value"] == [found.value(0), found.value(1)]
    rows = zip(
        found.range(0).items(), found.strategy().values(), found.values().values(), strict=True
    )
    assert written["holdings"] == [
        {"holding": name, "weight": weight, "probabilities": list(chances), "evs": list(values)}
        for (name, weight), chances, values in rows
    ]


def test_a_draw_fits_a_terminal(command):
    hand = to_round(deal("badugi", 2, seed=1), "Second draw")
    status, out, _ = command(play(hand, "check, check"))
    (heading,) = (line for line in out.splitlines() if line.startswith("Class"))
    assert (status, heading.split()[2:5]) == (0, ["Stand", "pat", "Draw"])
    badugis = out.partition("Badugis.")[2].splitlines()
    assert (badugis[1].split()[0], badugis[2].split()) == ("3", ["4", "P"])
    assert "Snows: it" in out
    assert "\nA234 " in command(hand, "--all")[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--range 3to8", "pN=RANGE"),
        ("--range p3=3to8", "p1 to p2"),
        ("--range p1=A2 --range p1=A3", "two ranges"),
        ("--accuracy 2", "share of the pot"),
    ],
)
def test_a_bad_call_names_its_cause(command, options, cause):
    status, out, err = command(razz("Sixth street"), options)
    assert (status, out, cause in err) == (2, "", True)
