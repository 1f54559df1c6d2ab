"""What the pages of hands, statistics and leaks are sent.

The cost of each grows with a person's hands, so the site runs them in helper processes.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from pydantic import Field

from standpat.archive import finding
from standpat.archive.amounts import (
    IMPORTED_TOURNAMENT,
    MILLIONTHS,
    PLAYED,
    PLAYED_HERE,
    PLAYED_TOURNAMENT,
    currency_of,
    label_of_purse,
    money,
    roughly,
)
from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.finding import Filter, Key, Row, Stored
from standpat.archive.games import games_of, games_played, stored_game
from standpat.archive.hand_stats import Flag
from standpat.archive.leaks import PAGE, CostlyHand, LeakFilter, Leaks, Totals
from standpat.archive.outcomes import outcome_words
from standpat.archive.replayer import Cards, payout_in_words, replay_of
from standpat.archive.reviews import Marks, marks_for
from standpat.archive.stakes import stakes_words
from standpat.archive.statistics import Point, statistics
from standpat.coach.mistakes import kind_asked, kind_words
from standpat.coach.studying.moments import moments_of
from standpat.coach.wording import CHIPS_ONLY, with_currency
from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.games.catalog import GAMES
from standpat.games.facts import Facts, facts_of
from standpat.room.database import empty_log
from standpat.room.errors import StoreError
from standpat.scenes.stage import Json
from standpat.solver.refusals import why_not_words

REMOVED_AT_A_TIME = 2000


class ReplayFilter(Filter):
    """The filter decides only which hands lie on either side."""

    cards: Cards = "own"
    seat: int = Field(default=0, ge=0)


def hand_list(archive: Archive, person: str, wanted: Filter, feed: Json) -> Json:
    """``feed`` is how far the room's own hands have been filed, and is passed on."""
    with archive.reading() as db:
        db.execute("BEGIN")  # An import may be running, and the count must agree with the rows.
        rows, count = finding.list_hands(db, person, wanted)
        purses = finding.purses(db, person)
        found = marks_for(db, (row.id for row in rows))
        games, played = games_of(db, person, rows), games_played(db, person)
    marks = {row.id: marks_json(found[row.id], row.purse) for row in rows if row.id in found}
    return {
        "hands": [_row(row, games[row.game]) | {"marks": marks.get(row.id)} for row in rows],
        "count": count,
        "pages": -(-count // finding.PAGE),
        "purses": _purses(purses),
        "chosen_stakes": stakes_words(wanted.stakes),
        "games": _facts([*played, *games.values()]),
        **feed,
    }


def stored_hand(archive: Archive, person: str, hand: int) -> Stored:
    """Another person's hand is answered exactly as one that does not exist."""
    with archive.reading() as db:
        stored = finding.find_hand(db, person, hand)
    if stored is None:
        raise NotFoundError("You have no such hand.")
    return stored


def game_named(archive: Archive, person: str, game: str) -> Game:
    with archive.reading() as db:
        return _game(db, person, game, NotFoundError("You have no hands of such a game."))


def house_games(archive: Archive, person: str) -> list[Game]:
    with archive.reading() as db:
        return [game for game in games_played(db, person) if not game.is_shipped]


def game_of_hand(archive: Archive, person: str, hand: int) -> Game:
    return game_named(archive, person, stored_hand(archive, person, hand).row.game)


def replay(archive: Archive, person: str, hand: int, wanted: ReplayFilter) -> Json:
    stored = stored_hand(archive, person, hand)
    shown = replay_of(stored, wanted.cards, wanted.seat)
    with archive.reading() as db:
        older, newer = finding.neighbours(db, person, stored.row, wanted)
        game = stored_game(db, person, stored.row.game)
    history = shown.history
    unknown = ["The file does not give every stack, so round figures stand in."]
    return {
        **_row(stored.row, game),
        "facts": game and facts_of(game),
        "frames": shown.frames,
        "near": shown.near,
        "seat": shown.seat,
        "viewpoints": history.players if history.details.hero is None else [],
        "can_show_all": shown.can_show_all,
        "notes": history.notes + (unknown if history.details.unknown_stacks else []),
        "study": moments_of(history, shown.seat),
        "payout": payout_in_words(history),
        "older": older,
        "newer": newer,
    }


def remove_some(
    archive: Archive, person: str, wanted: Filter, after: Key | None
) -> tuple[int, Key | None]:
    """How many went, and the key to go on from. Other writers get their turn in between."""
    with archive.reading() as db:
        rows = finding.rows_after(db, person, wanted, after, REMOVED_AT_A_TIME)
    removed = 0
    if rows:
        with archive.writing() as db:
            removed = finding.remove_imported(db, person, wanted, (rows[0].key, rows[-1].key))
    if len(rows) == REMOVED_AT_A_TIME:
        return removed, rows[-1].key
    with suppress(StoreError):  # The hands have gone, even if their space comes back only later.
        empty_log(archive.open())
    return removed, None


def stats(archive: Archive, person: str, wanted: Filter, feed: Json) -> Json:
    with archive.reading() as db:
        db.execute("BEGIN")
        sources = _sources(db, person, wanted)
        figures = statistics(db, person, wanted.model_copy(update={"purse": sources["purse"]}))
    return {
        "hands": figures.hands,
        "net": money(figures.net, sources["purse"]),
        "rate": figures.rate,
        "ci95": figures.ci95,
        "habits": [habit._asdict() for habit in figures.habits],
        "graph": _graph(figures.graph),
        **sources,
        **feed,
    }


def leaks(archive: Archive, person: str, wanted: LeakFilter, feed: Json) -> Json:
    with archive.reading() as db:
        db.execute("BEGIN")  # A review may be running, and the figures must agree with each other.
        sources = _sources(db, person, wanted)
        purse, game = sources["purse"], stored_game(db, person, wanted.game)
        assert game
        chosen = kind_asked(game, wanted.kind)
        found = Leaks(db, person, wanted.model_copy(update={"purse": purse, "kind": chosen}))
        totals, (hands, count) = found.totals(), found.costly_hands()
        kinds, reasons, graph = found.kinds(), found.reasons(), found.graph()
    return {
        **_figures(totals, purse),
        "note": CHIPS_ONLY if sources["tournament"] else None,
        "kinds": [
            {"kind": kind_words(game, kind), "kind_id": kind, "chosen": kind == chosen,
             "times": times, "lost": roughly(lost, purse), "share": lost / (totals.lost or 1)}
            for kind, times, lost in kinds
        ],
        "hands": [_costly(hand, game) for hand in hands],
        "count": count,
        "pages": -(-count // PAGE),
        "unjudged": [
            {"why": why_not_words(why, game), "why_id": why, "hands": times}
            for why, times in reasons
        ],
        "graph": _graph(graph),
        **sources,
        **feed,
    }  # fmt: skip


def marks_json(marks: Marks, purse: str) -> Json:
    return marks._asdict() | {"lost": roughly(marks.lost, purse)}


def _sources(db: sqlite3.Connection, person: str, wanted: Filter) -> Json:
    """The one purse of the game to add up, and which others there are."""
    _game(db, person, wanted.game, InputError(f"Name a game: {', '.join(GAMES)}."))
    purses = finding.purses(db, person, wanted.game)
    named = [
        purse
        for purse in purses
        if wanted.purse in (purse, finding.HERE if purse in PLAYED_HERE else finding.IMPORTED)
    ]
    purse = [*named, *purses, PLAYED][0]
    stakes = finding.stakes(db, person, wanted.game, purse)
    return {
        "purse": purse,
        "currency": currency_of(purse),
        "tournament": purse in (PLAYED_TOURNAMENT, IMPORTED_TOURNAMENT),
        "purses": _purses(purses),
        "stakes": [*map(stakes_words, stakes)],
        "stakes_ids": stakes,
        "chosen_stakes": stakes_words(wanted.stakes),
        "games": _facts(games_played(db, person)),
    }


def _game(
    db: sqlite3.Connection, person: str, game: str, otherwise: InputError | NotFoundError
) -> Game:
    if found := stored_game(db, person, game):
        return found
    raise otherwise


def _facts(games: Iterable[Game | None]) -> list[Facts]:
    """Of users' games, since every page knows those that ship."""
    return [facts_of(game) for game in dict.fromkeys(games) if game and not game.is_shipped]


def _purses(purses: list[str]) -> list[Json]:
    return [{"purse": purse, "label": label_of_purse(purse, purses)} for purse in purses]


def _graph(graph: list[Point]) -> list[list[float]]:
    return [[hands, net / MILLIONTHS, part / MILLIONTHS] for hands, net, part in graph]


def _row(row: Row, game: Game | None) -> Json:
    return {
        "id": row.id,
        "at": row.at or None,
        "timed": not row.flags & Flag.UNTIMED,
        "game": row.game,
        "played": row.purse in PLAYED_HERE,
        "stakes": stakes_words(row.stakes),
        "number": row.number,
        "place": row.place,
        "players": row.players,
        "cards": row.cards.split(),
        "outcome": outcome_words(row.outcome, game),
        "net": None if row.net is None else money(row.net, row.purse),
        "bets": row.bets,
    }


def _figures(totals: Totals, purse: str) -> Json:
    hundreds = totals.judged / 100
    # An expected share is no exact amount, so it is given to the cent or the chip.
    luck = round(
        totals.luck, -4 if abs(totals.luck) < 10 * MILLIONTHS or currency_of(purse) else -6
    )
    return totals._asdict() | {
        "lost": roughly(totals.lost, purse),
        "rate": roughly(round(totals.lost / hundreds), purse) if hundreds else None,
        "bets_rate": totals.bets_lost / hundreds if hundreds else None,
        "net": money(totals.net, purse),
        "luck": money(luck, purse),
        "without_luck": money(totals.net - luck, purse),
    }


def _costly(hand: CostlyHand, game: Game) -> Json:
    worst, kind, currency = hand.worst._asdict(), hand.worst.kind, currency_of(hand.row.purse)
    moves = {name: with_currency(worst[name], currency) for name in ("played", "better")}
    return _row(hand.row, game) | {
        "lost": roughly(hand.lost, hand.row.purse),
        "mistakes": hand.mistakes,
        "worst": worst | moves | {"kind": kind_words(game, kind), "kind_id": kind},
    }
