"""A site hand's first line: its number, game, stakes and time."""

import re
from datetime import datetime
from typing import NamedTuple

from standpat.games.catalog import VARIANTS
from standpat.history.limits import MOST_LINE_CHARACTERS, MOST_NUMBER_DIGITS
from standpat.history.money import CODES, SIGNS, sign_of
from standpat.history.script import Details, HistoryError, SkippedError
from standpat.history.sites.words import NUMBER, SIGN, SIGN_CODES
from standpat.history.zones import REGIONS
from standpat.poker.stakes import Limit
from standpat.poker.variant import Variant

# Each site's first line, as far as the hand's number.
_STARTS = {
    "PokerStars": r"PokerStars(?:\s(?:Home\sGame|Zoom|Rush))?(?:\s?(?:Hand|Game))?\s#([0-9]+):",
    "Full Tilt": r"Full\s?Tilt(?:\s?Poker)?(?:\s(?:Home\sGame|Zoom|Rush))?(?:\s?(?:Hand|Game))?"
    r"\s#([0-9]+):",
    "Winamax": r"Winamax\sPoker\s(?:(?!Winamax\sPoker\s.\s).){0,250}?HandId:\s#([0-9][0-9-]*)\s",
    "KingsClub": r"#([0-9]+):(?=\s(?:No\s|Pot\s)?Limit\s[^#]{1,60}\s[0-9,.]+/[0-9,.]+\s*$)",
}
VENUES = tuple(_STARTS)
_START = re.compile("|".join(_STARTS.values()), re.IGNORECASE)
_GAMES = {name.casefold(): game for game in VARIANTS.values() for name in game.sites}
# What a forum or a joined file may leave in front. Chat that quotes a first line does not count.
_LEAD = re.compile(r"(?:\[[^\]]*\]|<[^>]*>|[>\s`\"*])*+|Seat [0-9]+: .*")
_LIMITS: dict[str, Limit] = {"no limit": "no", "nl": "no", "pot limit": "pot", "pl": "pot"}
_STARS_GAME = re.compile(
    r"(?P<game>(?:[a-z0-9][a-z0-9'/+-]* ){1,5}?)(?P<limit>(?:No |Pot |Fixed )?Limit)\b", re.I
)
_STARS_BUY_IN = re.compile(
    r"^.*?Tournament #[0-9]+, "
    r"(?:Freeroll|(?![0-9] Card )\S*[0-9]\S*(?: (?-i:[A-Z]{2,3})\b)?)?",
    re.I,
)
_TILT_GAME = re.compile(
    r"(?:[-(,]|Cap) ?(?P<limit>(?:No |Pot |Fixed )?Limit|FL|PL|NL) (?P<game>.+?)(?= - |[),]|$)",
    re.IGNORECASE,
)
_STAKES = re.compile(
    rf"(?<![\w/.])({SIGN}?)({NUMBER})/{SIGN}?({NUMBER})(?![0-9/])(?: ([A-Z]{{3}})(?=\)| -))?"
)
_DAY = r"(?P<year>\d{4})[/.-](?P<month>\d\d?)[/.-](?P<day>\d\d?)"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d?)(?::(?P<second>\d\d?))?(?: ?(?P<half>[AP]M)\b)?"
_ZONE = r"(?: ?\(?(?P<zone>[A-Za-z]+(?:[+-][0-9:]+)?|[+-][0-9:]+))?"
_STARS_TIME = re.compile(f"{_DAY}[- T]+{_CLOCK}{_ZONE}")
_TILT_TIME = re.compile(f"{_CLOCK}{_ZONE} - {_DAY}")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_LONG_DATE = re.compile(rf"\w+day, ({'|'.join(_MONTHS)})[a-z]* (\d\d?), (\d{{4}})")
_TILT_PLACE = re.compile(r"\s*(?:(.+ \([0-9]+\)), )?(?:Table |(?=Match ))(.+?)(?: \((.*?)\))? - ")
_TOURNAMENT = re.compile(r"Tournament #[0-9]+", re.IGNORECASE)


class Header(NamedTuple):
    """``stakes`` are as written: the two bets in fixed limit, and otherwise the blinds."""

    variant: Variant
    limit: Limit
    stakes: tuple[str, str]


def find_header(line: str) -> int | None:
    """Where in the line a hand's first line starts."""
    found = _START.search(line, 0, 400)
    return found.start() if found and _LEAD.fullmatch(line, 0, found.start()) else None


def find_glued_header(line: str) -> int | None:
    """Where a first line starts, if it does so after anything at all but another's start."""
    found = _START.search(line, 1, MOST_LINE_CHARACTERS)
    return found.start() if found else None


