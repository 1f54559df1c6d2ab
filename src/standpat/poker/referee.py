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
    ALL_IN_OPENER = "another rule for when the opener is all-in"
    COMMON_CARD = "a common card, as burn cards ran the deck short"
    IDLE_TURN = "a turn taken with nobody left to bet against"
    ODD_CHIPS = "another way of sharing odd chips"
    EXTRA_BLINDS = "an extra blind or dead post"
    MOVED_BLINDS = "a blind missing from its usual seat"
    SHORT_ANTE = "a short ante that can win the full antes"
    DOUBLE_BET = "a double bet after an open pair"
    SHORT_COMPLETION = "a raise counted from the bring-in"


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
