"""What a hand of poker can be waiting for."""

from functools import cache
from typing import Literal, NamedTuple

from standpat.poker.setup import MOST_PLAYERS

Need = Literal["bet", "draw", "deal", "replace", "turn", "disclose", "turn up", "show", "award"]

DUE: dict[Need, str] = {
    "bet": "It is {name}'s turn to bet.",
    "draw": "It is {name}'s turn to draw.",
    "deal": "{name} is still to be dealt to.",
    "replace": "{name} is still to get their new cards.",
    "turn": "A table card is still to be turned.",
    "disclose": "{name} is still to give up any cards of the table card's rank.",
    "turn up": "{name} is still to turn their cards up.",
    "show": "{name} is still to show or muck.",
    "award": "The showdown is over.",
}


class Wait(NamedTuple):
    """Something that the hand needs. ``seat`` is -1 where no seat is concerned."""

    need: Need
    seat: int = -1
    cards: int = 0


# There are few of these, and finding one is quicker than making it.
wait_for = cache(Wait)
TO_BET = [Wait("bet", seat) for seat in range(MOST_PLAYERS)]


@cache
def wait_for_each(need: Need, cards: int, *seats: int) -> tuple[Wait, ...]:
    return tuple(Wait(need, seat, cards) for seat in seats)
