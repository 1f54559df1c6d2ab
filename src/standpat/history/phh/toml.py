"""One hand's TOML, read and written."""

import json
import re
import tomllib
from datetime import time
from decimal import Decimal
from typing import Any

from standpat.history.script import Block, HistoryError

_STRING = r"""'[^'\n]*+'|"[^"\\\n]*+\""""
_NUMBER = r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]{1,18})?"
_FIELD = re.compile(
    rf"""\s*+(\w++)\ =\ (?:
        ({_NUMBER}) | ({_STRING}) | (true|false)
        | \[((?:{_NUMBER})(?:,\ {_NUMBER})*+)\]
        | \[(\s*+(?:(?:{_STRING})\s*+(?:,\s*+|(?=\])))*+)\]
        | ((?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9])
    )\ *+(?:\n|\Z)""",
    re.VERBOSE | re.ASCII,
)
_STRINGS = re.compile(_STRING)
_STRING_OR_COMMENT = re.compile(
    r"""(?s:'''.*?'''|\"\"\".*?\"\"\")|'[^'\n]*'|"(?:[^"\\\n]|\\.)*"|#.*"""
)
_HARD_SPACE = re.compile(rf"({_STRING_OR_COMMENT.pattern})|\xa0")
_CLOSING_TAG = re.compile(r"^(?:```|\[/\w+\]|</\w+>)(?s:.*)", re.MULTILINE)
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_NEEDS_ESCAPES = re.compile(r"['\x00-\x1f\x7f]")


def load(block: Block) -> dict[str, Any]:
    text = "\n".join(block.lines).rstrip()
    try:
        return plain_fields(text) or tomllib.loads(_unpasted(text), parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        at = _POSITION.search(str(error))
        cause = _POSITION.sub("", str(error))
        if at and at[1]:
            line = block.first_line + int(at[1]) - 1
            raise HistoryError(f"This is not valid TOML: {cause}.", line) from None
        line = block.first_line + text.count("\n")
        raise HistoryError(f"The hand is cut off, or is not valid TOML: {cause}.", line) from None
    except (ValueError, ArithmeticError, RecursionError):
        raise HistoryError("A value is too long or too deeply nested to read.") from None


def _unpasted(text: str) -> str:
    """Without a forum's closing tag, or the hard spaces that a web page puts between values."""
    text = _CLOSING_TAG.sub("", text)
    return _HARD_SPACE.sub(lambda found: found[1] or " ", text) if "\xa0" in text else text


def plain_fields(text: str) -> dict[str, Any] | None:
    """The fields, if all are in the plain form that programs write: tomllib is far slower."""
    fields: dict[str, Any] = {}
    at, end = 0, len(text)
    while at < end:
        found = _FIELD.match(text, at)
        if found is None or found[1] in fields:
            return None
        key, number, string, truth, numbers, strings, clock = found.groups()
        if number:
            fields[key] = _number(number)
        elif string:
            fields[key] = string[1:-1]
        elif numbers:
            fields[key] = [_number(item) for item in numbers.split(", ")]
        elif strings is not None:
            fields[key] = [item[1:-1] for item in _STRINGS.findall(strings)]
        else:
            fields[key] = time.fromisoformat(clock) if clock else truth == "true"
        at = found.end()
    return fields


def _number(text: str) -> int | Decimal:
    return Decimal(text) if "." in text else int(text)


def line_of(block: Block, key: str, item: int | None = None) -> int:
    """The line that a field is on, or one of the strings in its list."""
    text = "\n".join(block.lines)
    field = re.search(rf"""^[ \t]*["']?{key}["']?[ \t]*=""", text, re.MULTILINE)
    at = field.end() if field else 0
    if field and item is not None:
        tokens = _STRING_OR_COMMENT.finditer(text, at)
        strings = [token.start() for token in tokens if not token[0].startswith("#")]
        at = strings[item] if item < len(strings) else at
    return block.first_line + text.count("\n", 0, at)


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
