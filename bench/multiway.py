"""What an exact best response gains in the last round of a three-handed pot, in mbb a seat.

The spots are from ``blueprint``'s play at a table of six, with the ranges that it really has. The
hands are taken as independent, so no seat's cards block another's.
"""

from collections.abc import Iterator
from itertools import count, islice, product

import numpy as np

import standpat
from bench import Figures
from standpat.bots.roster import make_bot
from standpat.exploit.spots import Audit, Chances, chances_of, true_ranges
from standpat.kernels.multiway import evaluate
from standpat.poker.variant import Variant
from standpat.solver import multiway
from standpat.solver.model import Ranges
from standpat.solver.position import Position, position_at
from standpat.solver.public import steps_of
from standpat.solver.showdown import is_last_round
from standpat.solver.trained import trained_games

_SPOTS = 20


def _spots(game: Variant) -> Iterator[tuple[Position, Ranges]]:
    for seed in count():
        hand, bot = standpat.deal(game, 6, seed=seed), make_bot("blueprint", seed=seed)
        while hand.turn is not None and len((view := hand.view(hand.turn)).live) > 2:
            position = position_at(view.setup, steps_of(view.setup, view.events, view.seat) or ())
            if is_last_round(position.hand):
                ranges = true_ranges(position, chances_of("blueprint"))
                if len(ranges) == 3 and all(weights.any() for weights in ranges.values()):
                    yield position, ranges
                break
            hand.play(bot.act(view))


def gain_from(position: Position, ranges: Ranges, chances: Chances) -> float:
    """The bot is asked at every node of the round's tree, and every strength is told apart."""
    solved = multiway.solve(position.model, position.public, ranges).round
    tree, (cuts, work) = solved.tree, solved.exact_work()
    reached = {0: (position, solved.weights)}
    for node in np.flatnonzero(tree.children).tolist():
        (here, weights), player = reached.pop(node), tree.player[node]
        mix, levels = chances(here), cuts.searchsorted(solved.strengths[player], "right")
        own = weights[player] + 1e-9 * solved.weights[player]
        totals = np.bincount(levels, own, len(cuts) + 1) + 1e-300
        for child in range(tree.first_child[node], tree.first_child[node] + tree.children[node]):
            played = mix[:, solved.choices[child]]
            work.chances[child] = np.bincount(levels, own * played, len(cuts) + 1) / totals
            after = [each * played if n == player else each for n, each in enumerate(weights)]
            reached[child] = here.after_choice(solved.choices[child]), after
    gain = 0.0
    for player, is_best in product(range(len(ranges)), (True, False)):
        evaluate(tree, work, player, is_best)
        gain += (1 if is_best else -1) * work.reach[tree.rows[0, player]] @ work.values[0]
    return 1000 * gain / len(ranges) / position.hand.small_bet


def run() -> Figures:
    figures: Figures = {}
    for game in trained_games():
        spots = list(islice(_spots(game), _SPOTS))
        for bot in ("blueprint", "strong"):
            found = Audit([gain_from(*spot, chances_of(bot)) for spot in spots], len(spots))
            figures[f"{game.key}_{bot}_mbb"] = round(found.mbb)
            figures[f"{game.key}_{bot}_ci95"] = round(found.ci95)
    return figures
