"""A hand as the archive keeps it: its PHH, and what the list and the statistics need."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from standpat.archive.amounts import IMPORTED_TOURNAMENT, MILLIONTHS, PLAYED, PLAYED_TOURNAMENT
from standpat.archive.hand_stats import Flag, HandStats, stats_of
from standpat.archive.opponents import Seen, opponents_in
from standpat.archive.stakes import stakes_of
from standpat.history.history import History
from standpat.history.money import in_file_units
from standpat.history.phh.write import to_phh, unannotated
from standpat.history.reading import parse_stored
from standpat.history.script import Details
from standpat.history.sites.header import VENUES
from standpat.history.zones import moment_of
from standpat.poker import events as ev
from standpat.poker.state import PokerState
from standpat.poker.variant import Variant

_SHOWS = re.compile(r"\s*'p[0-9] sm[^']*',")
_LEAST_SITE_NUMBER = 100_000  # A lower one may count the hands of a session.


class Entry(NamedTuple):
    """``purse`` names what the amounts are in, and only hands of one purse are ever added up.

    ``net`` is the hero's, in millionths, and ``bets`` the same in big bets or Bai Buu wagers.
    ``open_phh`` has every card, and is kept only for a hand played against computers alone.
    ``former_key`` is the key that the first release gave the hand, if that was another.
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
    former_key: bytes | None = None
    definition: str | None = None  # Of a user's game.
    opponents: Sequence[Seen] = ()


def entry_of(history: History, *, played: bool = False) -> Entry:
    """A finished hand. A played one is cut down to what its hero saw."""
    details, hero = history.details, history.details.hero
    phh = to_phh(history, viewer=hero if played else None)
    stats, variant = stats_of(history), _variant_of(history)
    net = None if hero is None or history.payoffs is None else history.payoffs[hero]
    place = _room(details) if played else ", ".join(filter(None, (details.venue, _room(details))))
    number = "" if details.number is None else str(details.number)
    key, former_key = (_digest(_content(phh)),) * 2 if played else _keys(history)
    return Entry(
        at=moment_of(details),
        game=variant.id if variant else history.game or "",
        purse=_purse(details, played),
        stakes=stakes_of(history),
        number=number[:40],
        place=place[:100],
        words="\n".join([number, place, *history.players]).casefold()[:600],
        players=len(history.players),
        hero="" if hero is None else history.players[hero][:100],
        cards=" ".join(stats.cards),
        outcome=stats.outcome,
        net=None if net is None else round(net * MILLIONTHS),
        bets=None if net is None else _in_bets(net, stats, history),
        flags=stats.flags | (Flag.UNTIMED if details.time is None else 0),
        key=key,
        phh=phh,
        former_key=None if former_key == key else former_key,
        definition=variant.definition if variant and not variant.is_shipped else None,
        opponents=opponents_in(history),
    )


def _variant_of(history: History) -> Variant | None:
    return history.state.setup.variant if isinstance(history.state, PokerState) else None


def _room(details: Details) -> str:
    return details.event or details.table


def _purse(details: Details, played: bool) -> str:
    if details.in_tournament:
        return PLAYED_TOURNAMENT if played else IMPORTED_TOURNAMENT
    return PLAYED if played else details.currency or "chips"


def _in_bets(net: Decimal, stats: HandStats, history: History) -> float:
    state = history.state
    decimals = state.setup.decimals if isinstance(state, PokerState) else 0
    return float(net / in_file_units(stats.unit, decimals))


def _keys(history: History) -> tuple[bytes, bytes]:
    """The same for a hand however it comes: from its site, converted, annotated or exported."""
    details = history.details
    former = _as_first_read(details)
    if details.venue in VENUES and details.number is not None:
        session = not isinstance(details.number, int) or details.number < _LEAST_SITE_NUMBER
        when = f"{details.day} {details.time}" if session else ""
        # Converters reuse numbers, so a number alone does not tell two hands apart.
        key = _digest(f"{_numbered(history, details)}\n{when}\n{_play(history)}")
        return key, _digest(_numbered(history, former))
    current = replace(
        former,
        number=details.number,
        hero=details.hero,
        currency=details.currency,
        part_of_date=details.part_of_date,
    )
    key = _digest(_content(to_phh(replace(history, details=current))))
    if current == former and "number" not in details.first_release:
        return key, key
    return key, _digest(_content(to_phh(replace(history, details=former))))


def same_play(stored: str, phh: str) -> bool:
    """Whether the text found under a hand's former key is that hand, and not another."""
    if stored == phh:
        return True
    old, new = parse_stored(stored), parse_stored(phh)
    if old.state is None or new.state is None:
        return False
    # The first release lost some dates, and a site's own number needs none.
    numbered = isinstance(new.number, int) and new.number >= _LEAST_SITE_NUMBER
    same_day = numbered or old.details.day in (None, new.details.day)
    return same_day and _play(old) == _play(new)


def _as_first_read(details: Details) -> Details:
    plain = replace(
        unannotated(details),
        time=details.time and details.time.replace(microsecond=0),
        zone_abbreviation="",
        part_of_date={},
        currency_code="",
        currency_symbol="",
        unnamed=frozenset(),
    )
    return replace(plain, **details.first_release)


def _numbered(history: History, details: Details) -> str:
    hero = "" if details.hero is None else history.players[details.hero]
    return f"{details.venue}\n{details.number}\n{hero}"


def _play(history: History) -> str:
    """The stacks, the hero's cards and the bets, in words that no format or unit changes."""
    state, hero = history.state, history.details.hero
    assert state is not None
    if not isinstance(state, PokerState):
        return to_phh(replace(history, details=Details()))
    scale = MILLIONTHS // 10**state.setup.decimals
    words = [history.game, *(stack * scale for stack in state.setup.stacks)]
    for event in state.events:
        if type(event) is ev.Acted:
            words.append(f"{event.seat}:{event.paid * scale}")
        elif type(event) is ev.Dealt and event.seat == hero:
            words += sorted(event.down + event.up)
    return " ".join(map(str, words))


def _content(phh: str) -> str:
    """A winner can show after the hand was first stored, and a table can be renamed."""
    return re.sub(r"\ntable = .*", "", _SHOWS.sub("", phh))


def _digest(identity: str) -> bytes:
    return hashlib.blake2b(identity.encode(errors="replace"), digest_size=16).digest()
