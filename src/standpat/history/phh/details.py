"""A PHH hand's optional fields and comments. One of the wrong type is no reason to lose a hand."""

import re
from datetime import date, time
from decimal import Decimal

from standpat.core.toml import pair
from standpat.history.limits import MOST_ANNOTATION_CHARACTERS, MOST_NUMBER_DIGITS
from standpat.history.money import SIGNS, sign_of
from standpat.history.phh import codes, toml
from standpat.history.phh.fields import Fields, read_cards
from standpat.history.script import Comment, Details

_DATE = ("year", "month", "day")
_DIGITS = re.compile(rf"[0-9]{{1,18}}|[1-9][0-9]{{18,{MOST_NUMBER_DIGITS - 1}}}")
_TOO_MUCH = (
    "Comments and fields that Standpat does not use are left out, being over the limit of "
    f"{MOST_ANNOTATION_CHARACTERS:,} characters."
)


def describe(fields: Fields, details: Details) -> None:
    get, text = fields.get, fields.text
    _read_number(fields, details)
    details.venue, details.event = text("venue"), text("event")
    details.table = text("table") or str(get("table", int) or "")
    details.tournament = bool(get("_tournament", bool))
    details.seat_count = get("seat_count", int)
    for key in codes.EXTRAS:
        if (value := get(key, str, int)) is not None:
            details.extras[key] = text(key) or value
    _read_time(fields, details)
    _read_currency(fields, details)


def _read_number(fields: Fields, details: Details) -> None:
    given = fields.text("hand") or fields.get("hand", int, str)
    details.number = int(given) if type(given) is str and _DIGITS.fullmatch(given) else given
    if type(details.number) is int and len(str(details.number)) > 18:
        # It wrote a long number as it came, in quotes or bare.
        details.first_release["number"] = given if type(given) is str else Decimal(given)


def _read_time(fields: Fields, details: Details) -> None:
    details.time, details.time_zone = fields.get("time", time), fields.text("time_zone")
    details.zone_abbreviation = fields.text("time_zone_abbreviation")
    if details.time is None and "time" in fields.values:
        details.doubts.append("The time is left out: write it as 20:05:00, without quotes.")
    given = [key for key in _DATE if key in fields.values]
    parts = {key: part for key in given if (part := fields.get(key, int)) is not None}
    try:
        details.day = date(**parts) if given else None
    except (TypeError, ValueError, OverflowError):
        details.part_of_date = parts
        if len(given) == len(_DATE) or len(parts) < len(given):
            details.doubts.append("The year, month and day are not a date, so the hand has none.")


def _read_currency(fields: Fields, details: Details) -> None:
    code, symbol = fields.text("currency"), fields.text("currency_symbol")
    if not code and not symbol:
        return
    details.first_release["currency"] = (symbol or SIGNS.get(code, code))[:4]
    if not code and re.fullmatch("[A-Z]{3}", symbol):
        code, symbol = symbol, ""
    details.currency_code, details.currency_symbol = code, symbol
    details.currency = sign_of(code, symbol)


def describe_players(fields: Fields, details: Details, count: int) -> None:
    seats = fields.get("seats", list) or ()
    if len(seats) == count and all(type(seat) is int and 0 < seat < 100 for seat in seats):
        details.seats = seats
    hero = fields.get("_hero", int)
    details.hero = hero - 1 if hero and 0 < hero <= count else None
    names = enumerate(fields.get("players", list) or ())
    details.unnamed = frozenset(seat for seat, name in names if not name)
    if "_mucked" in fields.values:
        mucked = enumerate(fields.strings("_mucked", count))
        details.mucked = {seat: read_cards(cards) for seat, cards in mucked if cards}


def read_annotations(fields: Fields, details: Details, actions: list[str]) -> list[Comment]:
    """Keep what nothing here reads. Returns the comments on the play, placed by action."""
    others = {key: item for key, item in fields.values.items() if key not in codes.FIELDS}
    remarks = [("", text) for line in fields.block.above if (text := line.strip()[1:].strip())]
    comments = [
        Comment(index, text, not action.partition("#")[0].strip())
        for index, action in enumerate(actions)
        if "#" in action and (text := _comment_in(action))
    ]
    for key, strings, text, alone, inside in toml.remarks(fields.block):
        if key == "actions" and inside:
            trails = bool(strings) and not alone
            comments.append(Comment(strings - trails, text, not trails))
        else:
            remarks.append((key, text))
    size = sum(len(pair(*field)) for field in others.items())
    size += sum(len(text) + 2 for _, text in remarks) + sum(len(c.text) + 2 for c in comments)
    if size > MOST_ANNOTATION_CHARACTERS:
        details.doubts.append(_TOO_MUCH)
        return []
    details.other_fields, details.remarks = others, remarks
    return sorted(comments, key=lambda comment: (comment.at, not comment.alone))


def _comment_in(action: str) -> str:
    text = action[action.index("#") :].removesuffix(f"# {codes.RESHUFFLED}")
    return text[1:].strip()
