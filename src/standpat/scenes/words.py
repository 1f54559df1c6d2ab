"""Small pieces of English."""

import re
from collections.abc import Sequence

from standpat.ranking.value import HandValue

_VERB = re.compile(r"^\w+")
_COUNTABLE = re.compile(r"Pair|Badugi|Flush|Kong|Full|Royal|\w+-card|\w+-high|\w+ low")


class Voice:
    """Speaks of the viewer as "you", and of the others by name."""

    def __init__(self, names: Sequence[str], viewer: int | None) -> None:
        self._names, self._viewer = names, viewer

    def name(self, seat: int) -> str:
        return "You" if seat == self._viewer else self._names[seat]

    def says(self, seat: int, phrase: str) -> str:
        """``says(2, "raise to 20")`` is "Otter raises to 20" or "You raise to 20"."""
        if seat == self._viewer:
            return f"You {phrase}"
        return f"{self._names[seat]} {_VERB.sub(_third_person, phrase)}"


def _third_person(found: re.Match[str]) -> str:
    verb = found[0]
    return "is" if verb == "are" else verb + ("es" if verb.endswith("sh") else "s")


def in_a_sentence(value: HandValue) -> str:
    """ "a pair of kings", "an eight low 8-5-4-2-A", "three sevens"."""
    name = value.name
    if name[1] == "-":
        return name  # It starts with ranks.
    article = ("an " if name[0] in "AE" else "a ") if _COUNTABLE.match(name) else ""
    return article + name[0].lower() + name[1:]


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
