"""A stored hand stopped at one of its hero's decisions, with nothing of what came after."""

from typing import NamedTuple

from standpat.archive.finding import Stored
from standpat.archive.replayer import replay_of
from standpat.baibuu.view import BaiBuuView
from standpat.coach.wording import label_of
from standpat.core.errors import InputError, quoted
from standpat.core.moves import Move
from standpat.history.turns import Turn, turn_at
from standpat.scenes.choices import choices
from standpat.scenes.stage import Json

_ALL_IN = ", all in"


class PastSpot(NamedTuple):
    """``turn`` holds the move that was made, so only ``table`` may be sent before an answer."""

    turn: Turn
    table: Json

    def label(self, move: Move) -> str:
        return _label(move, self.table["scene"])

    def legal(self, text: str) -> Move:
        tried = Move.parse(text)
        for move in self.turn.view.legal_moves:
            if is_same(move, tried):
                return move
        raise InputError(f"{quoted(text)} is not one of the moves that you had here.")


def is_same(one: Move, other: Move) -> bool:
    """The order of the cards matters only in which two are set High."""
    same_high = one.action != "set" or set(one.cards[:2]) == set(other.cards[:2])
    return one[:2] == other[:2] and sorted(one.cards) == sorted(other.cards) and same_high


def past_spot(stored: Stored, number: int) -> PastSpot:
    """``number`` counts the hero's decisions from 0."""
    replay = replay_of(stored)
    assert replay.history.state
    turn = turn_at(replay.history.state, replay.seat, number)
    cut = next(n for n, frame in enumerate(replay.frames) if frame.get("event") == turn.event)
    frames = replay.frames[:cut]
    scene = frames[-1]["scene"] | {"odds": None}
    log = [{"kind": frame["kind"], "text": frame["text"]} for frame in frames if frame["text"]]
    table = {"scene": scene, "near": replay.near, "log": log, "choices": _choices(turn, scene)}
    return PastSpot(turn, table | {"terms": _terms(stored, turn)})


def _choices(turn: Turn, scene: Json) -> Json:
    """As at the table, but without the help and the warnings that point to an answer."""
    offer = choices(turn.view, "")
    assert offer
    # A table deals in whole chips, and an imported hand may be in money.
    buttons = [
        button | {"label": _label(Move.parse(button["move"]), scene) + all_in}
        for button in offer["buttons"]
        for all_in in [_ALL_IN if button["label"].endswith(_ALL_IN) else ""]
    ]
    draws = offer["draws"] and [draw | {"warning": None} for draw in offer["draws"]]
    return offer | {"buttons": buttons, "draws": draws, "helpers": []}


def _label(move: Move, scene: Json) -> str:
    return label_of(move, scene.get("decimals", 0), scene.get("currency", ""))


def _terms(stored: Stored, turn: Turn) -> str:
    is_house_game = isinstance(turn.view, BaiBuuView)
    return stored.row.stakes if is_house_game else f"Fixed limit {stored.row.stakes}"
