"""How each of a person's opponents plays, and the person's result against them."""

import sqlite3
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from standpat.archive.hand_stats import Flag, poker_flags
from standpat.history.history import History
from standpat.poker import events as ev
from standpat.poker.state import PokerState

# ``hand`` is an id of ``texts``. ``result`` is what the hero took from that seat, in millionths.
# ``uncounted`` has the hands from older formats, whose opponents are still to be read from PHH.
OPPONENTS = """
    CREATE TABLE opponents (
        owner INTEGER NOT NULL, hand INTEGER NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL,
        venue TEXT NOT NULL, flags INTEGER NOT NULL, result INTEGER NOT NULL,
        PRIMARY KEY (owner, hand, seat)
    ) WITHOUT ROWID;
    CREATE TABLE uncounted (hand INTEGER PRIMARY KEY);
    INSERT INTO uncounted SELECT id FROM hands WHERE net NOTNULL;
    CREATE TRIGGER opponent_added AFTER INSERT ON opponents BEGIN
        UPDATE people SET bytes = bytes + 40 + length(CAST(new.name || new.venue AS BLOB))
        WHERE id = new.owner;
    END;
    CREATE TRIGGER opponent_removed AFTER DELETE ON opponents BEGIN
        UPDATE people SET bytes = bytes - 40 - length(CAST(old.name || old.venue AS BLOB))
        WHERE id = old.owner;
    END;
    CREATE TRIGGER opponents_removed AFTER DELETE ON hands BEGIN
        DELETE FROM opponents WHERE owner = old.owner AND hand = old.id;
        DELETE FROM uncounted WHERE hand = old.id;
    END
    """
# What is counted: the flag, among the hands with the other flag.
RATES = {
    "enters": (Flag.ENTERED, Flag.COULD_ENTER),
    "raises": (Flag.RAISED_FIRST, Flag.COULD_ENTER),
    "steals": (Flag.STOLE, Flag.COULD_STEAL),
    "showdown": (Flag.SHOWDOWN, Flag.WENT_ON),
}
_LONGEST_VENUE = 40


class Seen(NamedTuple):
    """One opponent in one hand."""

    seat: int
    name: str
    venue: str
    flags: int
    result: int


def opponents_in(history: History) -> list[Seen]:
    """None in a hand that is nobody's own, and none whom the file leaves unnamed."""
    state, details, hero = history.state, history.details, history.details.hero
    if not isinstance(state, PokerState) or hero is None:
        return []
    flags, scale = poker_flags(state), 10 ** (6 - state.setup.decimals)
    results = _taken_by(hero, state)
    return [
        Seen(seat, name, details.venue[:_LONGEST_VENUE], flags[seat], round(results[seat] * scale))
        for seat, name in enumerate(history.players)
        if seat != hero and name != f"p{seat + 1}"
    ]


def keep_opponents(db: sqlite3.Connection, owner: int, hand: int, seen: Sequence[Seen]) -> None:
    rows = [(owner, hand, *each) for each in seen]
    db.executemany("INSERT OR IGNORE INTO opponents VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def _taken_by(hero: int, state: PokerState) -> list[Fraction]:
    """From each seat, before rake. A pot's winners take their shares of all that is in it."""
    taken = [Fraction(0)] * len(state.setup.stacks)
    for put_in, won in _pots(state):
        if put_in[hero] or won[hero]:
            for seat in range(len(taken)):
                gain = put_in[seat] * won[hero] - put_in[hero] * won[seat]
                taken[seat] += Fraction(gain, sum(won)) if gain else 0
    return taken


def _pots(state: PokerState) -> Iterator[tuple[list[int], list[int]]]:
    """What each seat put into each pot and took from it, the main pot first."""
    left, pots = list(state.chips.put_in), dict[int, list[int]]()
    dead = [0] * len(left)
    for event in state.events:
        if type(event) is ev.Won:
            for seat, share in event.shares:
                pots.setdefault(event.pot, [0] * len(left))[seat] += share
        elif type(event) is ev.Posted and event.kind in ("dead ante", "dead blind"):
            dead[event.seat] += event.amount
    for won in pots.values():
        live = sum(won) - sum(dead)
        level = min((c for c in left if sum(min(c, o) for o in left) >= live), default=max(left))
        level = level if live else 0
        yield [min(chips, level) + extra for chips, extra in zip(left, dead, strict=True)], won
        left, dead = [max(chips - level, 0) for chips in left], [0] * len(left)
