"""A spot as the text that follows ``study#``. docs/formats.md has the format. It needs no NumPy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, cast
from urllib.parse import parse_qsl, quote

from standpat.coach.studying.table import TABLE_FIELDS, number, read_seat, read_table, table_fields
from standpat.core.errors import InputError, quoted
from standpat.poker.setup import Setup
from standpat.solver.opponents import Opponent, read_opponent

VERSION = 1
LONGEST, MOST_WORDS, MOST_EDITS = 12_000, 200, 40

Words = tuple[str, ...]
_EDITS = ("range", "paint", "lock")
_SINGLE = ("v", *TABLE_FIELDS, "dead", "line", "at", "hand")
_NAME = re.compile(r"[A-Za-z0-9]{1,16}")
_PLAY = re.compile(r"([a-z0-9]{1,16})(?::([^:]*))?")
_EXAMPLES = {"range": "6.p2.3to8", "paint": "6.p2.50.KK.KQ", "lock": "6.fold.KK.KQ"}


class Edit(NamedTuple):
    """A change at the point that ``path`` leads to. That of a lock may branch off the line.

    A ``range`` is replaced by the text ``how``. A ``paint`` gives some squares the weight ``how``,
    in percent. A ``lock`` has them play as ``how`` says, which ``mix_in`` reads, and has no seat.
    """

    kind: Literal["range", "paint", "lock"]
    path: Words
    seat: int | None
    how: str
    squares: Words = ()


@dataclass(frozen=True)
class Link:
    """``at`` is how many words of the line have happened, and ``hand`` is the holding selected."""

    setup: Setup
    line: Words = ()
    at: int = 0
    dead: str = ""
    edits: tuple[Edit, ...] = ()
    opponents: tuple[tuple[int, Opponent], ...] = ()
    hand: str = ""

    @property
    def path(self) -> Words:
        return self.line[: self.at]

    def then(self, *words: str) -> "Link":
        """One or more steps on. The rest of the line is kept if it goes the same way."""
        path = (*self.path, *words)
        line = self.line if self.line[: len(path)] == path else path
        return replace(self, line=line, at=len(path))

    def __str__(self) -> str:
        return "&".join(f"{name}={quote(text, '/?@,:')}" for name, text in self._fields() if text)

    def _fields(self) -> Iterator[tuple[str, str]]:
        yield "v", str(VERSION)
        yield from table_fields(self.setup)
        yield "dead", self.dead
        yield "line", "-".join(self.line)
        yield "at", str(self.at) * (self.at < len(self.line))
        for kind, path, seat, how, squares in self.edits:
            shared = shared_length(path, self.line)
            where = "-".join((str(shared), *path[shared:]))
            yield (
                kind,
                ".".join((where, *([] if seat is None else [f"p{seat + 1}"]), how, *squares)),
            )
        for seat, opponent in self.opponents:
            yield "opponent", f"p{seat + 1}.{opponent}"
        yield "hand", self.hand


def shared_length(one: Words, other: Words) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


def read_link(text: str) -> Link:
    """Checks the form and the limits. ``line.follow`` checks that the hand could go that way."""
    if len(text) > LONGEST:
        raise InputError(f"A spot's link has at most {LONGEST:,} characters, not {len(text):,}.")
    pairs, fields = parse_qsl(text.rpartition("#")[2], keep_blank_values=True), dict[str, str]()
    if (version := dict(pairs).get("v", str(VERSION))) != str(VERSION):
        raise InputError(f"This Standpat reads links of version {VERSION}, not {quoted(version)}.")
    for name, value in pairs:
        if name not in (*_SINGLE, *_EDITS, "opponent"):
            raise InputError(f"A spot's link has no field called {quoted(name)}.")
        if name in fields and name in _SINGLE:
            raise InputError(f"The link gives {name} twice.")
        fields[name] = value
    setup, line = read_table(fields), tuple(filter(None, fields.get("line", "").split("-")))
    players, hand = len(setup.stacks), fields.get("hand", "")
    edits = [(name, value) for name, value in pairs if name in _EDITS]
    if len(line) > MOST_WORDS:
        raise InputError(f"A line has at most {MOST_WORDS} cards and actions, not {len(line)}.")
    if len(edits) > MOST_EDITS:
        raise InputError(f"A spot has at most {MOST_EDITS} edits and locks. Undo some of them.")
    if hand and not _NAME.fullmatch(hand):
        raise InputError(f"{quoted(hand)} is not a holding: write its cards, as in A2 or AsKd.")
    opponents = dict(_opponent(value, players) for name, value in pairs if name == "opponent")
    return Link(
        setup,
        line,
        number("The place in the line", fields.get("at", str(len(line))), len(line)),
        fields.get("dead", ""),
        tuple(_edit(kind, value, line, players) for kind, value in edits),
        tuple(sorted(opponents.items())),
        hand,
    )


def mix_in(how: str) -> dict[str, int]:
    """A lock's plays, in percent: ``fold``, or ``call:60,fold:40``."""
    mix = dict[str, int]()
    for part in how.split(","):
        if not (play := _PLAY.fullmatch(part)) or play[1] in mix:
            raise InputError(
                f"A lock is one play, or a mix as in call:60,fold:40, not {quoted(how)}."
            )
        mix[play[1]] = 100 if play[2] is None else number("A play's percentage", play[2], 100)
    if (total := sum(mix.values())) != 100:
        raise InputError(f"A lock's plays must add up to 100%, not {total}%.")
    return {word: share for word, share in mix.items() if share}


def _opponent(text: str, players: int) -> tuple[int, Opponent]:
    seat, _, name = text.partition(".")
    return read_seat(seat, players), cast(Opponent, read_opponent(name))


def _edit(kind: str, text: str, line: Words, players: int) -> Edit:
    where, *parts = text.split(".", 2 if kind == "range" else -1)
    shared, *branch = where.split("-")
    is_named = kind == "range" or all(map(_NAME.fullmatch, parts[1:]))
    if len(parts) < 2 + (kind == "paint") or not is_named or (branch and kind != "lock"):
        raise InputError(f"Write a {kind} as in {kind}={_EXAMPLES[kind]}, not {quoted(text)}.")
    path = (*line[: number(f"The place of a {kind}", shared, len(line))], *branch)
    if len(path) > MOST_WORDS:
        raise InputError(f"A line has at most {MOST_WORDS} cards and actions, not {len(path)}.")
    if kind == "lock":
        mix = mix_in(parts[0])
        how = ",".join(word + f":{share}" * (len(mix) > 1) for word, share in mix.items())
        return Edit("lock", path, None, how, tuple(parts[1:]))
    seat = read_seat(parts[0], players)
    if kind == "range":
        return Edit("range", path, seat, parts[1])
    weight = number("A painted weight, in percent,", parts[1], 100)
    return Edit("paint", path, seat, str(weight), tuple(parts[2:]))
