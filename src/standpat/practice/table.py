"""A decision as the felt shows it, with nothing that points to the answer."""

from collections.abc import Iterable, Sequence

from standpat.coach.wording import label_of
from standpat.core.cards import Card, pretty
from standpat.core.errors import FaultError, InputError, quoted
from standpat.core.moves import RAISES, Move
from standpat.history.reading import parse_stored
from standpat.history.turns import View, turn_now
from standpat.poker.view import PokerView
from standpat.scenes.choices import choices
from standpat.scenes.messages import Choices, Frame, Scene
from standpat.scenes.projector import Projector
from standpat.scenes.stage import Json, Stage

_ALL_IN = ", all in"


def table_for(view: PokerView, dead: Sequence[Card] = (), since: int | None = None) -> Json:
    """The events from ``since`` on come as ``frames`` to play, and the earlier ones as ``log``."""
    setup, since = view.setup, len(view.events) if since is None else since
    seats, turn = len(setup.stacks), [view.seat or 0] if view.legal_moves else []
    projector = Projector(setup, Stage(0, seats, tuple(range(seats))), view.seat)
    log = log_of(projector.frames(view.events[:since])[1:])
    if dead:
        cards = pretty(dead) if setup.variant.suits_matter else " ".join(c.rank for c in dead)
        log.insert(0, {"kind": "deal", "text": f"Out of the deck: {cards}."})
    before, frames = projector.scene, projector.frames(view.events[since:], turn)
    stakes = f"{setup.money(setup.stakes.small_bet)}/{setup.money(setup.stakes.big_bet)}"
    return {
        "near": view.seat or 0,
        "log": log,
        "before": before if frames else None,
        "frames": frames,
        "scene": projector.scene,
        "choices": plain_choices(view, projector.scene) if turn else None,
        "terms": f"Fixed limit {stakes}",
    }


def view_in(phh: str) -> PokerView:
    """That of the seat to act in a stored puzzle."""
    history = parse_stored(phh)
    if history.state is None:
        raise FaultError(f"This puzzle is damaged: {history.error or history.notes[0]}")
    view = turn_now(history.state)
    assert isinstance(view, PokerView)
    return view


def log_of(frames: Iterable[Frame]) -> list[Json]:
    return [{"kind": frame["kind"], "text": frame["text"]} for frame in frames if frame["text"]]


def plain_choices(view: View, scene: Scene) -> Choices:
    """As at the table, but without the help and the warnings."""
    offer = choices(view, "")
    assert offer
    # A table deals in whole chips, and an imported hand may be in money.
    buttons = [
        button | {"label": label_at(move, scene) + _ALL_IN * _is_all_in(move, view)}
        for button in offer["buttons"]
        for move in [Move.parse(button["move"])]
    ]
    draws = offer["draws"] and [draw | {"warning": None} for draw in offer["draws"]]
    return offer | {"buttons": buttons, "draws": draws, "helpers": []}


def _is_all_in(move: Move, view: View) -> bool:
    seat = view.seat or 0
    already_in = view.bets[seat] if move.action in RAISES else 0
    return move.amount is not None and move.amount - already_in >= view.stacks[seat]


def label_at(move: Move, scene: Scene) -> str:
    return label_of(move, scene.get("decimals", 0), scene.get("currency", ""))


def legal_move(view: View, text: str) -> Move:
    tried = Move.parse(text)
    for move in view.legal_moves:
        if is_same(move, tried):
            return move
    raise InputError(f"{quoted(text)} is not one of the moves that you had here.")


def is_same(one: Move, other: Move) -> bool:
    """The order of the cards matters only in which two are set High."""
    same_high = one.action != "set" or set(one.cards[:2]) == set(other.cards[:2])
    return one[:2] == other[:2] and sorted(one.cards) == sorted(other.cards) and same_high
