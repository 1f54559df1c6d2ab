"""Reading one hand of a site's text."""

import re
from collections.abc import Sequence

from standpat.core.errors import StandpatError
from standpat.history.limits import MOST_ACTIONS, MOST_LINE_CHARACTERS, TOO_MANY_ACTIONS
from standpat.history.posts import departures_in
from standpat.history.replay import CUT_OFF
from standpat.history.script import (
    Block,
    CutOffError,
    Details,
    HistoryError,
    Script,
    SkippedError,
)
from standpat.history.sites import kingsclub, winamax
from standpat.history.sites.header import is_full_tilts_own, read_header, venue_of
from standpat.history.sites.setup import read_setup
from standpat.history.sites.steps import Steps
from standpat.history.sites.transcript import Transcript
from standpat.history.sites.words import FULL_TILT, POKERSTARS

_CENTS = re.compile(r"Seat .*\([0-9,'\u2019]+\.[0-9]{1,2}\b")
# A cut can't change what these say: the payment of a pot, or a seat's line in the summary.
_SAFE_LAST_LINE = re.compile(
    r".* from (?:\w+ )?pot(?: [0-9]| ?\(\w+\))?|.* pot \(\S+\).*|Total pot .*No rake"
    r"|Seat .* (?:showed|mucked) (?!.*won [0-9,.]*$).*"
)
_OTHER_DIALECTS = {"Winamax": winamax.open_hand, "KingsClub": kingsclub.open_hand}


def read_site_hand(block: Block, details: Details) -> Script:
    lines = [line.replace("\xa0", " ").strip()[:MOST_LINE_CHARACTERS] for line in block.lines]
    if lines[-1] and not _SAFE_LAST_LINE.fullmatch(lines[-1][:300]):
        lines.pop()  # It may stop in the middle of an amount.
    if not any(lines[1:]):
        raise CutOffError(CUT_OFF)
    details.venue = venue_of(lines[0])
    text = _OTHER_DIALECTS.get(details.venue, _open_hand)(lines, details)
    text.read(lines[1:], block.first_line + 1)
    cut_off = not text.is_whole
    if cut_off and not any(entry.verb != "deal" for entry in text.play):
        raise CutOffError(CUT_OFF)
    if not text.play:  # Full Tilt does not always say that it has called a hand off.
        raise SkippedError("No cards were dealt.")
    try:
        setup = read_setup(text, block.first_line)
    except StandpatError as error:
        raise _blame_unreadable_line(text, error) from None
    steps = Steps(setup)
    _add_play(steps, text, setup.names)
    if len(steps.steps) > MOST_ACTIONS:
        raise HistoryError(TOO_MANY_ACTIONS)
    if cut_off:
        steps.drop_unfinished_deal()
    _describe(details, text, setup.names, steps.hero)

    def place(index: int) -> tuple[int, str]:
        return steps.lines[index], lines[steps.lines[index] - block.first_line]

    claim = text.claim(setup.names)
    return Script(setup, steps.steps, place, claim, departures_in(setup), cut_off)


def _open_hand(lines: list[str], details: Details) -> Transcript:
    header = read_header(lines[0], details)
    if lines[0].endswith("(partial)"):
        raise CutOffError("The site recorded only a part of this hand.")
    cents = details.currency or "." in "".join(header.stakes) or any(map(_CENTS.match, lines[:12]))
    dialect = FULL_TILT if is_full_tilts_own(lines[0]) else POKERSTARS
    return Transcript(dialect, header, 2 if cents else 0)


def _blame_unreadable_line(text: Transcript, error: StandpatError) -> StandpatError:
    if text.play and text.play[0].verb == "unreadable":
        return HistoryError("This post can't be read.", text.play[0].line)
    return error


def _add_play(steps: Steps, text: Transcript, names: Sequence[str]) -> None:
    """The summary has cards that the play leaves out, and sometimes the whole showdown."""
    last = {}
    for entry in text.play:
        steps.add(entry)
        last[entry.name] = entry.verb
    for name, entry in text.showed.items():
        if name in names:
            steps.add(entry if last.get(name) == "show" else entry._replace(verb="show"))
    for name, entry in text.mucked.items():
        if name in names:
            steps.add(entry if last.get(name) == "muck" else entry._replace(verb="muck"))


def _describe(details: Details, text: Transcript, names: Sequence[str], hero: int | None) -> None:
    details.table = text.table or details.table
    details.seat_count = text.size or details.seat_count
    places = [text.seats[name].number for name in names]
    details.seats = places if all(places) else ()  # PHH counts them from 1.
    details.hero = hero
    details.mucked = {
        s: text.mucked[name].cards for s, name in enumerate(names) if name in text.mucked
    }
