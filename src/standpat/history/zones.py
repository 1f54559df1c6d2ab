"""When a hand was played, from the ways that files name a time zone."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from standpat.core.errors import quoted
from standpat.history.script import Details

# The sites keep one name all year: their CET is an hour later in summer.
REGIONS = {
    "ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver",
    "PT": "America/Los_Angeles", "AT": "America/Halifax", "NT": "America/St_Johns",
    "AKT": "America/Anchorage", "HT": "Pacific/Honolulu", "BRT": "America/Sao_Paulo",
    "ART": "America/Argentina/Buenos_Aires", "WET": "Europe/Lisbon", "CET": "Europe/Paris",
    "EET": "Europe/Helsinki", "MSK": "Europe/Moscow", "CCT": "Asia/Shanghai", "JST": "Asia/Tokyo",
    "AWT": "Australia/Perth", "ACT": "Australia/Adelaide", "AET": "Australia/Sydney",
    "NZT": "Pacific/Auckland", "UTC": "UTC",
}  # fmt: skip
# Hours east of UTC. CST, IST, BST and AST are left out, as each names zones far apart.
_OFFSETS = {
    "GMT": 0, "Z": 0, "EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
    "AKST": -9, "AKDT": -8, "HST": -10, "WEST": 1, "CEST": 2, "EEST": 3, "HKT": 8, "SGT": 8,
    "KST": 9, "AWST": 8, "ACST": 9.5, "ACDT": 10.5, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13,
}  # fmt: skip
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-])(1[0-4]|0?[0-9])(?::?([0-5][0-9]))?")
_NAME = re.compile(r"[A-Za-z][\w+-]{0,30}(?:/[\w+-]{1,30}){0,2}", re.ASCII)
# 0 stands for no date, and the calendar's last day can't be shown in every zone.
_YEARS = range(1971, 9999)


def moment_of(details: Details) -> int:
    """Unix seconds, or 0 for a hand with no date. A zone that is not known is taken as UTC."""
    if details.day is None or details.day.year not in _YEARS:
        return 0
    zone = _zone_of(details) if details.time else UTC
    return int(datetime.combine(details.day, details.time or time(12), zone or UTC).timestamp())


def doubts_about_time(details: Details) -> list[str]:
    if details.day is None:
        return []
    if details.day.year not in _YEARS:
        return [f"The year {details.day.year} is out of range, so the hand counts as undated."]
    name = details.time_zone or details.zone_abbreviation
    if details.time and name and _zone_of(details) is None:
        return [f"The time zone {quoted(name)} is unknown or ambiguous, so UTC is assumed."]
    return []


def _zone_of(details: Details) -> tzinfo | None:
    return _zone(details.time_zone) or _zone(details.zone_abbreviation)


@lru_cache(maxsize=64)
def _zone(name: str) -> tzinfo | None:
    short = name.strip().upper()
    if short in _OFFSETS:
        return timezone(timedelta(hours=_OFFSETS[short]))
    if offset := _OFFSET.fullmatch(short):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    key = REGIONS.get(short, name.strip())
    try:
        return ZoneInfo(key) if _NAME.fullmatch(key) else None
    except (KeyError, ValueError, OSError):
        return None
