"""What happens in a hand of poker, and how much of it each seat is told."""

from collections.abc import Iterable
from typing import NamedTuple

from standpat.core.cards import Card, hidden
from standpat.core.moves import Action
from standpat.poker.setup import PostKind
from standpat.poker.steps import Effect


class Posted(NamedTuple):
    seat: int
    kind: PostKind
    amount: int


class Began(NamedTuple):
    """A deal, draw, table card or the showdown is next. ``step`` indexes the variant's steps."""

    name: str
    step: int


class Dealt(NamedTuple):
    seat: int
    down: tuple[Card, ...]
    up: tuple[Card, ...]


class Acted(NamedTuple):
    """A betting move, which added ``paid`` to make the seat's ``total`` for the round."""

    seat: int
    action: Action
    paid: int
    total: int


class Drew(NamedTuple):
    """No discards is standing pat. The replacements follow as Dealt."""

    seat: int
    discards: tuple[Card, ...]


class Reshuffled(NamedTuple):
    pass


class Turned(NamedTuple):
    """A table card. Stud's common card has no effect."""

    card: Card
    effect: Effect | None


class Lost(NamedTuple):
    """Cards that a table card took from a hand, shown to all."""

    seat: int
    cards: tuple[Card, ...]


class ForcedOut(NamedTuple):
    seat: int


class Returned(NamedTuple):
    seat: int
    amount: int


class Collected(NamedTuple):
    """A round of betting is over."""


class Shown(NamedTuple):
    seat: int
    cards: tuple[Card, ...]


class Mucked(NamedTuple):
    seat: int


class Won(NamedTuple):
    """Pot 0 is the main pot. ``contested`` means that hands were compared for it.

    In a split-pot game, ``half`` is the place of the ranking that compared them. That half takes
    the ``whole`` pot if nobody qualifies for the other.
    """

    pot: int
    shares: tuple[tuple[int, int], ...]  # seat, chips
    contested: bool
    half: int | None = None
    whole: bool = True


class Ended(NamedTuple):
    pass


Event = (
    Posted | Began | Dealt | Acted | Drew | Reshuffled | Turned | Lost | ForcedOut
    | Returned | Collected | Shown | Mucked | Won | Ended
)  # fmt: skip

_PUBLIC = frozenset({
    Posted, Began, Acted, Reshuffled, Turned, Lost, ForcedOut,
    Returned, Collected, Shown, Mucked, Won, Ended,
})  # fmt: skip


def told(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events as ``seat``, or with None a watcher, hears of them."""
    return [event if type(event) in _PUBLIC else _private(event, seat) for event in events]


def _private(event: Event, seat: int | None) -> Event:
    if isinstance(event, Dealt):
        return event if event.seat == seat else Dealt(event.seat, hidden(event.down), event.up)
    if isinstance(event, Drew):
        return event if event.seat == seat else Drew(event.seat, hidden(event.discards))
    # A new kind of event stays secret until someone decides who may hear of it.
    raise TypeError(f"Nobody may be told of {type(event).__name__}.")
