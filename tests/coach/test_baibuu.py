from itertools import combinations
from random import Random

import pytest

from standpat import (
    BaiBuuStakes,
    CannotJudgeError,
    advise,
    deal,
    house_way,
    make_bot,
    parse_histories,
    review,
    to_phh,
)
from standpat.baibuu.settlement import judge, payoff
from standpat.core.cards import DECK


def dealt(seed, players=1, wager=100, stakes=None):
    hand = deal("baibuu", players, seed=seed, stakes=stakes)
    for _ in range(players):
        hand.play(f"wager {wager}")
    return hand


def test_a_settings_value_is_its_mean_over_every_hand_of_the_house():
    stakes = BaiBuuStakes(commission=5, ties="push")
    hand = dealt(3, wager=30, stakes=stakes)
    advice, counts = advise(hand), {}
    unseen = [card for card in DECK if card not in hand.view(0).cards]
    for cards in combinations(unseen, 4):
        counts.setdefault(tuple(card.rank for card in cards), [cards, 0])[1] += 1
    houses = [
        (way.setting.cards if (way := house_way(cards)) else cards, count)
        for cards, count in counts.values()
    ]
    assert (advice.basis, len(advice.options)) == ("exact", 6)
    for option in advice.options:
        outcomes = ((judge(option.move.cards, house, "push").outcome, n) for house, n in houses)
        total = sum(payoff(outcome, 30, stakes) * n for outcome, n in outcomes)
        assert (option.ev, option.stderr) == (pytest.approx(total / 194_580), 0)


def test_any_loss_is_marked_and_strong_loses_nothing():
    kinds = set()
    for seed in range(60):
        hand = dealt(seed)
        advice, strong = advise(hand), make_bot("strong").act(hand.view(0))
        assert (advice.best.move, advice.best.probability) == (strong, 1)
        tried = Random(seed).choice(advice.options)
        hand.play(tried.move)
        (decision,) = review(hand, 0).decisions
        assert decision.lost == pytest.approx(max(o.ev for o in advice.options) - tried.ev)
        expected = "blunder" if decision.lost >= 10 else "inaccurate" if decision.lost else "good"
        assert decision.mark == expected
        kinds.add(decision.kind)
    assert {None, "Fouling the hand", "Weakening the Low hand to strengthen the High"} <= kinds


def test_a_history_that_stops_before_the_house_opens_gets_the_same_advice():
    hand = dealt(5, players=3)
    hand.play(hand.legal_moves[0])
    text = to_phh(hand, viewer=2)
    history = next(parse_histories(text))
    assert (history.status, "????????" in text) == ("unfinished", True)
    assert to_phh(history) == text
    assert advise(history) == advise(hand.view(2))


def test_a_wager_is_not_judged():
    with pytest.raises(CannotJudgeError, match="only how a hand is set"):
        advise(deal("baibuu", 1).view(0))


def test_a_setting_of_unknown_cards_is_not_judged():
    hand = dealt(5, players=2)
    hand.play(hand.legal_moves[0])
    (decision,) = review(next(parse_histories(to_phh(hand, viewer=1))), 0).decisions
    assert (decision.mark, decision.why_not) == (None, "Seat 0's own cards are not known.")
