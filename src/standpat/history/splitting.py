"""Cutting a stream of lines into hands, and telling from them which format it is."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from standpat.core.errors import InputError
from standpat.history.limits import MOST_HAND_CHARACTERS, MOST_STRAY_CHARACTERS
from standpat.history.script import Block
from standpat.history.sites.header import find_header
from standpat.history.text import NotAHistoryError

Format = Literal["phh", "site"]

_PHH_FIELD = re.compile(
    r"""\s*["']?(variant|antes|blinds_or_straddles|starting_stacks|actions)["']?\s*="""
)
_ANY_FIELD = re.compile(r"""\s*(?:[\w.-]+|"[^"]*"|'[^']*')\s*=""")
_TABLE = re.compile(r"""\s*\[\[?\s*((?:[\w.\s-]|"[^"]*"|'[^']*')++)\]\]?\s*(?:#.*)?""")
_TRIPLE = re.compile("'{3}|\"{3}")
_QUOTING = re.compile(r"""'{3}.*?'{3}|"{3}.*?"{3}|(?:'{3}|"{3}).*|'[^']*'|"(?:[^"\\]|\\.)*"|#.*""")
_FIRST_STREET = re.compile(r"\*\*\* (?:HOLE CARDS|DEALING HANDS|3rd STREET)", re.IGNORECASE)
_TOO_LONG = f"The hand is longer than the limit of {MOST_HAND_CHARACTERS:,} characters."
_NO_HEADER = "The hand dealt here has no PokerStars or Full Tilt first line with its number."
_NO_HANDS = "No hands found. Standpat reads PHH, and PokerStars and Full Tilt text in English."


def split(lines: Iterator[str]) -> tuple[Format, Iterator[Block]]:
    """Whatever stands above the first hand, such as a forum's heading, is passed over."""
    above: list[str] = []
    size = 0
    for line in lines:
        above.append(line)
        if _PHH_FIELD.match(line):
            start = _start_of_toml(above)
            return "phh", _phh_blocks(enumerate(chain(above[start:], lines), start + 1))
        if find_header(line) is not None or _FIRST_STREET.match(line):
            return "site", _site_blocks(enumerate(chain([line], lines), len(above)))
        size += len(line) + 10
        if size > MOST_STRAY_CHARACTERS:
            break
    raise NotAHistoryError(_NO_HANDS if any(map(str.strip, above)) else "The file is empty.")


def _start_of_toml(lines: list[str]) -> int:
    starts = (i for i, line in enumerate(lines) if _ANY_FIELD.match(line) or _TABLE.fullmatch(line))
    return next(starts)


def _block(first: int, lines: list[str], size: int, name: str = "", fault: str = "") -> Block:
    return Block(first, lines, name, _TOO_LONG if size > MOST_HAND_CHARACTERS else fault)


def _give_up_past_limit(first: int, size: int) -> None:
    if size > MOST_STRAY_CHARACTERS:
        raise InputError(f"Reading stopped at the hand on line {first:,}. {_TOO_LONG}")


def _site_blocks(numbered: Iterable[tuple[int, str]]) -> Iterator[Block]:
    first, size, fault, quoted, dealt = 0, 0, "", False, False
    lines: list[str] = []
    for number, line in numbered:
        if "#" in line and (at := find_header(line)) is not None:
            if lines:
                yield _block(first, [*lines, ""], size, fault=fault)
            first, size, fault, quoted, dealt = number, 0, "", line.startswith(">"), False
            lines, line = [], line[at:]
        elif quoted:
            line = line.lstrip("> ")
        if "***" in line and _FIRST_STREET.match(line):
            if dealt or not lines:
                if lines:
                    yield _block(first, [*_without_next_hand(lines), ""], size, fault=fault)
                first, size, fault, lines = number, 0, _NO_HEADER, []
            dealt = True
        size += len(line) + 1
        if size <= MOST_HAND_CHARACTERS or not lines:
            lines.append(line)
        else:
            _give_up_past_limit(first, size)
    yield _block(first, lines, size, fault=fault)


def _without_next_hand(lines: list[str]) -> list[str]:
    """A hand that is cut off must not take in the posts of a headless one after it."""
    ends = (i for i in range(len(lines) - 1, 0, -1) if not lines[i].strip())
    return lines if any("SUMMARY" in line for line in lines) else lines[: next(ends, len(lines))]


def _is_list_item(line: str, above: list[str]) -> bool:
    """An indented ``[2]`` inside an open list is a list, and not the next hand's table."""
    return line[0].isspace() and bool(above) and above[-1].rstrip().endswith(("[", ","))


def _ends_in_string(line: str, in_string: bool) -> bool:
    """Triple quotes count for nothing in a comment or a one-line string."""
    if in_string:
        return len(_TRIPLE.findall(line)) % 2 == 0
    return any(
        _TRIPLE.match(token) and token.count(token[:3]) == 1 for token in _QUOTING.findall(line)
    )


def _phh_blocks(numbered: Iterable[tuple[int, str]]) -> Iterator[Block]:
    first, size, name, in_string = 0, 0, "", False
    lines: list[str] = []
    fields: set[str] = set()
    for number, line in numbered:
        table = _TABLE.fullmatch(line) if "[" in line else None
        # A numbered table ends even an unclosed string, so that one bad hand spares the rest.
        if table and ((in_string and not table[1].isdigit()) or _is_list_item(line, lines)):
            table = None
        field = _PHH_FIELD.match(line) if "=" in line and not in_string else None
        if table or not first or (field and field[1] == "variant" and "variant" in fields):
            if fields or name.isdigit():
                yield _block(first, lines, size, name)
            first, size, lines, fields, in_string = number, 0, [], set(), False
            name = table[1].strip().strip("\"'") if table else ""
            line = "" if table else line
        if field:
            fields.add(field[1])
        if "'''" in line or '"""' in line:
            in_string = _ends_in_string(line, in_string)
        size += len(line) + 1
        if size <= MOST_HAND_CHARACTERS:
            lines.append(line)
        else:
            _give_up_past_limit(first, size)
    if fields or name.isdigit():
        yield _block(first, lines, size, name)
