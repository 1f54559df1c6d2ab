"""What people and computers are called, and what people may type."""

import re
import unicodedata

from standpat.room.errors import RefusedError

LONGEST_NAME = 20
LONGEST_TABLE_NAME = 40
LONGEST_CHAT = 300

HOUSE = "The house"
EARLIER_COMPUTERS = "Earlier computers"
RESERVED = ("You", HOUSE, EARLIER_COMPUTERS)
COMPUTERS = (
    "Badger", "Bison", "Crane", "Dingo", "Egret", "Ferret", "Finch", "Gecko", "Heron", "Ibex",
    "Jackal", "Kestrel", "Lemur", "Lynx", "Magpie", "Marten", "Newt", "Ocelot", "Osprey", "Otter",
    "Puffin", "Quail", "Raven", "Stoat", "Tapir", "Viper", "Walrus", "Wombat", "Wren", "Zebra",
)  # fmt: skip

_JOINERS = "\u200c\u200d"  # Emoji and several scripts need them.
# Fillers, joiners and variation selectors: allowed, but they show nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f"
    "\uffa0\U000e0100-\U000e01ef]"
)


def tidied(text: str, what: str, longest: int) -> str:
    """One line, without the invisible characters that could disguise or reverse it."""
    visible = "".join(
        char
        for char in " ".join(unicodedata.normalize("NFC", text).split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    ).strip(f" {_JOINERS}")
    if not _bare(visible):
        raise RefusedError(f"{what} can't be empty.")
    if len(visible) > longest:
        raise RefusedError(f"{what} can have at most {longest} characters.")
    return visible


def same_name(first: str, second: str) -> bool:
    return _bare(first) == _bare(second)


def _bare(name: str) -> str:
    return _BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold()).strip()
