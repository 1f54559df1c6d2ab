"""Holdings and lines that the solved strategy never comes to, and weights at their limits."""

from random import Random

import pytest

from standpat import InputError, deal, study
from tests.support.poker import to_round

pytestmark = pytest.mark.slow


def sixth(seed):
    return to_round(deal("razz", 2, seed=seed), "Sixth street")


def checks_along_random_lines(start):
    chance = Random(0)
    for _ in range(14):
        spot = start
        while not spot.is_over:
            if spot.moves[0].action == "check":
                yield spot
            spot = spot.play(chance.choice([m for m in spot.moves if m.action != "fold"]))


def test_a_holding_that_would_never_be_here_does_not_play_on_at_random():
    # Before any floor is put under them. With its first iterations' play, one check lost 1.8.
    spots = checks_along_random_lines(study(sixth(2)))
    assert min(spot.position.solution.values()[:, 1].min() for spot in spots) > -0.5


def test_a_check_never_loses():
    spots = checks_along_random_lines(study(sixth(1)))
    assert min(check for spot in spots for check, _ in spot.values().values()) == 0


def test_only_the_ratios_of_weights_matter():
    def value(scale):
        ranges = {0: {"A2": scale, "KK": 2 * scale}, 1: {"67": scale}}
        return study(sixth(1), ranges=ranges).value(0)

    assert value(1e-200) == pytest.approx(value(1)) == value(1e29)
    with pytest.raises(InputError, match="weight over 1e"):
        value(1e31)
