"""A stored hand as the frames that the felt plays."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from standpat.archive.amounts import PLAYED_HERE, prefix_for
from standpat.archive.finding import Stored
from standpat.baibuu import events as baibuu
from standpat.baibuu.setup import HOUSE_SPOT, MOST_PLAYERS
from standpat.core.cards import pretty
from standpat.history.history import History
from standpat.history.money import spoken
from standpat.history.phh.write import to_phh
from standpat.history.reading import parse_stored
from standpat.poker import events as ev
from standpat.poker.state import PokerState
from standpat.room.errors import RefusedError, StoreError
from standpat.scenes.messages import Frame, Scene, ScenePlayer
from standpat.scenes.projector import Projector
from standpat.scenes.stage import Stage

# Whose cards are face up: the viewer's alone, or all that are known.
Cards = Literal["own", "all"]
_MOVES = ("fold", "check", "call", "bet", "discard", "pat", "set")


class Replay(NamedTuple):
    """``seat`` is the hand's own, of the player drawn at the bottom, and ``near`` its place."""

    history: History
    seat: int
    near: int
    frames: list[Frame]
    can_show_all: bool


def replay_of(stored: Stored, cards: Cards = "own", seat: int = 0) -> Replay:
    """``seat`` counts only for a hand with no hero, such as one taken down from a broadcast."""
    history = read_stored(stored.open_phh if cards == "all" and stored.open_phh else stored.phh)
    state, hero = history.state, history.details.hero
    assert state is not None
    can_show_all = stored.open_phh is not None or (hero is None and isinstance(state, PokerState))
    if cards == "all" and not can_show_all:
        raise RefusedError("Only in a hand against computers alone can you see their cards.")
    seat = _viewer(history, seat)
    stage = _stage(history)
    # With no hero, nobody is spoken of as "you".
    projector = Projector(state.setup, stage, hero, study=True)
    if isinstance(state, PokerState):
        events = state.events
        frames = projector.frames(events if cards == "all" else ev.told(events, seat))
        frames[-1]["scene"] = _as_paid(frames[-1]["scene"], state, history)
        if stored.row.purse not in PLAYED_HERE and not state.setup.variant.has_blinds:
            # Other rooms deal stud with no button, and dead cards are counted only for a hero.
            for frame in frames:
                frame["scene"]["button"] = None
                if hero is None:
                    frame["scene"]["dead"] = None
    else:
        frames = projector.frames(baibuu.told(state.events, seat))
    _number_moves(frames, state.events)
    frames[0]["text"] = "" if history.details.number is None else f"Hand {history.number}"
    frames[-1]["text"] = _afterword(history)
    return Replay(history, seat, stage.places[seat], frames, can_show_all)


def record_for(stored: Stored, seat: int = 0) -> tuple[str, int]:
    """The hand as the replayer's seat saw it, and that seat."""
    history = read_stored(stored.phh)
    seat = _viewer(history, seat)
    return to_phh(history, viewer=seat) if history.details.hero is None else stored.phh, seat


def read_stored(phh: str) -> History:
    history = parse_stored(phh)
    if history.status != "ok":
        cause = history.error or history.notes[0]
        raise StoreError(f"This stored hand is damaged, or past a limit: {cause}")
    return history


def payout_in_words(history: History) -> str | None:
    """What the players were paid, if rake or a cash-out made that differ from the pots."""
    if not (history.rake or history.forgone):
        return None
    shares = ", ".join(
        f"{history.players[seat]} {_money(won, history)}"
        for seat, won in enumerate(history.won or ())
        if won and seat not in history.forgone
    )
    rake = f", after {_money(history.rake, history)} rake" if history.rake else ""
    return " ".join([*([f"Won: {shares}{rake}."] if shares else []), *_cash_outs(history)])


def _cash_outs(history: History) -> list[str]:
    return [
        f"{history.players[seat]} cashed out for {_money(won, history)}."
        for seat, won in enumerate(history.won or ())
        if seat in history.forgone
    ]


def _money(amount: Decimal, history: History) -> str:
    return spoken(amount, 0, history.details.currency)


def _viewer(history: History, seat: int) -> int:
    hero = history.details.hero
    return min(seat, len(history.players) - 1) if hero is None else hero


def _number_moves(frames: list[Frame], events: Sequence[object]) -> None:
    """Give each move's frame the move's place in the events, by which a review names it."""
    moves = (
        n for n, event in enumerate(events) if isinstance(event, ev.Acted | ev.Drew | baibuu.Set)
    )
    for frame, event in zip((f for f in frames if f["kind"] in _MOVES), moves, strict=True):
        frame["event"] = event


def _stage(history: History) -> Stage:
    state, details = history.state, history.details
    # A scene's number must be exact in JavaScript. The log gives any other in full.
    number = details.number if isinstance(details.number, int) else 0
    number = number if abs(number) < 2**53 else 0
    if state is None or isinstance(state, PokerState):
        players = len(history.players)
        return Stage(number, players, tuple(range(players)), prefix_for(details.currency))
    places = tuple(spot - HOUSE_SPOT - 1 for spot in state.setup.spots)
    return Stage(number, max(min(details.seat_count or 0, MOST_PLAYERS), max(places) + 1), places)


def _as_paid(scene: Scene, state: PokerState, history: History) -> Scene:
    """The engine pays whole pots. The last scene has what the room paid, after its rake."""
    paid = [round(won.scaleb(state.setup.decimals)) for won in history.won or ()]
    players: list[ScenePlayer] = [
        player | {"won": won, "stack": player["stack"] - player["won"] + won}
        for player, won in zip(scene["players"], paid, strict=True)
    ]
    return scene | {"players": players}


def _afterword(history: History) -> str:
    details = history.details
    lines = [f"{history.players[s]} had {pretty(cards)}." for s, cards in details.mucked.items()]
    if history.rake:
        lines.append(f"The rake was {_money(history.rake, history)}.")
    return " ".join(lines + _cash_outs(history))
