"""A hand in play as frames, for one seat or for everyone who watches."""

from standpat.baibuu import events as baibuu
from standpat.poker import events as poker
from standpat.poker.hand import PokerHand
from standpat.room.saved_hand import LiveHand, SavedHand
from standpat.scenes.messages import Frame, Scene
from standpat.scenes.projector import Projector


class Telling:
    """A seat's is one page's. With no seat it keeps its frames, so that pages can share it."""

    def __init__(self, hand: LiveHand, saved: SavedHand, seat: int | None) -> None:
        self.number, self._entrants, self._seat = saved.number, len(saved.entrants), seat
        self._projector = Projector(hand.state.setup, saved.stage, seat)
        self._events_told: int | None = None
        self._kept: list[Frame] = []

    @property
    def scene(self) -> Scene:
        return self._projector.scene

    def is_of(self, saved: SavedHand, seat: int | None) -> bool:
        """A Bai Buu hand begins again, under the same number, when a player is taken out."""
        return (self.number, self._entrants, self._seat) == (
            saved.number,
            len(saved.entrants),
            seat,
        )

    def frames_after(self, count: int, hand: LiveHand) -> list[Frame]:
        """For a page that has had ``count`` of them."""
        frames = [] if self._events_told == len(hand.state.events) else self._tell(hand)
        if self._seat is not None:
            return frames
        self._kept += frames
        return self._kept[count:]

    def _tell(self, hand: LiveHand) -> list[Frame]:
        told = (
            poker.told(hand.state.events[self._events_told :], self._seat)
            if isinstance(hand, PokerHand)
            else baibuu.told(hand.state.events[self._events_told :], self._seat)
        )
        self._events_told = len(hand.state.events)
        return self._projector.frames(told, hand.waiting_for)


class Tellings:
    """A table's. Its watchers share one, as a tournament's last table may have over forty."""

    def __init__(self) -> None:
        self._watchers: Telling | None = None

    def of(self, hand: LiveHand, saved: SavedHand, seat: int | None) -> Telling:
        if seat is not None:
            return Telling(hand, saved, seat)
        if self._watchers is None or not self._watchers.is_of(saved, None):
            self._watchers = Telling(hand, saved, None)
        return self._watchers
