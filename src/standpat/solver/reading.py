"""What a play says of a seat's holding."""

from typing import TYPE_CHECKING, Literal

import numpy as np

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.hand import BET, RAISE
from standpat.solver.blueprint import likelihoods, loose_likelihoods
from standpat.solver.public import live_seats

if TYPE_CHECKING:
    from standpat.solver.position import Position

# As ``strong`` solves from it, then also believing a rare bet, and then more loosely still.
# An opponent who knew that ``strong`` believed rare bets would bluff with them.
Reading = Literal["plain", "close", "loose"]

_RARE = 0.03  # Of a range's plays, or of one holding's.
_BLUFFS_TO_VALUE, _LEAST = 0.25, 0.001


def likelihood_of(position: "Position", choice: int, reading: Reading) -> Floats:
    """How likely each holding of the seat to act is taken to be to make the choice."""
    hand, chances = position.hand, position.chances
    if loosely := reading == "loose":
        likely = loose_likelihoods(hand, chances, choice)
    else:
        is_solved = position.is_solvable or position.follows_a_table
        likely = likelihoods(hand, chances, choice, is_solved)
    if reading == "plain" or hand.need != BET or choice != RAISE or not hand.street:
        return likely
    masses = position.read(hand.turn, loosely=loosely) * position.holdings(hand.turn).deals
    if masses @ chances[:, RAISE] >= _RARE * masses.sum():
        return likely
    # The strategy says nothing of a bet that it hardly makes, but people's are mostly for value.
    is_bluff = (share_beaten(position, loosely) <= 0.5) & (chances[:, RAISE] < _RARE)
    value, bluffs = (float(masses @ (likely * kind)) for kind in (~is_bluff, is_bluff))
    is_honest = dict(position.assumed.opponents).get(hand.turn) == "never-bluffs"
    wanted = 0 if is_honest else _BLUFFS_TO_VALUE * value
    scale = max(wanted / bluffs, _LEAST) if bluffs > wanted else 1
    return np.where(is_bluff, scale * likely, likely)


def share_beaten(position: "Position", loosely: bool | None = None) -> Floats:
    """Of the strongest other range, by each holding of the seat to act as it stands.

    Nothing is made yet in the first round, so there every holding counts as beating all.
    """
    hand, seat = position.hand, position.hand.turn
    beaten = np.ones(len(position.holdings(seat).names))
    for other in live_seats(hand) if hand.street else ():
        if other != seat:
            weights = position.read(other, loosely=loosely)
            total, edge = position.model.meeting(hand, seat, other, weights)
            beaten = np.minimum(beaten, (total + edge) / np.maximum(2 * total, 1e-300))
    return beaten
