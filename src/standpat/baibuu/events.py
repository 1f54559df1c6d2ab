"""What happens in a hand of Bai Buu, and how much of it each seat is told."""

from collections.abc import Iterable
from typing import NamedTuple

from standpat.baibuu.settlement import Verdict
from standpat.core.cards import Card, hidden
from standpat.core.dealer import Dice


class Wagered(NamedTuple):
    seat: int
    amount: int


class Stacked(NamedTuple):
    """Seven stacks lie face down."""


class Shaken(NamedTuple):
    """``seat`` is None when the dealer shook."""

    seat: int | None
    dice: Dice


class Dealt(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


class Set(NamedTuple):
    """The High hand, then the Low. A natural counts as set as soon as it is claimed."""

    seat: int
    cards: tuple[Card, ...]


class HouseOpened(NamedTuple):
    """The High hand, then the Low. A natural has no rule."""

    cards: tuple[Card, ...]
    rule: str | None


class Settled(NamedTuple):
    seat: int
    cards: tuple[Card, ...]
    verdict: Verdict
    net: int


class Ended(NamedTuple):
    pass


Event = Wagered | Stacked | Shaken | Dealt | Set | HouseOpened | Settled | Ended


def told(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events as ``seat``, or with None a watcher, hears of them."""
    return [_as_told(event, seat) for event in events]


def _as_told(event: Event, seat: int | None) -> Event:
    if isinstance(event, Wagered | Stacked | Shaken | HouseOpened | Settled | Ended):
        return event
    return event if event.seat == seat else type(event)(event.seat, hidden(event.cards))
