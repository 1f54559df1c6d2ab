"""What a chart is made of. static/js/coach/charts.js draws the same things."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TypeVar

from standpat.coach.results import Json

LOW_RANKS = "A23456789TJQK"
_Key = TypeVar("_Key", str, int)


class Form:
    """A chart's controls. A wish that an earlier choice rules out gives way to the usual."""

    def __init__(self, wishes: Mapping[str, object]) -> None:
        self._wishes = wishes
        self.controls: list[Json] = []
        # Measuring takes a second or two, so the page draws a chart without it first.
        self.wants_cost = wishes.get("cost") != "later"

    def choose(
        self,
        name: str,
        label: str,
        options: Mapping[_Key, str],
        usual: _Key | None = None,
        *,
        as_tabs: bool = False,
    ) -> _Key:
        fallback = usual if usual is not None and usual in options else next(iter(options))
        chosen = next((key for key in options if str(key) == self._wishes.get(name)), fallback)
        listed = [{"value": str(key), "label": words} for key, words in options.items()]
        control: Json = {"name": name, "label": label, "options": listed, "chosen": str(chosen)}
        self.controls.append(control | {"tabs": True} if as_tabs else control)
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
    study: str = ""  # The link of one such spot, with one such hand selected.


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
class Cost:
    """What a simple chart gives up beside the mixed one, with its 95% interval."""

    mbb: int
    ci95: int
    words: str


@dataclass(frozen=True)
class Sheet:
    summary: str
    grids: list[Grid]
    notes: list[str]
    plays: list[Play] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    cost: Cost | None = None

    def as_json(self) -> Json:
        return asdict(self)


def low_name(rank: int) -> str:
    """The ace is 1."""
    return LOW_RANKS[rank - 1]
