"""From a link to its ``Study``, with the ranges, locks and types that it gives.

Recent lines are remembered, so a step within a solved tree solves nothing.
"""

from collections import deque
from collections.abc import Hashable, Sequence
from weakref import WeakValueDictionary

from standpat.coach.studying.figures import SeatRange
from standpat.coach.studying.line import after, choice_named, follow, is_in_round
from standpat.coach.studying.link import Edit, Link, mix_in
from standpat.coach.studying.squares import shape_of
from standpat.core.errors import InputError
from standpat.solver.assumed import Assumed
from standpat.solver.given_ranges import read_ranges, require_meeting
from standpat.solver.model import ACCURACY
from standpat.solver.position import Position
from standpat.solver.public import Public, is_decision, live_seats
from standpat.solver.study import Study, settled
from standpat.workers.child import report

_RARE = 0.05  # How often a round's play comes to a decision.

_known: "WeakValueDictionary[Hashable, Study]" = WeakValueDictionary()
_recent: "deque[list[Study]]" = deque(maxlen=8)


def study_at(link: Link) -> Study:
    """Of the point that the link is at."""
    publics = follow(link)
    for edit in link.edits:
        _require_a_place(edit, link, publics)
    # Only the rounds that are looked at or edited are solved again where their line is rare.
    places = {link.at, *(min(len(edit.path), link.at) for edit in link.edits)}
    rounds = {publics[place].hand.step for place in places}
    key: Hashable = (link.setup, publics[0].hand.exposed, link.opponents)
    way: list[Study] = []
    for place, public in enumerate(publics[: link.at + 1]):
        edits = [e for e in link.edits if e.kind != "lock" and e.path == link.line[:place]]
        if edits or not place or publics[place - 1].hand.step != public.hand.step:
            edits += [e for e in link.edits if e.kind == "lock" and _is_ahead(e, link, public)]
        is_watched = public.hand.step in rounds and is_decision(public.hand)
        key = (key, public.steps[-1:], is_watched, *edits)
        if (study := _known.get(key)) is None:
            report()
            if way:
                position = way[-1].position.after(public.steps[-1])
            else:
                position = Position(public, assumed=Assumed(link.opponents))
            position = _edited(_settled(position) if is_watched else position, edits)
            study = _known[key] = Study(position)
        way.append(study)
    if not any(way[-1] in earlier for earlier in _recent):
        _recent.append(way)
    return way[-1]


def _settled(position: Position) -> Position:
    """A solve that was rough where its round began is kept for the usual lines.

    Measured against ``ACCURACY`` it would be made again at every step, and be little better.
    """
    first, reach = position, 1.0
    while first.continues_a_round and first.solution and not first.starts_a_solve:
        assert first.parent
        first, step = first.parent, first.public.steps[-1]
        reach *= float(SeatRange(Study(first), step.seat).shares @ first.chances[:, step.choice])
    if first is position or not first.solution:
        return settled(position)
    if (first.solution.exploitability() or 0) <= ACCURACY * first.hand.pot:
        return settled(position)
    return position if reach >= _RARE else position.restarted()


def _require_a_place(edit: Edit, link: Link, publics: Sequence[Public]) -> None:
    if edit.kind != "lock" and not is_decision(publics[len(edit.path)].hand):
        raise InputError(f"A range is edited at a decision, and step {len(edit.path)} has none.")
    if edit.kind == "lock" and not any(_is_ahead(edit, link, public) for public in publics):
        raise InputError("A lock is for a decision, in one of the line's rounds.")


def _is_ahead(lock: Edit, link: Link, public: Public) -> bool:
    place = len(public.steps)
    return lock.path[:place] == link.line[:place] and is_in_round(public, lock.path[place:])


def _edited(position: Position, edits: Sequence[Edit]) -> Position:
    if changes := [edit for edit in edits if edit.kind != "lock"]:
        position = _with_ranges(position, changes)
    for path in sorted({edit.path for edit in edits if edit.kind == "lock"}, key=len):
        position = _locked(position, [e for e in edits if e.kind == "lock" and e.path == path])
    return position


def _with_ranges(position: Position, edits: Sequence[Edit]) -> Position:
    names = position.public.setup.names
    ranges = {seat: SeatRange(Study(position), seat).weights for seat in live_seats(position.hand)}
    for kind, _, seat, how, squares in edits:
        if seat is None or seat not in ranges:
            raise InputError(f"{names[seat or 0]} is out of the hand, and so has no range.")
        if kind == "range":
            ranges[seat] = read_ranges(position, {seat: how})[seat]
            continue
        painted = shape_of(position, seat).members(squares) & (position.holdings(seat).deals > 0)
        ranges[seat][painted] = int(how) / 100
    for seat, weights in ranges.items():
        if not weights @ position.holdings(seat).deals > 0:
            raise InputError(f"{names[seat]}'s range is empty: every holding is painted out.")
    require_meeting(position := position.restarted(ranges))
    return position


def _locked(position: Position, locks: Sequence[Edit]) -> Position:
    """The locks are all for one decision, which is this one or later in its round."""
    branch = locks[0].path[len(position.public.steps) :]
    for word in branch:
        position = position.after(after(position.public, word).steps[-1])
    chances, shape = position.chances.copy(), shape_of(position, position.hand.turn)
    for lock in locks:
        members = shape.members(lock.squares)
        chances[members] = 0
        for word, percent in mix_in(lock.how).items():
            chances[members, choice_named(position.public, word)] += percent / 100
    position = position.locked(chances)
    for _ in branch:
        assert position.parent
        position = position.parent
    return position
