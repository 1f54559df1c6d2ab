"""One hand's TOML: its values, its comments, and the lines that they are on."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from standpat.core import toml
from standpat.core.toml import STRING_OR_COMMENT
from standpat.history.script import Block, HistoryError

_KEY = r"""^[ \t]*+["']?(?P<key>[\w-]++)["']?[ \t]*+="""
_KEY_OR_TOKEN = re.compile(rf"{_KEY}|{STRING_OR_COMMENT.pattern}", re.MULTILINE)
_PASTED = re.compile(
    rf"({STRING_OR_COMMENT.pattern})|\xa0|^(?:```|\[/\w+\]|</\w+>)(?s:.*)", re.MULTILINE
)


class Remark(NamedTuple):
    """A TOML comment in or after a field, and after so many of its strings."""

    key: str
    strings: int
    text: str
    alone: bool  # On a line of its own.
    inside: bool  # Before the bracket that closes the field's list.


def load(block: Block) -> dict[str, Any]:
    text = "\n".join(block.lines).rstrip()
    if any(sign in text for sign in ("\xa0", "```", "[/", "</")):
        # A forum's closing tag, or the hard spaces that a web page puts between values.
        text = _PASTED.sub(lambda found: found[1] or " ", text)
    try:
        return toml.load(text)
    except toml.TomlError as error:
        raise HistoryError(str(error), error.line and block.first_line + error.line - 1) from None


def remarks(block: Block) -> Iterator[Remark]:
    text = "\n".join(block.lines)
    key, strings, depth, end = "", 0, 0, 0
    for token in _KEY_OR_TOKEN.finditer(text) if "#" in text else ():
        gap = text[end : token.start()]
        alone = ("\n" in gap or not end) and not gap.rpartition("\n")[2].strip()
        depth, end = depth + gap.count("[") - gap.count("]"), token.end()
        if token["key"]:
            key, strings, depth = token["key"], 0, 0
        elif token[0][0] != "#":
            strings += 1
        elif words := token[0][1:].strip():
            yield Remark(key, strings, words, alone, depth > 0)


def line_of(block: Block, key: str, item: int | None = None) -> int:
    """The line that a field is on, or one of the strings in its list."""
    text = "\n".join(block.lines)
    field = re.search(rf"""^[ \t]*["']?{key}["']?[ \t]*=""", text, re.MULTILINE)
    at = field.end() if field else 0
    if field and item is not None:
        tokens = STRING_OR_COMMENT.finditer(text, at)
        strings = [token.start() for token in tokens if not token[0].startswith("#")]
        at = strings[item] if item < len(strings) else at
    return block.first_line + text.count("\n", 0, at)
