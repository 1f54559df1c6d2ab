"""Going back through a hand to each moment when a seat had to decide."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from standpat.baibuu import events as baibuu
from standpat.baibuu.setting import settings
from standpat.baibuu.state import BaiBuuState
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import UNKNOWN, hidden
from standpat.core.errors import IllegalMoveError, InputError
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.history.player import Player
from standpat.history.script import Details, Step
from standpat.poker import events as ev
from standpat.poker.hand import view_of
from standpat.poker.recorded import RecordedState
from standpat.poker.referee import Departure, Referee
from standpat.poker.state import PokerState
from standpat.poker.view import PokerView
from standpat.rankings.baibuu import natural

View = PokerView | BaiBuuView


class RecordedMove(NamedTuple):
    """``event`` is the move's place in the hand's events, and ``view`` is from just before it."""

    event: int
    view: View
    move: Move


def turns_of(state: PokerState | BaiBuuState, seat: int) -> Iterator[RecordedMove]:
    """In Bai Buu, only the setting of the hand. None once a face-up card is unknown."""
    if isinstance(state, BaiBuuState):
        for place, event in enumerate(state.events):
            if isinstance(event, baibuu.Set) and event.seat == seat:
                yield RecordedMove(
                    place, _to_set(state, seat, place), Move("set", None, event.cards)
                )
        return
    player = _player_for(state)
    for place, happened in as_heard(state, seat):
        if _hides_a_board(happened):
            return
        is_own = isinstance(happened, ev.Acted | ev.Drew) and happened.seat == seat
        if is_own and (view := _to_move(player.state, seat)):
            yield RecordedMove(place, view, _move(happened))
        _retell(player, happened)


def turn_at(state: PokerState | BaiBuuState, seat: int, number: int) -> RecordedMove:
    """``number`` counts the seat's decisions from 0."""
    if (turn := next(islice(turns_of(state, seat), number, None), None)) is None:
        raise InputError("The hand has no such decision.")
    return turn


def turn_now(state: PokerState | BaiBuuState, hero: int | None = None) -> View:
    """The view of the seat to act. Where several are, as in Bai Buu, ``hero`` comes first."""
    if isinstance(state, BaiBuuState):
        if state.phase != "set" or not state.waiting_for:
            over = state.phase == "over"
            raise InputError("The hand is over." if over else "Nobody has a hand to set just now.")
        views = [_to_set(state, seat, len(state.events)) for seat in state.waiting_for]
        return min(views, key=lambda view: (view.seat != hero, UNKNOWN in view.cards))
    due = next((wait for wait in state.waits if wait.need != "replace"), None)
    if due is None or due.need not in ("bet", "draw"):
        why = state.out_of_order()
        raise InputError(f"Nobody has a decision to make. {why}" if state.waits else str(why))
    if any(map(_hides_a_board, state.events)):
        raise InputError("Advice needs every face-up card, and one of them is unknown.")
    player = _player_for(state)
    for _, event in as_heard(state, due.seat):
        _retell(player, event)
    view = _to_move(player.state, due.seat)
    assert view
    return view


def _to_set(state: BaiBuuState, seat: int, place: int) -> BaiBuuView:
    view = BaiBuuView(state.setup, seat, baibuu.told(state.events[:place], seat))
    as_dealt = UNKNOWN in view.cards or natural(view.cards)
    ways = [Move("set", None, view.cards)] if as_dealt else (w.move for w in settings(view.cards))
    view.legal_moves = tuple(ways)
    return view


def as_heard(state: PokerState, seat: int | None) -> Iterator[tuple[int, ev.Event]]:
    """Some histories list all of a round's discards first. Here new cards follow their own."""
    events, moved = ev.told(state.events, seat), set[int]()
    for place, event in _in_dealing_order(events):
        if place not in moved:
            yield place, event
        if isinstance(event, ev.Drew) and event.discards:
            deals = (n for n in range(place, len(events)) if _deals_to(events[n], event.seat))
            if (deal := next(deals, None)) is None:  # The history stops before they come.
                yield place, ev.Dealt(event.seat, hidden(event.discards), ())
                continue
            for step in range(deal - isinstance(events[deal - 1], ev.Reshuffled), deal + 1):
                moved.add(step)
                yield step, events[step]


def _in_dealing_order(events: Sequence[ev.Event]) -> Iterator[tuple[int, ev.Event]]:
    """With their places. A history may list a street's cards in any order of the seats."""
    street: dict[int, tuple[int, ev.Event]] = {}  # By seat.
    for place, event in enumerate(events):
        if not isinstance(event, ev.Dealt) or event.seat in street:
            yield from map(street.pop, sorted(street))
        if isinstance(event, ev.Dealt):
            street[event.seat] = place, event
        else:
            yield place, event
    yield from map(street.pop, sorted(street))


def _hides_a_board(event: ev.Event) -> bool:
    return isinstance(event, ev.Dealt) and UNKNOWN in event.up


def _deals_to(event: ev.Event, seat: int) -> bool:
    return isinstance(event, ev.Dealt) and event.seat == seat


def _player_for(state: PokerState) -> Player:
    return Player(RecordedState(state.setup, Referee(Departure)), Details(), forfeits=True)


def _to_move(state: RecordedState, seat: int) -> PokerView | None:
    """None when a room folded the seat, which had no turn."""
    while state.waits and state.waits[0].need == "disclose":
        state.disclose(state.waits[0].seat, ())
    try:
        state.give_turn(seat)
    except IllegalMoveError:
        return None
    view = view_of(state, seat)
    return view if view.legal_moves else None


def _move(event: ev.Event) -> Move:
    if isinstance(event, ev.Drew):
        return Move("discard", None, event.discards) if event.discards else STAND_PAT
    assert isinstance(event, ev.Acted)
    amount = event.paid if event.action == "call" else event.total
    return Move(event.action, amount if event.paid else None)


def _retell(player: Player, event: ev.Event) -> None:
    match event:
        case ev.Acted(seat, "fold" | "check" | "call" | "bring in" as verb):
            player.take(Step(verb, seat))
        case ev.Acted(seat, action, _, total) if action in RAISES:
            player.take(Step("raise", seat, total))
        case ev.Dealt(seat, down, up):
            player.take(Step("deal", seat, None, down + up))
        case ev.Drew(seat, cards) | ev.Lost(seat, cards):
            player.take(Step("draw", seat, None, cards))
        case ev.Turned(card):
            player.take(Step("turn", -1, None, (card,)))
        case ev.Reshuffled():
            player.take(Step("reshuffle"))
