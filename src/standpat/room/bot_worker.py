"""The jobs of the process that holds one of the owner's bots. As in a match, each seat has a new
bot for each hand."""

from functools import lru_cache
from secrets import randbits

from standpat.matches.entrants import STRATEGY, Entrant, maker, strategy_in
from standpat.poker.view import PokerView

Sitting = tuple[str, int, int]  # A table, a hand and a member.


def load(name: str) -> str:
    """Returns what the lobby says of it."""
    maker(name)
    if name.endswith(STRATEGY):
        scope = strategy_in(name).scope
        return f"Your strategy for fixed-limit {scope}. Anywhere else it plays as blueprint does."
    return "Your own bot, at any poker game."


def act(name: str, sitting: Sitting, view: PokerView) -> str:
    """As text, so that none of the bot's own objects reaches the room."""
    return _entrant(name, sitting).choose(view)


def finish(name: str, sitting: Sitting, view: PokerView, won: int) -> None:
    _entrant(name, sitting).finish(view, won)


@lru_cache(64)
def _entrant(name: str, _sitting: Sitting) -> Entrant:
    return Entrant(name, randbits(64))
