"""Practising one's own mistakes: which comes next, the table as it stood, and another try."""

import sqlite3
from typing import Literal, NamedTuple

from standpat.archive.amounts import MILLIONTHS, currency_of, roughly
from standpat.archive.answers import stored_hand
from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.finding import Stored
from standpat.archive.replayer import replay_of
from standpat.archive.stakes import stakes_words
from standpat.archive.store import OWNER
from standpat.baibuu.view import BaiBuuView
from standpat.coach import worker as coach
from standpat.coach.mistakes import kind_words
from standpat.core.errors import InputError
from standpat.core.moves import Move
from standpat.games.catalog import GAMES
from standpat.history.turns import RecordedMove, turn_at
from standpat.practice.table import is_same, label_at, legal_move, log_of, plain_choices
from standpat.scenes.stage import Json

Outcome = Literal["right", "wrong", "skipped"]
# How many other mistakes come before this one is shown again.
_RESTS: dict[Outcome, int] = {"right": 0, "wrong": 3, "skipped": 20}
_FROM = "mistakes LEFT JOIN practised USING (owner, hand, number)"
_COLUMNS = "hand, number, kind, lost, coalesce(seen, 0)"


class Deck(NamedTuple):
    """One person's mistakes in one game, and perhaps of one kind."""

    person: str
    game: str
    kind: str | None = None


_IN_DECK = f"owner = {OWNER} AND game = ? AND kind = coalesce(?, kind)"


class Mistake(NamedTuple):
    """``showing`` changes with the first answer to it, so that later ones can be told apart."""

    hand: int
    number: int
    kind: str
    lost: int
    showing: int


class Count(NamedTuple):
    learnt: int
    left: int


def count(db: sqlite3.Connection, deck: Deck) -> Count:
    query = f"SELECT total(learnt), count(*) FROM {_FROM} WHERE {_IN_DECK}"
    learnt, mistakes = db.execute(query, deck).fetchone()
    return Count(int(learnt), mistakes - int(learnt))


def count_kinds(db: sqlite3.Connection, deck: Deck) -> dict[str, Count]:
    """The costliest kind first."""
    rows = db.execute(
        f"SELECT kind, total(learnt), count(*) FROM {_FROM} WHERE {_IN_DECK}"
        " GROUP BY kind ORDER BY total(bets_lost) DESC, kind",
        deck,
    )
    return {kind: Count(int(learnt), mistakes - int(learnt)) for kind, learnt, mistakes in rows}


def next_mistake(db: sqlite3.Connection, deck: Deck) -> Mistake | None:
    """The costliest that is not resting or, if all are, the one that has rested longest."""
    row = db.execute(
        f"SELECT {_COLUMNS} FROM {_FROM} WHERE {_IN_DECK} AND learnt IS NOT 1"
        " ORDER BY CASE WHEN due > ? THEN seen ELSE 0 END,"
        " bets_lost DESC, lost DESC, hand, number LIMIT 1",
        (*deck, _faced(db, deck.person)),
    ).fetchone()
    return Mistake(*row) if row else None


def find_mistake(db: sqlite3.Connection, deck: Deck, hand: int, number: int) -> Mistake | None:
    query = f"SELECT {_COLUMNS} FROM {_FROM} WHERE {_IN_DECK} AND hand = ? AND number = ?"
    row = db.execute(query, (*deck, hand, number)).fetchone()
    return Mistake(*row) if row else None


def record(db: sqlite3.Connection, deck: Deck, shown: Mistake, outcome: Outcome) -> bool:
    """Only the first answer to a showing counts. True if this was it."""
    now = find_mistake(db, deck, shown.hand, shown.number)
    if now is None or now.showing != shown.showing:
        return False
    seen = _faced(db, deck.person) + 1
    db.execute(
        "INSERT OR REPLACE INTO practised (owner, hand, number, learnt, seen, due)"
        f" VALUES ({OWNER}, ?, ?, ?, ?, ?)",
        (deck.person, shown.hand, shown.number, outcome == "right", seen, seen + _RESTS[outcome]),
    )
    return True


def unlearn(db: sqlite3.Connection, deck: Deck) -> None:
    db.execute(
        "UPDATE practised SET learnt = 0, due = 0 WHERE (owner, hand, number) IN"
        f" (SELECT owner, hand, number FROM mistakes WHERE {_IN_DECK})",
        deck,
    )


