"""TOML from strangers: read by tomllib behind limits, and written a field at a time."""

import json
import re
import tomllib
from datetime import date, time
from decimal import Decimal
from itertools import accumulate
from typing import Any

from standpat.core.errors import InputError

MOST_WORD_CHARACTERS = 100  # Of a number or key.
MOST_KEY_PARTS = 8
MOST_NESTING = 16

# A string that is never closed matches too. If it did not, each later quote would scan it again.
STRING_OR_COMMENT = re.compile(
    r"'''(?s:.*?'{3,5}|.*)"
    r'|"""(?s:[^"\\]++|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'[^'\n]*+'?"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|#.*"
)
_DOTTED_KEY = re.compile(rf"(?:\.[\w \t-]*+){{{MOST_KEY_PARTS}}}")
_LONG_WORD = re.compile(rf"\b\w{{{MOST_WORD_CHARACTERS + 1}}}")
_BRACKET = re.compile(r"[][{}]")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_NEEDS_ESCAPES = re.compile(r"['\x00-\x1f\x7f]")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


class TomlError(InputError):
    """``line`` counts from 1."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


def load(text: str) -> dict[str, Any]:
    _check_limits(text)
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        at = _POSITION.search(str(error))
        cause = _POSITION.sub("", str(error))[:200]
        if at and at[1]:
            raise TomlError(f"This is not valid TOML: {cause}.", int(at[1])) from None
        cause = f"The text is cut off, or is not valid TOML: {cause}."
        raise TomlError(cause, text.count("\n") + 1) from None
    except (ValueError, ArithmeticError):
        raise TomlError("A number is too large to read.") from None


def _check_limits(text: str) -> None:
    """tomllib takes quadratic time and memory over dotted keys, and recurses into lists."""
    bare = STRING_OR_COMMENT.sub(_stand_in if "'''" in text or '"""' in text else "-", text)
    for pattern, cause in (
        (_DOTTED_KEY, f"A key has more than the limit of {MOST_KEY_PARTS} dotted parts."),
        (_LONG_WORD, f"A number or key is over the limit of {MOST_WORD_CHARACTERS} characters."),
    ):
        if found := pattern.search(bare):
            raise TomlError(cause, 1 + bare.count("\n", 0, found.start()))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(bare))
    if max(depths, default=0) > MOST_NESTING:
        raise TomlError(f"Lists or tables are nested past the limit of {MOST_NESTING} deep.")


def _stand_in(token: re.Match[str]) -> str:
    return "-" + "\n" * token[0].count("\n")


def pair(key: str, item: object) -> str:
    """A field on one line."""
    return f"{key if _BARE_KEY.fullmatch(key) else string(key)} = {value(item)}"


def value(item: object) -> str:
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
            return f"[{', '.join(map(value, item))}]"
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
