"""The tree of heads-up Badugi against the readable engine."""

from random import Random

import numpy as np

import standpat
from standpat.extras.badugi.trained.tree import (
    badugi_tree,
    follow,
    move_for,
    move_number,
    public_history,
    steps_at,
)
from standpat.extras.badugi.trained.values import value_of
from standpat.kernels.tabular.layout import DRAW, FOLD, SHOWDOWN


def test_the_tree_has_the_engines_turns_moves_and_payoffs():
    tree, random, endings = badugi_tree(), Random(1), set()
    assert np.bincount(tree.street).tolist() == [1, 112, 6300, 274_428]
    for seed in range(300):
        hand = standpat.deal("badugi", 2, seed=seed)
        spot, node = 0, tree.nodes[0]
        while not hand.is_over:
            view = hand.view(hand.turn)
            assert (node.seat, follow(tree, public_history(view))) == (hand.turn, (spot, node))
            if node.kind == DRAW:
                step = random.randrange(5)
            else:
                steps = steps_at(tree, node)
                assert steps == [move.action for move in view.legal_moves]
                step = random.choices(steps, [1 if s == "fold" else 8 for s in steps])[0]
            hand.play(move_for(view, step))
            spot, node = tree.after(spot, node, move_number(tree, node, step))
        first, second = (value_of(hand.view(seat).cards) for seat in (0, 1))
        sign = np.sign(first - second) if node.kind == SHOWDOWN else 2 * node.seat - 1
        assert hand.payoffs[0] == sign * (tree.paid[spot] + node.chips)
        endings.add((node.kind, node.street))
    assert endings == {(SHOWDOWN, 3), *((FOLD, street) for street in range(4))}
