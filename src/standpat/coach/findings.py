"""What playing a poker hand out many times has shown. Amounts are in the engine's whole chips."""

from typing import NamedTuple

from standpat.core.cards import Card
from standpat.core.moves import Move


class Worth(NamedTuple):
    chips: float
    stderr: float
    at_once: float  # How often everyone folds on this street.


class Findings(NamedTuple):
    """``shares`` is of the showdown, if nobody bets again. ``likely`` is the rival's down cards."""

    worths: dict[Move, Worth]
    shares: dict[Move, float]
    likely: list[tuple[Card, ...]]
