"""Turning a viewer's events into frames for the page to play."""

from collections.abc import Sequence
from typing import Any

from standpat.baibuu.setup import BaiBuuSetup
from standpat.poker.setup import Setup
from standpat.scenes.baibuu import BaiBuuPainter
from standpat.scenes.messages import Frame, Odds, Scene
from standpat.scenes.odds import is_all_in, odds_at
from standpat.scenes.poker import PokerPainter
from standpat.scenes.stage import Beat, Stage


class Projector:
    """Shows whatever it is told, so give it events that ``told`` has already filtered.

    Scenes carry an odds question in an all-in showdown or, with ``study``, all through the hand.
    """

    def __init__(
        self, setup: Setup | BaiBuuSetup, stage: Stage, viewer: int | None, *, study: bool = False
    ) -> None:
        self._stage = stage
        self._study = study
        self._odds: Odds | None = None
        self._painter: PokerPainter | BaiBuuPainter = (
            PokerPainter(setup, stage, viewer)
            if isinstance(setup, Setup)
            else BaiBuuPainter(setup, stage, viewer)
        )
        self._started = False
        self.scene = self._painter.scene

    def frames(self, told: Sequence[Any], waiting_for: Sequence[int] = ()) -> list[Frame]:
        """Frames for the next events. The hand waits for ``waiting_for`` after the last."""
        painter = self._painter
        turns = [*map(painter.waiting_for, told), waiting_for]
        frames = []
        if not self._started:
            self._started = True
            frames.append(self._frame(Beat("start", text=f"Hand {self._stage.number}"), turns[0]))
        for event, turn in zip(told, turns[1:], strict=True):
            if beat := painter.tell(event):
                frames.append(self._frame(beat, turn))
        self.scene = self._scene(waiting_for)
        return frames

    def _scene(self, turn: Sequence[int]) -> Scene:
        painter, places = self._painter, self._stage.places
        if isinstance(painter, PokerPainter) and (self._study or is_all_in(painter.view)):
            self._odds = odds_at(painter.view, places) or self._odds
        else:
            self._odds = None
        return painter.scene | {"turn": [places[seat] for seat in turn], "odds": self._odds}

    def _frame(self, beat: Beat, turn: Sequence[int]) -> Frame:
        places = self._stage.places
        frame: Frame = {
            "kind": beat.kind,
            "seat": None if beat.seat is None else places[beat.seat],
            "cards": list(beat.cards),
            "amount": beat.amount,
            "text": beat.text,
            "scene": self._scene(turn),
        }
        if beat.shares:
            frame["shares"] = [{"seat": places[seat], "amount": n} for seat, n in beat.shares]
        return frame
