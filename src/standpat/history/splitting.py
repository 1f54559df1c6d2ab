"""Cutting a stream of lines into hands, and telling from them which format it is."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from standpat.core.errors import InputError
from standpat.core.toml import STRING_OR_COMMENT
from standpat.history.limits import MOST_HAND_CHARACTERS, MOST_STRAY_CHARACTERS, MOST_STRAY_LINES
from standpat.history.script import Block
from standpat.history.sites.header import find_glued_header, find_header
from standpat.history.sites.others import READ, unread_kind
from standpat.history.text import NotAHistoryError

Format = Literal["phh", "site"]

_PHH_FIELD = re.compile(
    r"""\s*+["']?(variant|antes|blinds_or_straddles|starting_stacks|actions)["']?\s*+="""
)
_ANY_FIELD = re.compile(r"""\s*+(?:[\w.-]++|"[^"]*+"|'[^']*+')\s*+=""")
_TABLE = re.compile(r"""\s*+\[\[?\s*+((?:[\w.\s-]++|"[^"]*+"|'[^']*+')++)\]\]?\s*+(?:#.*)?""")
_TRIPLE = re.compile("'{3}|\"{3}")
_GLUED_VARIANT = re.compile(r"""variant *+= *+["']\w++["'] *+$""")
_SEATING = re.compile(r"[>\s]*+(?:Table:? '|Seat [0-9]+: |[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9:]+\s*$)")
_FIRST_STREET = re.compile(
    r"\*\*\* (?:HOLE CARDS|DEALING HANDS|3rd STREET|FIRST-BET|1ST BETTING)", re.IGNORECASE
)
_TOO_LONG = f"The hand is longer than the limit of {MOST_HAND_CHARACTERS:,} characters."
_NO_HEADER = "The hand dealt here has no first line with its site and number."
_NO_HANDS = f"No hands found. {READ}"


def split(lines: Iterator[str]) -> tuple[Format, Iterator[Block]]:
    """Whatever stands above the first hand, such as a forum's heading, is passed over."""
    above: list[str] = []
    size = 0
    unread: list[Block] = []
    for line in lines:
        above.append(line)
        if _PHH_FIELD.match(line):
            start = _start_of_toml(above)
            numbered = enumerate(chain(above[start:], lines), start + 1)
            return "phh", _phh_blocks(_unglued_phh(numbered), _take_comments(above[:start]))
        glued = len(above) > 1 and _SEATING.match(line) and find_glued_header(above[-2])
        if glued or find_header(line) is not None or (_FIRST_STREET.match(line) and not unread):
            start = len(above) - (2 if glued else 1)
            numbered = enumerate(chain(above[start:], lines), start + 1)
            return "site", chain(unread, _site_blocks(_unglued(numbered)))
        if line and not unread and (kind := unread_kind(line)):
            unread = [Block(len(above), [line], fault=kind)]
        size += len(line)
        if size > MOST_STRAY_CHARACTERS or len(above) > MOST_STRAY_LINES:
            break
    if unread:
        raise NotAHistoryError(unread[0].fault)
    empty = len(above) <= MOST_STRAY_LINES and not any(map(str.strip, above))
    raise NotAHistoryError("The file is empty." if empty else _NO_HANDS)


def _start_of_toml(lines: list[str]) -> int:
    starts = (i for i, line in enumerate(lines) if _ANY_FIELD.match(line) or _TABLE.fullmatch(line))
    return next(starts, len(lines) - 1)


def _take_comments(lines: list[str]) -> list[str]:
    """Remove the comments that end these lines, as they head what follows."""
    start = len(lines)
    while start and (line := lines[start - 1]).lstrip()[:1] in "#" and not _TRIPLE.search(line):
        start -= 1
    comments, lines[start:] = lines[start:], []
    return comments


def _block(first: int, lines: list[str], size: int, name: str = "", fault: str = "") -> Block:
    return Block(first, lines, name, _TOO_LONG if size > MOST_HAND_CHARACTERS else fault)


