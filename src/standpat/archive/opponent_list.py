"""The table of opponents in a game's statistics, as a job for a worker process."""

import time
from typing import Any, Literal

from pydantic import Field

from standpat.archive.amounts import currency_of, money
from standpat.archive.archive import Archive
from standpat.archive.finding import HERE, IMPORTED, Filter
from standpat.archive.opponents import RATES, keep_opponents, opponents_in
from standpat.core.errors import InputError
from standpat.history.reading import parse_stored
from standpat.scenes.stage import Json

PAGE = 25
_COUNTING_SECONDS, _AT_A_TIME = 1.0, 200


class OpponentFilter(Filter):
    """``name`` is part of an opponent's. They go ``by`` a column, falling unless ``rising``."""

    name: str = Field("", max_length=100)
    by: Literal["hands", "result", "enters", "raises", "steals", "showdown"] = "hands"
    rising: bool = False


def opponent_list(archive: Archive, person: str, wanted: OpponentFilter) -> Json:
    """``uncounted`` hands, from an older archive, are not in it yet. Asking again counts more."""
    if not wanted.game or wanted.purse in ("", HERE, IMPORTED):
        raise InputError("Name a game and a purse, since unlike amounts can't be added up.")
    uncounted = _count_older_hands(archive, person, wanted)
    where, values = wanted.where(person)
    counts = ", ".join(
        f"sum(o.flags & {flag | among} = {flag | among}) AS {key}_times,"
        f" sum(o.flags & {among} > 0) AS {key}_chances"
        for key, (flag, among) in RATES.items()
    )
    order = f"1.0 * {wanted.by}_times / {wanted.by}_chances" if wanted.by in RATES else wanted.by
    with archive.reading() as db:
        db.create_function("folded", 1, str.casefold, deterministic=True)
        rows = db.execute(
            f"SELECT *, count(*) OVER () FROM (SELECT name, venue, count(*) AS hands,"
            f" total(o.result) AS result, {counts}"
            f" FROM (SELECT owner, id FROM hands WHERE {where}) AS chosen"
            " JOIN opponents AS o ON (o.owner, o.hand) = (chosen.owner, chosen.id)"
            " GROUP BY name, venue) WHERE instr(folded(name), ?)"
            f" ORDER BY {order} {'ASC' if wanted.rising else 'DESC'} NULLS LAST, hands DESC, name"
            " LIMIT ? OFFSET ?",
            [*values, wanted.name.strip().casefold(), PAGE, (wanted.page - 1) * PAGE],
        ).fetchall()
    count = rows[0][-1] if rows else 0
    opponents = [_opponent(row, wanted.purse) for row in rows]
    pages = -(-count // PAGE)
    return {"opponents": opponents, "count": count, "pages": pages, "uncounted": uncounted}


def _opponent(row: tuple[Any, ...], purse: str) -> Json:
    name, venue, hands, result, *counts, _ = row
    rates = zip(RATES, counts[::2], counts[1::2], strict=True)
    return {
        "name": name,
        "venue": venue,
        "hands": hands,
        # A share of a pot is no exact amount, so it is given to the cent or the chip.
        "result": money(int(round(result, -4 if currency_of(purse) else -6)), purse),
        **{key: {"times": times, "chances": chances} for key, times, chances in rates},
    }


def _count_older_hands(archive: Archive, person: str, wanted: Filter) -> int:
    """For a moment. Gives the number still left."""
    where, values = wanted.where(person)
    source = f"FROM hands WHERE {where} AND id IN uncounted"
    until = time.monotonic() + _COUNTING_SECONDS
    with archive.reading() as db:
        if not db.execute("SELECT 1 FROM uncounted").fetchone():
            return 0
        while time.monotonic() < until:
            query = f"SELECT owner, id, phh FROM texts WHERE id IN (SELECT id {source} LIMIT ?)"
            if not (hands := db.execute(query, [*values, _AT_A_TIME]).fetchall()):
                break
            seen = [opponents_in(parse_stored(phh)) for _, _, phh in hands]
            with archive.writing() as writer:
                for (owner, hand, _), each in zip(hands, seen, strict=True):
                    # The hand may have been removed meanwhile.
                    if writer.execute("DELETE FROM uncounted WHERE hand = ?", (hand,)).rowcount:
                        keep_opponents(writer, owner, hand, each)
        return int(db.execute(f"SELECT count(*) {source}", values).fetchone()[0])
