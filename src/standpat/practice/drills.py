"""The drills of each game."""

from standpat.core.game import Game
from standpat.games.extras import extra
from standpat.practice.question import Drill


def drills_of(game: Game) -> dict[str, Drill]:
    """By key, in the order in which to learn them."""
    own = extra(game, "drills")
    return {drill.key: drill for drill in own.DRILLS} if own else {}
