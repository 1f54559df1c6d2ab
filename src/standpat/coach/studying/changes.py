"""What a tap on the Study page does to a spot's link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from standpat.coach.studying.line import follow, furthest, is_in_round, start_of
from standpat.coach.studying.link import Edit, Link, read_link, shared_length
from standpat.coach.studying.table import read_table
from standpat.coach.studying.usual import skipped_to
from standpat.core.errors import InputError
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.solver.opponents import read_opponent

Kind = Literal["go", "play", "card", "skip", "table", "range", "paint", "lock", "undo", "opponent"]


@dataclass(frozen=True)
class Change:
    """``number`` is a place in the line, a round, a seat or an edit, as the kind needs."""

    kind: Kind
    number: int = 0
    text: str = ""
    squares: tuple[str, ...] = ()
    lost: tuple[int, ...] = ()  # A seat for each down card that a table card takes.
    table: Mapping[str, str] = field(default_factory=dict)


def changed(link: Link, change: Change) -> tuple[Link, str]:
    """With a note of anything that had to go. The result is checked as any link is."""
    new = _CHANGES[change.kind](link, change)
    new = replace(new, edits=tuple(edit for edit in new.edits if _fits(edit, new)))
    notes = []
    if change.kind in ("card", "table") and link.at > new.at == len(new.line) > 0:
        notes.append("The line ends sooner, since the rest of it is no longer possible.")
    if len(new.edits) < len(link.edits) - (change.kind in ("undo", "range")) * len(link.edits):
        notes.append("An edit or a lock was for the line that you left, so it has gone.")
    return read_link(str(new)), " ".join(notes)


def _fits(edit: Edit, link: Link) -> bool:
    shared = shared_length(edit.path, link.line)
    if edit.kind != "lock" and shared < len(edit.path):
        return False
    return is_in_round(follow(replace(link, line=link.line[:shared]))[-1], edit.path[shared:])


def _card(link: Link, change: Change) -> Link:
    """A card that is changed keeps the rest of the line, as far as that is still possible."""
    place, word = change.number, change.text
    if not 0 <= place <= len(link.line):
        raise InputError(f"The line has {len(link.line)} steps, and no step {place + 1}.")
    before = follow(replace(link, line=link.line[:place]))[-1].hand
    spare = [c for c in cards_of(before.deck & ~before.exposed) if c[0] == word[:1] and c != word]
    if len(change.lost) > len(spare):
        raise InputError(f"Only {len(spare)} cards of that rank are left to be taken.")
    for seat in sorted(set(change.lost)):
        word += f".p{seat + 1}." + "".join(spare.pop() for _ in range(change.lost.count(seat)))

    def with_card(words: tuple[str, ...]) -> tuple[str, ...]:
        return (*words[:place], word, *words[place + 1 :])

    follow(replace(link, line=with_card(link.line)[: place + 1]))
    edits = (e._replace(path=with_card(e.path)) if len(e.path) > place else e for e in link.edits)
    at = max(link.at, place + 1)
    return furthest(replace(link, line=with_card(link.line), at=at, edits=tuple(edits)))


def _table(link: Link, change: Change) -> Link:
    """Another game, or another number of players, starts a new line."""
    setup, dead = read_table(change.table), "".join(change.table.get("dead", "").split())
    if (setup.variant, len(setup.stacks)) != (link.setup.variant, len(link.setup.stacks)):
        return Link(setup, dead=dead)
    start_of(new := replace(link, setup=setup, dead=dead))
    if dead != link.dead:
        follow(replace(link, dead=dead))  # So that a card given twice is named.
    return furthest(new)


def _edit(link: Link, change: Change) -> Link:
    """A range's text replaces what was done to it here, and one more stroke joins the last."""
    assert change.kind in ("range", "paint", "lock")
    seat = None if change.kind == "lock" else change.number
    edit = Edit(change.kind, link.path, seat, change.text.strip(), change.squares)
    edits = list(link.edits)
    if change.kind == "range":
        edits = [each for each in edits if each[1:3] != edit[1:3]]
    elif edits and edits[-1][:4] == edit[:4]:
        edit = edit._replace(squares=tuple(dict.fromkeys((*edits.pop().squares, *edit.squares))))
    new = replace(link, edits=(*edits, edit))
    if not _fits(edit, new):
        raise InputError("Ranges are edited, and plays are locked, where somebody is to act.")
    return new


def _opponent(link: Link, change: Change) -> Link:
    others = [each for each in link.opponents if each[0] != change.number]
    if opponent := read_opponent(change.text or None):
        others.append((change.number, opponent))
    return replace(link, opponents=tuple(sorted(others)))


def _play(link: Link, change: Change) -> Link:
    follow(new := link.then(change.text))
    return new


_CHANGES: dict[Kind, Callable[[Link, Change], Link]] = {
    "go": lambda link, change: replace(link, at=max(min(change.number, len(link.line)), 0)),
    "play": _play,
    "card": _card,
    "skip": lambda link, change: skipped_to(link, change.number),
    "table": _table,
    "range": _edit,
    "paint": _edit,
    "lock": _edit,
    "undo": lambda link, change: replace(
        link, edits=tuple(edit for n, edit in enumerate(link.edits) if n != change.number)
    ),
    "opponent": _opponent,
}