def _give_up_past_limit(first: int, number: int, size: int) -> None:
    if size > MOST_STRAY_CHARACTERS or number - first > MOST_STRAY_LINES:
        raise InputError(f"Reading stopped at the hand on line {first:,}. {_TOO_LONG}")


def _unglued(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """After a crash, a site goes on writing in mid-line. Unlike chat, that is followed by seats."""
    held: tuple[int, str, int] | None = None
    for number, line in numbered:
        if held:
            if not line.strip():
                continue
            first, text, at = held
            if _SEATING.match(line):
                if find_header(text[:at]) is not None:
                    yield first, text[:at]
                text = text[at:]
            yield first, text
            held = None
        if "#" in line and (at := find_glued_header(line) or 0) and find_header(line) != at:
            held = number, line, at
        else:
            yield number, line
    if held:
        yield held[0], held[1]


def _site_blocks(numbered: Iterable[tuple[int, str]]) -> Iterator[Block]:
    first, size, fault, quoted, dealt = 0, 0, "", False, False
    lines: list[str] = []
    for number, line in numbered:
        if "#" in line and (at := find_header(line)) is not None:
            if lines:
                yield _block(first, [*lines, ""], size, fault=fault)
            first, size, fault, quoted, dealt = number, 0, "", line.startswith(">"), False
            lines, line = [], line[at:]
        elif lines and line and (not lines[-1] or line[0] == "<") and (kind := unread_kind(line)):
            if fault != kind:
                yield _block(first, lines, size, fault=fault)
                first, fault = number, kind
            lines, size, dealt = [line], 0, False
            continue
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
            _give_up_past_limit(first, number, size)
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
    tokens = STRING_OR_COMMENT.findall(line)
    last = tokens[-1] if tokens else ""
    return bool(_TRIPLE.match(last)) and not last[3:].endswith(last[:3])


def _unglued_phh(numbered: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Files that are joined with no line end between them leave a variant after another value."""
    for number, line in numbered:
        glued = _GLUED_VARIANT.search(line) if "variant" in line and "#" not in line else None
        if glued and any(sign in line[: glued.start()] for sign in "=,]"):
            yield number, line[: glued.start()]
            yield number, glued[0]
        else:
            yield number, line


def _own_table(table: str, hand: str) -> str | None:
    """A user's table within a hand, such as ``_notes`` or ``1._notes``, without the hand's name."""
    if hand:
        owner, _, inner = table.partition(".")
        return inner if owner.strip("\"' ") == hand and inner else None
    return table if table.startswith("_") else None


def _phh_blocks(numbered: Iterable[tuple[int, str]], above: list[str]) -> Iterator[Block]:
    first, size, name, in_string = 0, 0, "", False
    lines: list[str] = []
    fields: set[str] = set()
    for number, line in numbered:
        if len(line) > MOST_HAND_CHARACTERS:
            size, line = size + len(line), ""
        table = _TABLE.fullmatch(line) if "[" in line else None
        # A numbered table ends even an unclosed string, so that one bad hand spares the rest.
        if table and ((in_string and not table[1].isdigit()) or _is_list_item(line, lines)):
            table = None
        if table and fields and (inner := _own_table(table[1], name)):
            line = line.replace(table[1], inner, 1)
            table = None
        field = _PHH_FIELD.match(line) if "=" in line and not in_string else None
        if table or not first or (field and field[1] == "variant" and "variant" in fields):
            heading = _take_comments(lines) if first else above
            if fields or name.isdigit() or (first and size > MOST_HAND_CHARACTERS):
                yield _block(first, lines, size, name)._replace(above=above)
            first, size, lines, fields, in_string = number, 0 if first else size, [], set(), False
            name, above = table[1].strip().strip("\"'") if table else "", heading
            line = line[table.end(1) :].lstrip("]") if table else line
        if field:
            fields.add(field[1])
        if "'''" in line or '"""' in line:
            in_string = _ends_in_string(line, in_string)
        size += len(line) + 1
        if size <= MOST_HAND_CHARACTERS:
            lines.append(line)
        else:
            _give_up_past_limit(first, number, size)
    if fields or name.isdigit() or size > MOST_HAND_CHARACTERS:
        yield _block(first, lines, size, name)._replace(above=above)
