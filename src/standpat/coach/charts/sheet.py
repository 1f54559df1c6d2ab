"""What a chart is made of. static/js/coach/charts.js draws the same things."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import NamedTuple, TypeVar

from standpat.coach.results import Json
from standpat.coach.wording import percent
from standpat.odds.rounding import adding_up

LOW_RANKS = "A23456789TJQK"
Shares = Sequence[float]
_Key = TypeVar("_Key", str, int)


class Form:
    """A chart's controls. A wish that an earlier choice rules out gives way to the usual."""

    def __init__(self, wishes: Mapping[str, object]) -> None:
        self._wishes = wishes
        self.controls: list[Json] = []

    def choose(
        self, name: str, label: str, options: Mapping[_Key, str], usual: _Key | None = None
    ) -> _Key:
        fallback = usual if usual is not None and usual in options else next(iter(options))
        chosen = next((key for key in options if str(key) == self._wishes.get(name)), fallback)
        listed = [{"value": str(key), "label": words} for key, words in options.items()]
        self.controls.append(
            {"name": name, "label": label, "options": listed, "chosen": str(chosen)}
        )
        return chosen

    def typed(self, name: str, label: str, example: str) -> str:
        """A control with no options is a box to type in."""
        text = str(self._wishes.get(name, "")).strip()
        self.controls.append(
            {"name": name, "label": label, "options": [], "chosen": text, "example": example}
        )
        return text


@dataclass(frozen=True)
class Play:
    name: str
    letter: str
    tone: str  # "bold", "calm" or "out", for its colour.


FOLD, CALL = Play("Fold", "F", "out"), Play("Call", "C", "calm")


@dataclass(frozen=True)
class Cell:
    """``shares`` are of the sheet's plays. With none, the hand does not come to this decision."""

    hand: str
    shares: list[float]


@dataclass(frozen=True)
class Row:
    head: str
    cells: list[Cell | str | None]


@dataclass(frozen=True)
class Grid:
    """``corner`` heads the column of the rows' own heads."""

    title: str
    about: str
    corner: str
    columns: list[str]
    rows: list[Row]


@dataclass(frozen=True)
class Sheet:
    summary: str
    grids: list[Grid]
    notes: list[str]
    plays: list[Play] = field(default_factory=list)
    story: list[str] = field(default_factory=list)

    def as_json(self) -> Json:
        return asdict(self)


class Weighed(NamedTuple):
    """What some hands do, and how many of them there are."""

    weight: float
    shares: Shares


def mean(parts: Iterable[Weighed]) -> Weighed:
    counted = [part for part in parts if part.weight]
    weight = sum(part.weight for part in counted)
    columns = zip(*([part.weight * s for s in part.shares] for part in counted), strict=True)
    return Weighed(weight, [sum(column) / weight for column in columns])


def cell_of(hand: str, parts: Iterable[Weighed]) -> Cell | None:
    """None where there is no such hand."""
    weight, shares = mean(parts)
    return Cell(hand, [round(share, 3) for share in shares]) if weight else None


def share_played(parts: Iterable[Weighed], what: str, raises: str) -> str:
    """For shares that are of folding, calling and raising."""
    fold, call, more = adding_up(mean(parts).shares)
    return (
        f"The strong bot plays {percent(1 - fold)} of {what}: "
        f"it {raises} with {percent(more)} and calls with {percent(call)}."
    )


def low_name(rank: int) -> str:
    """The ace is 1."""
    return LOW_RANKS[rank - 1]
