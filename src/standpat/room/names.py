"""What people and computers are called, and what people may type."""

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


def tidied(text: str, what: str, longest: int) -> str:
    """One line, without the invisible characters that could disguise or reverse it."""
    visible = "".join(
        char
        for char in " ".join(unicodedata.normalize("NFC", text).split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    ).strip(f" {_JOINERS}")
    if not visible:
        raise RefusedError(f"{what} can't be empty.")
    if len(visible) > longest:
        raise RefusedError(f"{what} can have at most {longest} characters.")
    return visible


def same_name(first: str, second: str) -> bool:
    return _bare(first) == _bare(second)


def _bare(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)
