"""Small pieces of English."""

import re
from collections.abc import Sequence

from standpat.rankings.value import HandValue

_COUNTABLE = re.compile(r"Pair|Badugi|Flush|Kong|Full|Royal|\w+-card|\w+-high|\w+ low")


def in_a_sentence(value: HandValue) -> str:
    """ "a pair of kings", "an eight low 8-5-4-2-A", "three sevens"."""
    name = value.name
    if name[1] == "-":
        return name  # It starts with ranks.
    article = ("an " if name[0] in "AE" else "a ") if _COUNTABLE.match(name) else ""
    return article + name[0].lower() + name[1:]


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
