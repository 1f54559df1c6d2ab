"""One hand's TOML, read and written."""

import json
import re
import tomllib
from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from standpat.history.limits import MOST_KEY_PARTS, MOST_NESTING, MOST_WORD_CHARACTERS
from standpat.history.script import Block, HistoryError

# A string that is never closed matches too. If it did not, each later quote would scan it again.
STRING_OR_COMMENT = re.compile(
    r"'''(?s:.*?'{3,5}|.*)"
    r'|"""(?s:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'[^'\n]*+'?"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|#.*"
)
_KEY = r"""^[ \t]*+["']?(?P<key>[\w-]++)["']?[ \t]*+="""
_KEY_OR_TOKEN = re.compile(rf"{_KEY}|{STRING_OR_COMMENT.pattern}", re.MULTILINE)
_PASTED = re.compile(
    rf"({STRING_OR_COMMENT.pattern})|\xa0|^(?:```|\[/\w+\]|</\w+>)(?s:.*)", re.MULTILINE
)
_DOTTED_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MOST_KEY_PARTS}}}")
_LONG_WORD = re.compile(rf"\b\w{{{MOST_WORD_CHARACTERS + 1}}}")
_BRACKET = re.compile(r"[][{}]")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_NEEDS_ESCAPES = re.compile(r"['\x00-\x1f\x7f]")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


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
    _check_limits(text, block.first_line)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        at = _POSITION.search(str(error))
        cause = _POSITION.sub("", str(error))[:200]
        if at and at[1]:
            line = block.first_line + int(at[1]) - 1
            raise HistoryError(f"This is not valid TOML: {cause}.", line) from None
        line = block.first_line + text.count("\n")
        raise HistoryError(f"The hand is cut off, or is not valid TOML: {cause}.", line) from None
    except (ValueError, ArithmeticError):
        raise HistoryError("A number is too large to read.") from None


def _check_limits(text: str, first_line: int) -> None:
    """tomllib takes quadratic time and memory over dotted keys, and recurses into lists."""
    bare = STRING_OR_COMMENT.sub(_stand_in if "'''" in text or '"""' in text else "-", text)
    for pattern, cause in (
        (_DOTTED_KEY, f"A key has more than the limit of {MOST_KEY_PARTS} dotted parts."),
        (_LONG_WORD, f"A number or key is over the limit of {MOST_WORD_CHARACTERS} characters."),
    ):
        if found := pattern.search(bare):
            raise HistoryError(cause, first_line + bare.count("\n", 0, found.start()))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(bare))
    if max(depths, default=0) > MOST_NESTING:
        raise HistoryError(f"Lists or tables are nested past the limit of {MOST_NESTING} deep.")


def _stand_in(token: re.Match[str]) -> str:
    return "-" + "\n" * token[0].count("\n")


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


def pair(key: str, item: object) -> str:
    """A field on one line, so that it can stand under any hand's table in a .phhs file."""
    return f"{key if _BARE_KEY.fullmatch(key) else string(key)} = {_value(item)}"


def _value(item: object) -> str:
    match item:
        case str():
            return string(item)
        case bool():
            return str(item).lower()
        case Decimal() if not item.is_finite():
            return str(float(item))
        case date() | time():
            return item.isoformat()
        case list():
            return f"[{', '.join(map(_value, item))}]"
        case dict():
            return f"{{{', '.join(pair(*entry) for entry in item.items())}}}"
    return str(item)


def comment(text: str) -> str:
    return "# " + "".join(letter if letter.isprintable() else " " for letter in text)


def string(text: str) -> str:
    if not text.isascii():
        text = text.encode(errors="replace").decode()  # TOML has no lone surrogates.
    if _NEEDS_ESCAPES.search(text):
        return (
            json.dumps(text, ensure_ascii=False)
            .replace("\x7f", "\\u007f")
            .replace("'''", r"''\u0027")
        )
    return f"'{text}'" if '"""' not in text else json.dumps(text, ensure_ascii=False)
