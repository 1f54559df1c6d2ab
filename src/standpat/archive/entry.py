"""A hand as the archive keeps it: its PHH, and what the list and the statistics need."""

import hashlib
import re
from datetime import UTC, datetime, time, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from standpat.archive.conduct import Conduct, Flag, conduct_of
from standpat.history.history import History
from standpat.history.money import in_file_units, spoken
from standpat.history.phh.write import to_phh
from standpat.history.script import Details
from standpat.poker.state import PokerState

PLAYED = "played"
MILLIONTHS = 10**6
_SITES = ("PokerStars", "Full Tilt")
_SHOWS = re.compile(r"\s*'p[0-9] sm[^']*',")


class Entry(NamedTuple):
    """``purse`` names what the amounts are in, and only hands of one purse are ever added up.

    ``net`` is the hero's, in millionths, and ``bets`` the same in big bets or Bai Buu wagers.
    ``open_phh`` has every card, and is kept only for a hand played against computers alone.
    """

    at: int
    game: str
    purse: str
    stakes: str
    number: str
    place: str
    words: str
    players: int
    hero: str
    cards: str
    outcome: str
    net: int | None
    bets: float | None
    flags: int
    key: bytes
    phh: str
    open_phh: str | None = None


def entry_of(history: History, *, played: bool = False) -> Entry:
    """A finished hand. A played one is cut down to what its hero saw."""
    details, hero = history.details, history.details.hero
    phh = to_phh(history, viewer=hero if played else None)
    conduct = conduct_of(history)
    net = None if hero is None or history.payoffs is None else history.payoffs[hero]
    place = details.table if played else ", ".join(filter(None, (details.venue, _room(details))))
    number = "" if details.number is None else str(details.number)
    return Entry(
        at=_moment(details),
        game=history.game or "",
        purse=PLAYED if played else _purse(details),
        stakes=stakes_of(history),
        number=number[:40],
        place=place[:100],
        words="\n".join([number, place, *history.players]).casefold()[:600],
        players=len(history.players),
        hero="" if hero is None else history.players[hero][:100],
        cards=" ".join(conduct.cards),
        outcome=conduct.outcome,
        net=None if net is None else round(net * MILLIONTHS),
        bets=None if net is None else _in_bets(net, conduct, history),
        flags=conduct.flags | (Flag.UNTIMED if details.time is None else 0),
        key=_key(history, phh),
        phh=phh,
    )


def exact(millionths: int) -> Decimal:
    """A stored amount, with no more decimal places than it needs."""
    amount = in_file_units(millionths, 6)
    return next(short for places in (0, 2, 6) if (short := round(amount, places)) == amount)


def stakes_of(history: History) -> str:
    state = history.state
    if not isinstance(state, PokerState):
        return str(state.setup.stakes) if state else ""
    stakes, sign = state.setup.stakes, history.details.currency
    fixed = stakes.limit == "fixed"
    sizes = (stakes.small_bet, stakes.big_bet) if fixed else (stakes.small_blind, stakes.big_blind)
    scale = MILLIONTHS // 10**state.setup.decimals
    limit = "" if fixed else f" {stakes.limit} limit"
    return "/".join(spoken(exact(size * scale), 0, sign) for size in sizes) + limit


def _room(details: Details) -> str:
    return details.event or details.table


def _purse(details: Details) -> str:
    return "tournament" if details.tournament else details.currency or "chips"


def _in_bets(net: Decimal, conduct: Conduct, history: History) -> float:
    state = history.state
    decimals = state.setup.decimals if isinstance(state, PokerState) else 0
    return float(net / in_file_units(conduct.unit, decimals))


def _moment(details: Details) -> int:
    """Unix seconds, or 0 for a hand with no date."""
    if details.day is None or details.day.year < 1971:
        return 0
    zone = _zone(details.time_zone) if details.time else UTC
    return int(datetime.combine(details.day, details.time or time(12), zone).timestamp())


@lru_cache(maxsize=64)
def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return UTC


def _key(history: History, phh: str) -> bytes:
    """The same for a hand however it comes: from its site, converted, or exported from here."""
    details = history.details
    if details.venue in _SITES and details.number is not None:
        hero = "" if details.hero is None else history.players[details.hero]
        identity = f"{details.venue}\n{details.number}\n{hero}"
    else:
        # A winner can show after the hand was first stored, and a table can be renamed.
        identity = re.sub(r"\ntable = .*", "", _SHOWS.sub("", phh))
    return hashlib.blake2b(identity.encode(errors="replace"), digest_size=16).digest()
