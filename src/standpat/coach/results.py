"""What the coach answers with. Amounts are in chips, or for a history in its file's unit."""

from dataclasses import dataclass
from typing import Any, Literal

from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.core.moves import Move
from standpat.games.extras import has_extra
from standpat.poker.setup import Setup

Basis = Literal["exact", "heads-up strategy", "estimate"]
Mark = Literal["good", "inaccurate", "blunder"]
Json = dict[str, Any]


# Why a decision is not judged, by the id that a review stores.
_WHY_NOT = {
    "no-strategy": "The coach has no strategy for {game}, so it does not judge the play.",
    "pot-limit": "The coach knows only fixed limit, and this hand is pot limit.",
    "no-limit": "The coach knows only fixed limit, and this hand is no limit.",
    "forced-bets": "The coach does not know straddles, dead blinds or uneven antes.",
    "unknown-cards": "{player}'s own cards are not known.",
    "unknown-play": (
        "The play so far departs from the rules that the coach knows, such as in who acted first."
    ),
    "not-a-setting": (
        "The coach judges only how a hand is set. The house's edge is the same on any wager, "
        "and the dice change nothing."
    ),
}


class CannotJudgeError(InputError):
    """The hand is sound, but the coach has nothing true to say of it. The message says why."""

    why_id: str | None = None


def why_not_words(why_id: str, game: Game, player: str = "The player") -> str:
    """A reason that this coach does not know is shown as it was stored."""
    template = _WHY_NOT.get(why_id)
    return template.format(game=game.title, player=player) if template else why_id


def cannot_judge(why_id: str, game: Game, player: str = "The player") -> CannotJudgeError:
    error = CannotJudgeError(why_not_words(why_id, game, player))
    error.why_id = why_id
    return error


def has_strategy(game: Game) -> bool:
    return has_extra(game, "coach")


def why_no_strategy(setup: Setup) -> str | None:
    """The id of the reason that the coach judges nothing at such a table, if so."""
    if not has_strategy(setup.variant):
        return "no-strategy"
    return None if setup.stakes.limit == "fixed" else f"{setup.stakes.limit}-limit"


@dataclass(frozen=True, slots=True)
class Option:
    """``ev`` is what the move wins on average from here on, so a fold's is zero."""

    move: Move
    action: str  # As PHH writes it, without the seat.
    label: str
    probability: float
    ev: float
    stderr: float
    note: str | None = None  # In Bai Buu, "Foul" or "House way".

    def as_json(self) -> Json:
        names = ("action", "label", "probability", "ev", "stderr", "note")
        return {"move": str(self.move), **{name: getattr(self, name) for name in names}}


@dataclass(frozen=True, slots=True)
class Advice:
    seat: int
    basis: Basis
    options: tuple[Option, ...]
    best: Option
    reason: str
    equity: float | None = None
    notes: tuple[str, ...] = ()

    def as_json(self) -> Json:
        return {
            "seat": self.seat,
            "options": [option.as_json() for option in self.options],
            "basis": self.basis,
            "best": self.best.action,
            "reason": self.reason,
            "equity": self.equity,
            "notes": list(self.notes),
        }


@dataclass(frozen=True, slots=True)
class Decision:
    """One move, judged. Without a ``mark``, ``why_not`` says why.

    ``lost`` is zero for a good move. ``bets_lost`` is the same in small bets or Bai Buu wagers.
    ``kind`` and ``why_not`` are words to show. Their ids are what to store or compare.
    """

    round: str
    move: Move
    label: str
    mark: Mark | None
    lost: float = 0
    bets_lost: float = 0
    kind: str | None = None
    advice: Advice | None = None
    why_not: str | None = None
    event: int = 0  # The move's place in the hand's events.
    kind_id: str | None = None
    why_not_id: str | None = None

    def as_json(self) -> Json:
        names = ("round", "label", "mark", "lost", "bets_lost", "kind", "why_not")
        return {
            "move": str(self.move),
            **{name: getattr(self, name) for name in (*names, "kind_id", "why_not_id")},
            "advice": self.advice and self.advice.as_json(),
        }


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    decisions: tuple[Decision, ...]

    @property
    def lost(self) -> float:
        return sum(decision.lost for decision in self.decisions)
