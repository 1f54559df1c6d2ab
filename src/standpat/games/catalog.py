"""The games on offer."""

import re
import unicodedata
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
_LONGEST_NAME = 100


def _essence(name: str) -> str:
    """Without case, accents, punctuation or small words, so Bài Bửu and "Good, Bad, Ugly" do."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = re.split(r"[\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return "".join(word for word in words if word not in ("the", "and"))


_NAMED = {_essence(name): game for game in _GAMES for name in (game.key, game.title)}


def find_game(name: str) -> Game:
    """By its key or its title."""
    game = None
    if isinstance(name, str):
        game = GAMES.get(name) or (
            _NAMED.get(_essence(name)) if len(name) < _LONGEST_NAME else None
        )
    if game is None:
        raise InputError(f"There is no game {quoted(name)}. Choose from: {', '.join(GAMES)}.")
    return game
