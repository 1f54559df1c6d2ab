from itertools import pairwise
from random import Random

import pytest

from standpat.room.tournament.prizes import deal_points, in_points, usual_prizes


def never_rises(numbers):
    return all(first >= second for first, second in pairwise(numbers))


def test_the_usual_prizes_add_up_and_pay_more_places_as_the_field_grows():
    tables = {players: usual_prizes(players) for players in range(2, 49)}
    assert (tables[2], tables[6], tables[9]) == ([100], [65, 35], [50, 30, 20])
    for players, shares in tables.items():
        assert sum(shares) == 100
        assert never_rises(shares)
        assert players / 7 <= len(shares) <= players / 2
        assert shares[-1] * players >= 100  # The last prize pays for the entry.
    assert never_rises([-len(shares) for shares in tables.values()])


def test_points_are_in_proportion_and_add_up_exactly():
    assert in_points(100, [1, 1, 1]) == [34, 33, 33]
    assert in_points(1000, [50, 30]) == [625, 375]
    chance = Random(0)
    for _ in range(500):
        pool = chance.choice([0, 1, 7, chance.randrange(10**9)])
        some = chance.choices([33.3, 0.1, chance.uniform(1, 50)], k=chance.randint(1, 9))
        shares = sorted(some, reverse=True)
        points = in_points(pool, shares)
        assert sum(points) == pool
        assert never_rises(points)
        assert points == pytest.approx([pool * each / sum(shares) for each in shares], abs=1)


@pytest.mark.parametrize(
    ("method", "stacks", "prizes", "points"),
    [
        ("icm", [2000, 5000, 3000], [500, 300, 200], [289, 384, 327]),
        ("chips", [2000, 5000, 3000], [500, 300, 200], [280, 400, 320]),
        ("equal", [2000, 5000, 3000], [500, 300, 200], [333, 334, 333]),
        ("chips", [9700, 200, 100], [500, 300, 200], [500, 267, 233]),
        ("chips", [50, 45, 4, 1], [40, 30, 30], [40, 40, 16, 4]),
        ("icm", [3, 1], [0, 0], [0, 0]),
    ],
)
def test_deals_worked_by_hand(method, stacks, prizes, points):
    assert deal_points(method, stacks, prizes) == points


@pytest.mark.parametrize("method", ["icm", "chips", "equal"])
def test_a_deal_pays_out_the_prizes_and_stays_between_the_first_and_the_last(method):
    chance = Random(1)
    for _ in range(300):
        stacks = [chance.choice([1, 500, chance.randint(1, 10**8)]) for _ in range(8)]
        stacks = stacks[: chance.randint(2, 8)]
        pool, shares = chance.choice([2, 700, 10**8]), usual_prizes(chance.randint(2, 48))
        prizes = in_points(pool, shares)[: len(stacks)]
        points = deal_points(method, stacks, prizes)
        assert sum(points) == sum(prizes)
        assert (prizes[-1] if len(prizes) == len(stacks) else 0) <= min(points)
        assert max(points) <= prizes[0]
        assert never_rises([each for _, each in sorted(zip(stacks, points, strict=True))][::-1])