def number_in(line: str) -> int | str | None:
    """Winamax's has three parts, and so is text."""
    found = _START.match(line)
    if not found or len(number := found[found.lastindex or 0]) > MOST_NUMBER_DIGITS:
        return None
    return int(number) if number.isdigit() else number


def venue_of(line: str) -> str:
    start = _START.match(line)
    if start is None:
        raise HistoryError("The hand's first line can't be read.")
    if number_in(line) is None:
        raise HistoryError(f"The hand's number is over the limit of {MOST_NUMBER_DIGITS} digits.")
    return VENUES[(start.lastindex or 1) - 1]


def game_called(name: str, details: Details) -> Variant:
    variant = _GAMES.get(" ".join(name.casefold().split()))
    details.game = variant.key if variant else name
    if variant is None:
        raise SkippedError(f"Standpat does not play {name}.")
    return variant


def limit_called(words: str) -> Limit:
    return _LIMITS.get(words.lower(), "fixed")


def set_currency(details: Details, symbol: str, stated: str | None = None) -> None:
    code = stated or SIGN_CODES.get(symbol) or CODES.get(symbol, "")
    details.currency = sign_of(code, symbol)
    details.currency_code, details.currency_symbol = code, SIGNS.get(code, symbol[-1])


def is_full_tilts_own(line: str) -> bool:
    """Full Tilt's last years used PokerStars' software, and its format."""
    return bool(re.match(r"Full\s?Tilt\s?Poker", line, re.IGNORECASE))


def read_header(line: str, details: Details) -> Header:
    """Of PokerStars or Full Tilt."""
    full_tilt = is_full_tilts_own(line)
    rest = re.sub(" [–—] ", " - ", line.partition(":")[2])  # Word processors lengthen dashes.
    rest = (_tilt_place if full_tilt else _stars_place)(rest, details)
    found = (_TILT_GAME if full_tilt else _STARS_GAME).search(rest)
    if found is None:
        raise HistoryError("The hand's first line names no game.")
    variant = game_called(found["game"].strip(), details)
    stakes = _STAKES.search(rest)
    if stakes is None:
        raise HistoryError("The hand's first line gives no stakes.")
    if not details.tournament and (symbol := stakes[1].rstrip(". ")):
        stated = stakes[4] if symbol in ("$", "¥") and stakes[4] != "CAP" else None
        set_currency(details, symbol, stated)
    read_time(rest, details, day_last=full_tilt)
    return Header(variant, limit_called(found["limit"]), (stakes[2], stakes[3]))


def _stars_place(text: str, details: Details) -> str:
    """Take out the club and the buy-in, whose words could pass for a game or its stakes."""
    text = text.rpartition("}")[2]
    if tournament := _TOURNAMENT.search(text):
        details.event, details.tournament = tournament[0].capitalize(), True
        return _STARS_BUY_IN.sub("", text)
    return text


def _tilt_place(text: str, details: Details) -> str:
    place = _TILT_PLACE.match(text)
    if place is None:
        return text
    details.event, details.table, details.tournament = place[1] or "", place[2], bool(place[1])
    if size := re.search(r"([2-9]) max|heads up", place[3] or ""):
        details.seat_count = int(size[1] or 2)
    return text[place.end() - 2 :]


def read_time(text: str, details: Details, *, day_last: bool = False, zoned: bool = True) -> None:
    """The last time counts: a site gives its own after the player's, if they differ."""
    text = _LONG_DATE.sub(lambda date: f"{date[3]}/{_MONTHS.index(date[1]) + 1}/{date[2]}", text)
    stamps = list((_TILT_TIME if day_last else _STARS_TIME).finditer(text))
    try:
        moment, zone = _moment(stamps[-1]), stamps[-1]["zone"] or ""
    except (IndexError, ValueError):
        details.doubts.append("The first line's date can't be read, so the hand has none.")
        return
    details.day, details.time = moment.date(), moment.time()
    details.time_zone = "Asia/Kolkata" if zone == "IST" else REGIONS.get(zone, "")
    details.zone_abbreviation = "" if details.time_zone else zone
    if zoned and not zone:
        details.doubts.append("The first line names no time zone, so UTC is assumed.")


def _moment(stamp: re.Match[str]) -> datetime:
    year, month, day, hour, minute, second = (
        int(stamp[part] or 0) for part in ("year", "month", "day", "hour", "minute", "second")
    )
    if stamp["half"]:
        hour = hour % 12 + 12 * (stamp["half"] == "PM")
    return datetime(year, month, day, hour, minute, second)
