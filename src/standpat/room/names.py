"""What people and computers are called, and what people may type."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from random import Random

from standpat.room.errors import RefusedError

LONGEST_NAME = 20
LONGEST_TABLE_NAME = 40
LONGEST_CHAT = 300

HOUSE = "The house"
EARLIER_COMPUTERS = "Earlier computers"
ALL_COMPUTERS = "The computers"
RESERVED = ("You", HOUSE, EARLIER_COMPUTERS, ALL_COMPUTERS)
COMPUTERS = (
    "Badger", "Bison", "Crane", "Dingo", "Egret", "Ferret", "Finch", "Gecko", "Heron", "Ibex",
    "Jackal", "Kestrel", "Lemur", "Lynx", "Magpie", "Marten", "Newt", "Ocelot", "Osprey", "Otter",
    "Puffin", "Quail", "Raven", "Stoat", "Tapir", "Viper", "Walrus", "Wombat", "Wren", "Zebra",
)  # fmt: skip

# Characters that show nothing, but that writing needs. Khmer, Thai and Burmese part words with
# U+200B; Persian, Indic scripts and emoji use the joiners; Mongolian has its vowel separator; and
# a direction mark sets a stop on the right side, without reversing anything.
_NEEDED = frozenset("\u200b\u200c\u200d\u2060\u180e\u200e\u200f\u061c")
# Format characters that are drawn: Arabic and Syriac signs that span what follows.
_DRAWN = frozenset("\u0600\u0601\u0602\u0603\u0604\u0605\u06dd\u070f\u0890\u0891\u08e2")
# Wales's flag, say, is a black flag and then its code in tags. Elsewhere tags only hide text.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0020-\U000e007e]{2,7}\U000e007f|.", re.DOTALL)
# Fillers and variation selectors: allowed, but they show nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f"
    "\uffa0\U000e0100-\U000e01ef]"
)


def tidied(text: str, what: str, longest: int) -> str:
    """One line, without the invisible characters that could disguise or reverse it."""
    pieces = _FLAG_OR_CHARACTER.findall(unicodedata.normalize("NFC", text))
    visible = " ".join("".join(filter(_is_kept, pieces)).split()).strip(" \u200b\u2060")
    if not bare(visible):
        raise RefusedError(f"{what} can't be empty.")
    if len(visible) > longest:
        raise RefusedError(f"{what} can have at most {longest} characters.")
    return visible


def same_name(first: str, second: str) -> bool:
    return bare(first) == bare(second)


def unused(name: str, taken: Iterable[str], where: str) -> str:
    name = tidied(name, "A name", LONGEST_NAME)
    if any(same_name(name, other) for other in (*taken, *RESERVED)):
        raise RefusedError(f"The name “{name}” is taken {where}. Choose another.")
    return name


def for_a_computer(taken: Iterable[str], chance: Random) -> str:
    """In a field too large for the usual names, they come round again with a number."""
    known = set(map(bare, taken))
    rounds = ([f"{name} {n}".removesuffix(" 1") for name in COMPUTERS] for n in count(1))
    free = ([name for name in each if bare(name) not in known] for each in rounds)
    return chance.choice(next(filter(None, free)))


def _is_kept(piece: str) -> bool:
    if len(piece) > 1 or piece.isspace() or piece in _NEEDED or piece in _DRAWN:
        return True
    return unicodedata.category(piece) not in ("Cc", "Cf", "Cs")


def bare(name: str) -> str:
    """What is left to tell one name from another by eye."""
    shown = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", _BLANKS.sub("", shown)).casefold().split())
