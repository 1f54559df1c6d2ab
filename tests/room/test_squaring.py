from collections import Counter
from random import Random

import pytest

from standpat.room.squaring import MOST_SEARCHED, fewest_transfers, squaring


def fewest_by_trying(nets):
    """The first who is not square passes their whole balance to each opposite in turn."""
    nets = [net for net in nets if net]
    if not nets:
        return 0
    first, *rest = nets
    return 1 + min(
        fewest_by_trying([*rest[:i], net + first, *rest[i + 1 :]])
        for i, net in enumerate(rest)
        if net * first < 0
    )


def random_nets(chance, players, most):
    nets = [chance.randint(-most, most) for _ in range(players - 1)]
    return (*nets, -sum(nets))


def assert_squares(nets, transfers):
    moved = Counter()
    for payer, payee, chips in transfers:
        assert chips > 0
        assert nets[payer] < 0 < nets[payee]
        moved.update({payer: -chips, payee: chips})
    assert tuple(moved[player] for player in range(len(nets))) == nets


def test_a_table_is_squared_in_the_fewest_transfers():
    chance = Random(1)
    for _ in range(300):
        nets = random_nets(chance, chance.randint(1, 8), 9)
        assert_squares(nets, transfers := fewest_transfers(nets))
        assert len(transfers) == fewest_by_trying(nets), nets


def test_it_beats_paying_the_largest_first():
    assert len(fewest_transfers((-9, -8, 5, 4, 6, 2))) == 4


@pytest.mark.parametrize("players", [MOST_SEARCHED, MOST_SEARCHED + 1, 100])
def test_a_long_ledger_takes_fewer_transfers_than_it_has_players(players):
    nets = random_nets(Random(players), players, 1000)
    assert_squares(nets, transfers := fewest_transfers(nets))
    assert len(transfers) < players


def test_the_computers_are_one_player():
    nets = [("Ann", "person", -30), ("Wren", "computer", 50), ("Ibex", "computer", -20)]
    lines = [{"name": name, "kind": kind, "net": net} for name, kind, net in nets]
    assert squaring(lines) == [{"payer": "Ann", "payee": "The computers", "chips": 30}]
