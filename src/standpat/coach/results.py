"""What the coach answers with. Amounts are in chips, or for a history in its file's unit."""

from dataclasses import dataclass
from typing import Any, Literal

from standpat.core.game import Game
from standpat.core.moves import Move
from standpat.games.extras import has_extra

# The last two are both estimates.
Basis = Literal["exact", "solved", "solved to this round's end", "heads-up strategy", "estimate"]
Mark = Literal["good", "inaccurate", "blunder"]
Json = dict[str, Any]


def has_strategy(game: Game) -> bool:
    return has_extra(game, "coach")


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
    """``chips_only`` marks a tournament's hand, whose prizes the values leave out."""

    seat: int
    basis: Basis
    options: tuple[Option, ...]
    best: Option
    reason: str
    equity: float | None = None
    notes: tuple[str, ...] = ()
    chips_only: bool = False

    def as_json(self) -> Json:
        return {
            "seat": self.seat,
            "options": [option.as_json() for option in self.options],
            "basis": self.basis,
            "best": self.best.action,
            "reason": self.reason,
            "equity": self.equity,
            "notes": list(self.notes),
            "chips_only": self.chips_only,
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
    chips_only: bool = False

    @property
    def lost(self) -> float:
        return sum(decision.lost for decision in self.decisions)
