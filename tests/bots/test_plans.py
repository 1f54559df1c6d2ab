from random import Random

import pytest

from standpat import deal, make_bot
from standpat.bots.plans import plan_round
from standpat.core.moves import FOLD, STAND_PAT
from standpat.poker.hand import view_of

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("game", "players"), [("badugi", 3), ("razz", 2), ("gbu", 2), ("razz", 3)])
def test_a_plan_is_how_strong_plays_its_whole_round_and_no_further(game, players):
    chance, strong, followed = Random(1), make_bot("strong"), 0
    for seed in range(2):
        hand, plans = deal(game, players, seed=seed), {}
        if game == "badugi":  # At a table of two, strong keeps to its solved table.
            hand.play(FOLD)
        while not hand.is_over:
            view = view_of(hand.state, hand.turn)
            moment = (view.street, STAND_PAT in view.legal_moves)
            began, plan = plans.get(view.seat, (None, None))
            if plan and began == moment:
                followed += 1
            else:
                assert not (plan and plan.chances(view))
                plan = plan_round(view)
                plans[view.seat] = (moment, plan)
            moves = [move for move in view.legal_moves if move != FOLD]
            if plan:
                chances = {move: each for move, each in plan.chances(view).items() if each}
                assert chances == pytest.approx(dict(strong.chances(view)))
                moves = [move for move in chances if move != FOLD] or [FOLD]
            hand.play(chance.choice(moves))
    assert followed
