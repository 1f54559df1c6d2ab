"""The general opponent's forecasts, against hands that are really dealt out."""

import numpy as np
import pytest

from standpat.bots.general.cardsets import CARDS, deal, deck_without, joined
from standpat.bots.general.forecast import Future, prize
from standpat.bots.general.highs import HighForecast
from standpat.bots.general.lows import LowForecast
from standpat.bots.general.runouts import Finals, versus
from standpat.core.cards import parse_cards
from standpat.kernels.strengths import strengths, wild_word, word_of
from standpat.poker.variant import Half
from standpat.rankings.catalog import RANKINGS

each_ranking = pytest.mark.parametrize("ranking", RANKINGS.values(), ids=RANKINGS)


def forecast_for(ranking, wild=0):
    if ranking.takes_wilds:
        return HighForecast(7, wild)
    return LowForecast(Half(ranking), 7, is_split=False)


def dealt(start, cards, count=3000):
    hands = np.full(count, start)
    return hands | joined(deal(np.random.default_rng(1), deck_without(start), hands, cards))


@each_ranking
@pytest.mark.parametrize("cards", [4, 5, 7])
def test_a_better_hand_has_no_worse_a_grade(ranking, cards):
    forecast, hands = forecast_for(ranking), dealt(0, cards)
    hands = hands[np.argsort(strengths(ranking, hands))]
    grades = forecast.grades(hands, Future(cards)).argmax(1)
    assert np.corrcoef(grades.argsort(kind="stable").argsort(), range(len(hands)))[0, 1] > 0.9
    best = grades[-len(hands) // 5 :]
    assert (np.diff(best) >= 0).all()


@each_ranking
@pytest.mark.parametrize("start", ["As 2d 3h", "Ks Kd 9c", "7s 5s 4s 2s", "9c Td Jh Qs"])
def test_a_forecast_is_close_to_the_hands_that_come(ranking, start):
    wild = wild_word("6") * ranking.takes_wilds * (start[0] == "K")
    forecast, cards = forecast_for(ranking, wild), parse_cards(start)
    hand, future = np.array([word_of(cards)]), Future(len(cards), (), 7 - len(cards), wild)
    real = forecast.worth(dealt(word_of(cards), future.to_come), Future(7, wild=wild)).mean()
    grades = forecast.grades(hand, future)[0]
    assert grades.sum() == pytest.approx(1, abs=1e-4)
    # A kind of badugi forgets the cards that do not count yet, so a pair is undervalued.
    error = 0.15 if ranking.size == 4 and start[0] == "K" else 0.08
    assert grades @ prize(forecast.usual) == pytest.approx(real, abs=error)
    assert forecast.worth(hand, future)[0] == pytest.approx(real, abs=error)


@pytest.mark.parametrize("key", ["ace-to-five", "deuce-to-seven"])
@pytest.mark.parametrize("qualifier", "789")
def test_the_lowest_grade_is_the_hands_that_fail_the_qualifier(key, qualifier):
    half, hands = Half(RANKINGS[key], qualifier), dealt(0, 5, 20000)
    grades = LowForecast(half, 7, is_split=True).grades(hands, Future(5))
    assert ((grades[:, 0] == 1) == (strengths(half.ranking, hands) < half.floor)).all()


def test_no_hand_is_dealt_a_card_twice():
    hands = joined(deal(np.random.default_rng(1), CARDS[:12], np.zeros(500, np.int64), 6))
    assert set(np.bitwise_count(hands)) == {6}


def test_a_scoop_a_half_and_a_quarter_are_told_apart():
    def finals(*hands):
        count = len(hands)
        return Finals(np.array(hands).T, np.arange(count), np.ones(count), np.zeros(count, int))

    own = finals((9, -1), (9, 5), (1, 5), (1, -1))
    for other, shares in (((4, -1), [1, 1, 0.5, 0]), ((4, 5), [0.5, 0.75, 0.25, 0])):
        wins, _, unclaimed = versus(own, finals(other), np.ones(1), qualified=1)
        assert list((wins.sum(0) + unclaimed) / 2) == shares
