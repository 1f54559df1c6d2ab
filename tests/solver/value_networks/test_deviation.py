import numpy as np
import pytest

from standpat.exploit import deviation
from standpat.exploit.spots import Spot, chances_of
from standpat.kernels.limit_engine.hand import CALL, FOLD
from standpat.solver.public import choices_at
from standpat.solver.value_networks.continuations import Effort
from tests.support.pots import pot, ranges_of

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _hasty(monkeypatch):
    monkeypatch.setattr(deviation, "_EFFORT", Effort(iterations=6, runouts=128))
    monkeypatch.setattr(deviation, "_RUNOUTS", 1024)


def timid(position):
    chances = np.zeros_like(position.chances)
    chances[:, FOLD if FOLD in choices_at(position.hand) else CALL] = 1
    return chances


def test_a_bot_that_checks_and_folds_gives_away_the_other_share_of_the_pot():
    position = pot("razz", 2, 1, stack=20)
    gain = deviation.gain_on(Spot(position, ranges_of(position)), timid)
    assert gain == pytest.approx(position.hand.pot / 2, rel=0.05)


@pytest.mark.parametrize(("game", "street"), [("razz", 1), ("gbu", 1)])
def test_the_solve_gives_less_away_than_the_trained_network(game, street):
    position = pot(game, street, 2, cap=1)
    spot = Spot(position, ranges_of(position))
    new, old = (deviation.gain_on(spot, chances_of(bot)) for bot in ("strong", "blueprint"))
    assert new < old / 2