def _faced(db: sqlite3.Connection, person: str) -> int:
    query = f"SELECT max(seen) FROM practised WHERE owner = {OWNER}"
    return db.execute(query, (person,)).fetchone()[0] or 0


class PastSpot(NamedTuple):
    """``turn`` holds the move that was made, so only ``table`` may be sent before an answer."""

    turn: RecordedMove
    table: Json

    def label(self, move: Move) -> str:
        return label_at(move, self.table["scene"])


def past_spot(stored: Stored, number: int) -> PastSpot:
    """``number`` counts the hero's decisions from 0."""
    replay = replay_of(stored)
    assert replay.history.state
    turn = turn_at(replay.history.state, replay.seat, number)
    cut = next(n for n, frame in enumerate(replay.frames) if frame.get("event") == turn.event)
    frames = replay.frames[:cut]
    scene = frames[-1]["scene"] | {"odds": None}
    offer = plain_choices(turn.view, scene)
    table = {"scene": scene, "near": replay.near, "log": log_of(frames), "choices": offer}
    return PastSpot(turn, table | {"terms": _terms(stored, turn)})


def _terms(stored: Stored, turn: RecordedMove) -> str:
    is_house_game = isinstance(turn.view, BaiBuuView)
    return stakes_words(stored.row.stakes) if is_house_game else f"Fixed limit {stored.row.stakes}"


def show_mistake(archive: Archive, deck: Deck) -> Json:
    """Not even the mistake's kind is sent, as that names the move that was made."""
    with archive.reading() as db:
        tally, found = count(db, deck), next_mistake(db, deck)
    if found is None:
        return {"count": tally._asdict(), "mistake": None}
    stored = stored_hand(archive, deck.person, found.hand)
    named = {"hand": found.hand, "number": found.number, "showing": found.showing}
    return {"count": tally._asdict(), "mistake": named | past_spot(stored, found.number).table}


def try_again(
    archive: Archive, deck: Deck, hand: int, number: int, showing: int, text: str | None
) -> Json:
    """Judge another move at a mistake or, with none, skip it."""
    with archive.reading() as db:
        found = find_mistake(db, deck, hand, number)
    if found is None:
        raise NotFoundError("You have no such mistake. Its hand may have been removed.")
    shown = found._replace(showing=showing)
    if text is None:
        return _record(archive, deck, shown, "skipped")
    stored = stored_hand(archive, deck.person, hand)
    spot = past_spot(stored, number)
    move, purse = legal_move(spot.turn.view, text), stored.row.purse
    tried = coach.retry(stored.phh, number, str(move))
    if tried["mark"] is None:
        raise InputError(tried["why_not"])
    is_right, made = tried["mark"] == "good", spot.turn.move
    advice = tried["advice"]
    if made.action == "discard" and not _options_for(made, advice):
        # Only sensible draws are valued unasked, and the one that was made belongs in the table.
        past = coach.retry(stored.phh, number, str(made))
        advice = advice | {"options": advice["options"] + _options_for(made, past["advice"])}
    return _record(archive, deck, shown, "right" if is_right else "wrong") | {
        "right": is_right,
        "repeated": is_same(move, made),
        "label": spot.label(move),
        "cost": roughly(round(tried["lost"] * MILLIONTHS), purse),
        "advice": advice,
        "currency": currency_of(purse),
        "then": {
            "move": str(made),
            "label": spot.label(made),
            "kind": kind_words(GAMES[deck.game], shown.kind),
            "kind_id": shown.kind,
            "cost": roughly(shown.lost, purse),
        },
    }


def start_again(archive: Archive, deck: Deck) -> Json:
    with archive.writing() as db:
        unlearn(db, deck)
        return {"count": count(db, deck)._asdict()}


def _options_for(move: Move, advice: Json) -> list[Json]:
    return [option for option in advice["options"] if is_same(Move.parse(option["move"]), move)]


def _record(archive: Archive, deck: Deck, shown: Mistake, outcome: Outcome) -> Json:
    with archive.writing() as db:
        counted = record(db, deck, shown, outcome)
        return {"counted": counted, "count": count(db, deck)._asdict()}
