"""A drill, and the questions that it asks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from standpat.coach.results import Json
from standpat.core.cards import Card, parse_cards, require_distinct
from standpat.core.errors import InputError, quoted

Cards = tuple[Card, ...]
_REVISION = 0.2  # The share of questions that come from an earlier level.


class Row(NamedTuple):
    """Cards side by side. ``name`` and ``plays`` give the answer away, so they are sent after it.

    ``captions`` go under the cards, each spanning an equal share of them.
    """

    label: str
    cards: Cards
    name: str = ""
    plays: Cards | None = None
    captions: tuple[str, ...] = ()


class Pick(NamedTuple):
    """The answer is so many ``cards`` of the last row, or with None any number."""

    mark: str
    cards: int | None
    confirm: str
    confirm_none: str = ""


@dataclass(frozen=True, slots=True)
class Question:
    """An answer is one of ``choices``, or the picked cards as ``picked`` writes them.

    ``remarks`` say what is wrong with particular answers.
    """

    prompt: str
    rows: tuple[Row, ...]
    right: tuple[str, ...]
    why: str
    choices: tuple[str, ...] = ()
    pick: Pick | None = None
    wild: str | None = None
    remarks: Mapping[str, str] = field(default_factory=dict)

    def as_json(self) -> Json:
        rows = [{"label": r.label, "cards": r.cards, "captions": r.captions} for r in self.rows]
        pick = self.pick and self.pick._asdict()
        asked = {"prompt": self.prompt, "rows": rows, "wild": self.wild}
        return asked | {"choices": self.choices, "pick": pick}

    def verdict(self, answer: str) -> Json:
        answer = self._read(answer)
        is_right = answer in self.right
        rows = [{"name": row.name, "plays": row.plays} for row in self.rows]
        return {
            "right": is_right,
            "answer": answer if is_right else self.right[0],
            "why": self.why,
            "remark": "" if is_right else self.remarks.get(answer, ""),
            "rows": rows,
        }

    def _read(self, answer: str) -> str:
        if self.pick is None:
            if answer not in self.choices:
                raise InputError(f"{quoted(answer)} is not one of: {', '.join(self.choices)}.")
            return answer
        cards = parse_cards(answer)
        require_distinct(cards)
        if stray := next((card for card in cards if card not in self.rows[-1].cards), None):
            raise InputError(f"{stray} is not in the hand.")
        if self.pick.cards not in (None, len(cards)):
            raise InputError(f"Pick {self.pick.cards} cards, not {len(cards)}.")
        return picked(cards)


# Deals once, and gives None if the cards do not make its point.
Theme = Callable[[Random], Question | None]


class Drill(NamedTuple):
    """``key`` is stored with a person's progress. Each level is a choice of themes."""

    key: str
    title: str
    about: str
    levels: Sequence[Sequence[Theme]]

    def question(self, level: int, seed: int | str) -> Question:
        """The same for the same level, counted from 1, and seed."""
        rng = Random(f"{self.key} {level} {seed}")
        if level > 1 and rng.random() < _REVISION:
            level = rng.randrange(1, level)
        theme = rng.choice(self.levels[level - 1])
        while (question := theme(rng)) is None:
            pass
        return question


def picked(cards: Iterable[Card]) -> str:
    return " ".join(sorted(cards))
