"""Where a hand is played, and what an event looks like there."""

from typing import Any, NamedTuple

from standpat.core.cards import Card
from standpat.scenes.messages import FrameKind

Json = dict[str, Any]


class Stage(NamedTuple):
    """``places`` is each of the hand's seats' place among the ``size`` round the table."""

    number: int
    size: int
    places: tuple[int, ...]
    currency: str = ""


class Beat(NamedTuple):
    """What an event looks like: a frame without its scene. ``seat`` is the hand's own."""

    kind: FrameKind
    seat: int | None = None
    text: str = ""
    cards: tuple[Card, ...] = ()
    amount: int = 0
    shares: tuple[tuple[int, int], ...] = ()  # seat, chips
