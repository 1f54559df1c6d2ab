"""How a tournament's points are shared, by its places or by a deal."""

from collections.abc import Sequence
from fractions import Fraction

from standpat.odds.icm import icm
from standpat.room.tournament.state import DealMethod

# From this many players up. Small fields pay about a third, and the largest a sixth.
_USUAL = {
    0: (100,),
    5: (65, 35),
    7: (50, 30, 20),
    13: (45, 27, 17, 11),
    19: (40, 25, 16, 11, 8),
    28: (36, 23, 16, 11, 8, 6),
    37: (34, 22, 15, 11, 8, 6, 4),
    45: (32, 21, 15, 11, 8, 6, 4, 3),
}


def usual_prizes(players: int) -> list[float]:
    """Percentages, from first place down."""
    return [float(share) for share in _USUAL[max(least for least in _USUAL if least <= players)]]


def in_points(pool: int, shares: Sequence[float | Fraction]) -> list[int]:
    """The whole pool, in proportion, by largest remainder. Of equal shares the earlier is first."""
    if not pool:
        return [0] * len(shares)
    whole = sum(Fraction(share) for share in shares)
    exact = [pool * Fraction(share) / whole for share in shares]
    points = [int(each) for each in exact]
    nearest_first = sorted(range(len(exact)), key=lambda place: points[place] - exact[place])
    for place in nearest_first[: pool - sum(points)]:
        points[place] += 1
    return points


def deal_points(method: DealMethod, stacks: Sequence[int], prizes: Sequence[int]) -> list[int]:
    """In the order of ``stacks``. ``prizes`` are from first place down, as far as are still to be
    won. An odd point goes to the larger stack."""
    players = len(stacks)
    prizes = [*prizes, *[0] * players][:players]
    order = sorted(range(players), key=lambda player: -stacks[player])
    falling = [stacks[player] for player in order]
    shares: Sequence[float | Fraction]
    if method == "equal" or prizes[0] == prizes[-1]:
        shares = [1] * players
    elif method == "icm":
        shares = icm(falling, prizes).equities
    else:
        shares = _chip_chop(falling, prizes)
    points = dict(zip(order, in_points(sum(prizes), shares), strict=True))
    return [points[player] for player in range(players)]


def _chip_chop(falling: Sequence[int], prizes: Sequence[int]) -> list[Fraction]:
    """Everyone has the least prize, and the rest goes by chips, but nobody has more than first."""
    least = prizes[-1]
    rest, chips = Fraction(sum(prizes) - least * len(falling)), sum(falling)
    shares = []
    for stack in falling:
        extra = min(rest * stack / chips, Fraction(prizes[0] - least))
        shares.append(least + extra)
        rest, chips = rest - extra, chips - stack
    return shares
