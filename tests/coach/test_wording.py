"""What the coach calls things: amounts in their currency, fouls and the house way."""

import re

import pytest

from standpat import advise, deal, house_way, parse_histories, review
from standpat.baibuu.setting import as_set
from standpat.coach.wording import about, with_currency

IN_DOLLARS = """
variant = 'FB'
currency = 'USD'
antes = [0, 0]
blinds_or_straddles = [0.25, 0.50]
small_bet = 0.50
big_bet = 1
starting_stacks = [50, 50]
actions = ['d dh p1 As2d7h7c', 'd dh p2 KsKdKhQs', 'p2 cbr 1']
"""


def test_a_cash_hands_moves_and_reasons_have_its_currency():
    (history,) = parse_histories(IN_DOLLARS)
    advice = advise(history)
    assert {option.label for option in advice.options} == {"Fold", "Call $0.50", "Raise to $1.50"}
    assert "cbr 1.50" in {option.action for option in advice.options}
    (decision,) = review(history, 1).decisions
    assert decision.label == "Raise to $1.00"
    for reason in (advice.reason, decision.advice.reason):
        assert not re.search(r"(?<![$\d])\d+\.\d", reason)


def test_a_currency_with_no_sign_is_set_apart_from_its_amounts():
    (history,) = parse_histories(IN_DOLLARS.replace("USD", "CAD"))
    (decision,) = review(history, 1).decisions
    assert decision.label == "Raise to CAD 1.00"
    assert about(0.234, "CAD") == "CAD 0.23"


def test_a_move_that_cannot_be_judged_has_its_currency_too():
    (history,) = parse_histories(IN_DOLLARS.replace("KsKdKhQs", "????????"))
    (decision,) = review(history, 1).decisions
    assert (decision.mark, decision.label) == (None, "Raise to $1.00")


@pytest.mark.parametrize(
    ("stored", "currency", "shown"),
    [
        ("Raise to 1,000.50", "$", "Raise to $1,000.50"),
        ("Call $0.50", "$", "Call $0.50"),
        ("Call CHF 2", "CHF ", "Call CHF 2"),
        ("Call 20", "", "Call 20"),
        ("Discard 7♠ 2♦", "€", "Discard 7♠ 2♦"),
    ],
)
def test_a_stored_label_gets_its_currency_once(stored, currency, shown):
    assert with_currency(stored, currency) == shown


def test_bai_buu_advice_marks_each_foul_and_shows_the_house_way():
    departures = fouls = 0
    for seed in range(40):
        hand = deal("baibuu", 1, seed=seed)
        hand.play("wager 100")
        if hand.is_over or not (usual := house_way(hand.view(0).cards)):
            continue
        advice = advise(hand)
        for option in advice.options:
            assert (option.note == "Foul") == as_set(option.move.cards).foul
            fouls += option.note == "Foul"
        (house,) = (option for option in advice.options if option.note == "House way")
        assert set(house.move.cards[:2]) == set(usual.setting.high.plays)
        if house is not advice.best:
            departures += 1
            assert house.label.removeprefix("Set ") in advice.reason
        assert sum(map(int, re.findall(r"(?<!under )\b(\d+)%", advice.reason))) in (
            100,
            99 * ("over" in advice.reason),
        )
    assert departures
    assert fouls
