"""What a hand is worth."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from standpat.core.cards import Card, rank_name


@dataclass(frozen=True, order=True, slots=True)
class HandValue:
    """A named hand. Values of one game compare by strength: greater is better, equal is a tie."""

    strength: int
    name: str = field(compare=False)
    plays: tuple[Card, ...] = field(compare=False)
    # In a split-pot game, its value for each half, or None where it does not qualify.
    halves: "tuple[HandValue | None, ...]" = field(default=(), compare=False, repr=False)
    phrase: str = field(default="", compare=False, repr=False)  # "a pair of kings"
    short: str = field(default="", compare=False, repr=False)  # Fits one line of a phone's seat.

    def __str__(self) -> str:
        return self.name


class Wording(NamedTuple):
    """A kind of hand as a heading, within a sentence, and in brief."""

    name: str
    phrase: str
    short: str

    def filled(self, ranks: str, second: int = 0) -> "Wording":
        """``ranks`` are as they play, and ``second`` is the place of the next one to be named."""
        top = rank_name(ranks[0])
        facts = {
            "ranks": "-".join(ranks),
            "top": top,
            "Top": top.capitalize(),
            "a_top": f"an {top}" if ranks[0] in "A8" else f"a {top}",
            "tops": rank_name(ranks[0], plural=True),
            "Tops": rank_name(ranks[0], plural=True).capitalize(),
            "seconds": rank_name(ranks[second], plural=True),
        }
        return Wording(*(form.format_map(facts) for form in self))

    def value(self, strength: int, plays: tuple[Card, ...]) -> HandValue:
        return HandValue(strength, self.name, plays, (), self.phrase, self.short)


NO_CARDS = Wording("No cards", "no cards", "No cards").value(0, ())


def packed(digits: Iterable[int], places: int) -> int:
    """Digits below 16 as one number that sorts as they do. Missing ones count as 0."""
    number = 0
    for digit in digits:
        number = number << 4 | digit
        places -= 1
    return number << 4 * places
