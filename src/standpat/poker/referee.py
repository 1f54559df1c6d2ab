"""Which departures from our rules are let through, for histories from other rooms."""

from collections.abc import Iterable
from enum import Enum

from standpat.core.errors import IllegalMoveError


class Departure(Enum):
    CAP = "another cap"
    SHORT_ALL_IN = "another rule for a short all-in"
    SHORT_POST = "a short blind or bring-in lowered the call"
    TIED_OPENER = "another rule for equal boards"
    OPEN_FOLD = "a fold with no bet to face"
    CUT_RAISE = "a raise cut to an opponent's stack"
    IDLE_RAISE = "a raise that nobody could call"
    RESHUFFLE = "another way of reshuffling"


class Referee:
    """Refuses every departure but those ``allowed``, which it notes."""

    def __init__(self, allowed: Iterable[Departure] = ()) -> None:
        self._allowed = frozenset(allowed)
        self.noted: list[Departure] = []

    def object(self, departure: Departure, why: str) -> None:
        if departure not in self._allowed:
            raise IllegalMoveError(why)
        if departure not in self.noted:
            self.noted.append(departure)
