"""All-in luck: what a seat won, less its expected share when the betting ended for good."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import takewhile

from standpat.coach.equity import chances_of
from standpat.core.cards import UNKNOWN, Card, hidden
from standpat.core.errors import InputError
from standpat.history.history import History
from standpat.poker import events as ev
from standpat.poker.pots import Pot
from standpat.poker.state import PokerState
from standpat.poker.steps import Draw, Showdown
from standpat.poker.view import PokerView

_SHOWS_AS_DEALT = ("PokerStars",)  # Others may shuffle a stud hand's down cards to show them.


@dataclass(frozen=True)
class AllIn:
    """``view`` is the moment with every live hand face up, or None if they are not all known."""

    history: History
    seat: int
    view: PokerView | None

    def luck(self) -> float | None:
        """In the history's unit. Rake comes off the expected share as it came off the pots."""
        view, won = self.view, self.history.won
        if view is None or won is None:
            return None
        pots = [pot for pot in view.pots() if self.seat in pot.claimants]
        try:
            expected = sum(pot.amount * _share(view, pot, self.seat) for pot in pots)
        except InputError:  # The calculator can't deal from so short a deck.
            return None
        return float(won[self.seat]) - expected / view.pot * float(sum(won))


def all_in_of(history: History) -> AllIn | None:
    """The hero's, if they were still in when no more betting was possible, with cards to come."""
    state, hero = history.state, history.details.hero
    if not isinstance(state, PokerState) or hero is None:
        return None
    view = PokerView(state.setup, hero)
    for place, event in enumerate(state.events):
        view.tell(event)
        if isinstance(event, ev.Collected) and sum(view.stacks[s] > 0 for s in view.live) < 2:
            later = state.events[place + 1 :]
            steps = (state.setup.variant.steps[e.step] for e in later if isinstance(e, ev.Began))
            to_come = any(not isinstance(step, Showdown) for step in steps)
            if not to_come or hero not in view.live:
                return None
            return AllIn(history, hero, _face_up(view, later, history))
    return None


def _face_up(view: PokerView, later: Sequence[ev.Event], history: History) -> PokerView | None:
    if any(isinstance(event, ev.Acted) and event.action == "fold" for event in later):
        return None  # A room folded an absent player, which no cards would have changed.
    for seat in view.live:
        if UNKNOWN in view.hands[seat]:
            held = _held(seat, later, history)
            if UNKNOWN in held or len(held) != len(view.hands[seat]):
                return None
            view.hands[seat] = held
    _make_next_draw(view, later)
    return view


def _held(seat: int, later: Sequence[ev.Event], history: History) -> list[Card]:
    """A hand at the moment, worked back from when it was next seen."""
    came: list[Card] = []
    went: list[Card] = []
    seen = history.details.mucked.get(seat, ())
    for event in later:
        if isinstance(event, ev.Dealt) and event.seat == seat:
            came += event.down + event.up
        elif isinstance(event, ev.Drew | ev.Lost) and event.seat == seat:
            went += event[1]
        elif isinstance(event, ev.Shown) and event.seat == seat and UNKNOWN not in event.cards:
            seen = event.cards
            in_order = not went and history.details.venue in _SHOWS_AS_DEALT
            if in_order and came[-1:] == [UNKNOWN]:
                came[-1] = seen[-1]
            break
    if UNKNOWN in (*came, *went):
        return [UNKNOWN]
    held = [*seen, *went]
    for card in came:
        if card in held:
            held.remove(card)
    return held


def _make_next_draw(view: PokerView, later: Sequence[ev.Event]) -> None:
    """If a draw is next, its discards were chosen before any card fell: play, not luck."""
    start, began = next((n, e) for n, e in enumerate(later) if isinstance(e, ev.Began))
    if not isinstance(view.setup.variant.steps[began.step], Draw):
        return
    for event in takewhile(lambda event: not isinstance(event, ev.Began), later[start + 1 :]):
        if isinstance(event, ev.Dealt):
            view.tell(ev.Dealt(event.seat, hidden(event.down), ()))
        elif isinstance(event, ev.Drew | ev.Reshuffled):
            view.tell(event)


def _share(view: PokerView, pot: Pot, seat: int) -> float:
    if len(pot.claimants) == 1:
        return 1
    contest = copy(view)
    contest.live = list(pot.claimants)  # The other hands' cards are then dead.
    return chances_of(contest, seat).equity
