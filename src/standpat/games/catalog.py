"""The games on offer."""

from typing import NamedTuple

from standpat.baibuu import setup as baibuu
from standpat.core.errors import InputError, quoted
from standpat.poker import setup as poker
from standpat.poker.variants import BADUGI, GBU, RAZZ


class Game(NamedTuple):
    key: str
    title: str
    least: int
    most: int
    reminder: str


_GAMES = (
    Game(
        BADUGI.key,
        BADUGI.title,
        2,
        poker.MOST_PLAYERS,
        "Make the lowest four cards of different suits and ranks, with three draws to get there. "
        "Aces are low, and any four such cards beat any three.",
    ),
    Game(
        RAZZ.key,
        RAZZ.title,
        2,
        poker.MOST_PLAYERS,
        "Seven-card stud where the lowest five cards win. Aces are low, pairs hurt, and straights "
        "and flushes don't count, so 5-4-3-2-A is the best hand.",
    ),
    Game(
        GBU.key,
        GBU.title,
        2,
        poker.MOST_PLAYERS,
        "The best high hand wins, with three shared cards. The Good makes its rank wild, the Bad "
        "takes its rank from every hand, and the Ugly folds anyone showing its rank.",
    ),
    Game(
        "baibuu",
        "Bai Buu",
        1,
        baibuu.MOST_PLAYERS,
        "Split four cards into a High and a Low hand, and beat the house with both. Pairs are "
        "best, then two pictures, then ace-nine, then points as in baccarat.",
    ),
)
GAMES = {game.key: game for game in _GAMES}


def find_game(name: str) -> Game:
    game = GAMES.get(str(name).strip().lower())
    if game is None:
        raise InputError(f"There is no game {quoted(name)}. Choose from: {', '.join(GAMES)}.")
    return game
