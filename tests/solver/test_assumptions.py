"""Locked strategies, and types of opponent."""

import pytest

from standpat import InputError, deal, study
from standpat.solver.study import played_study, study_of
from tests.support.poker import to_round

pytestmark = pytest.mark.slow

# The first seat has a nine. The second has an eight or two pair, and bets when checked to.
RANGES = {0: {"AQQ": 1}, 1: {"A2K": 0.25, "88J": 1, "8JJ": 1}}


def seventh():
    return to_round(
        deal("razz", 2, deck="As 7h 2c  Ad 4s 3d  4c 6d  5c 8d  9h Jc"), "Seventh street"
    )


def test_the_reply_to_a_locked_strategy_is_the_best_one():
    checked = study(seventh(), ranges=RANGES).play("check")
    honest = checked.lock({"A2K": (0, 1), "88J": (1, 0), "8JJ": (1, 0)})
    wild = checked.lock(dict.fromkeys(RANGES[1], (0, 1)))
    assert honest.strategy()["88J"] == pytest.approx((1, 0))
    assert honest.play("bet").strategy()["AQQ"] == pytest.approx((1, 0, 0))
    assert wild.play("bet").strategy()["AQQ"][0] == 0
    assert max(honest.value(1), wild.value(1)) < checked.value(1)


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        ({"A2K": (1,)}, "needs 2 chances"),
        ({"A2K": (0.5, 0.4)}, "do not add up"),
        ({"A2K": (-1, 2)}, "0 or more"),
        ({"A2": (1, 0)}, "3 down cards"),
        ([], "dict by holding"),
    ],
)
def test_a_bad_lock_names_its_cause(strategy, cause):
    with pytest.raises(InputError, match=cause):
        study(seventh()).lock(strategy)


def test_a_bluff_catcher_folds_to_one_who_never_bluffs_and_calls_one_who_bluffs_too_much():
    def folds(opponent):
        facing = study(seventh(), ranges=RANGES, opponent=opponent).play("check").play("bet")
        return facing.strategy()["AQQ"][0]

    assert folds("Never bluffs") == 1
    assert 0.1 < folds(None) < 0.9
    assert folds("bluffs-too-much") == 0
    with pytest.raises(InputError, match="never-bluffs, calls-too-much"):
        folds("nit")


def test_nobody_bluffs_one_who_calls_too_much():
    hand = seventh()
    hand.play("check")
    usual, station = (study(hand, ranges=RANGES, opponent=o) for o in (None, "calls-too-much"))
    assert sum(usual.strategy()[holding][1] for holding in ("88J", "8JJ")) > 0.1
    assert sum(station.strategy()[holding][1] for holding in ("88J", "8JJ")) == 0


def test_a_hand_that_cannot_lose_raises_last_even_if_it_is_never_called():
    raised = study(seventh(), ranges={0: "A3K", 1: "88J"}).play("bet").play("raise")
    assert raised.strategy()["A3K"] == (0, 0, 1)


def test_only_the_coach_believes_a_bet_that_the_strategy_never_makes(monkeypatch):
    """Three fifths of this range would raise for value, so the weight of the rest is halved."""
    monkeypatch.setattr("standpat.solver.study._SURPRISING", 0.1)
    hand = to_round(
        deal("razz", 2, deck="As 7h 2c  Ad 4s Kd  4c 8d  5c 6d", seed=1), "Fifth street"
    )
    hand.play("bet")
    hand.play("raise")
    hand.play("call")
    view = hand.view(hand.turn)

    def share_of_pairs(spot):
        weights = spot.range(1)
        return sum(weights[holding] for holding in ("KK", "QK", "JK", "QQ")) / sum(weights.values())

    believed, played = share_of_pairs(study_of(view)), share_of_pairs(played_study(view))
    assert believed == pytest.approx(played / 2, rel=0.1)
