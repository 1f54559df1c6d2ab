"""How sites write amounts, cards and moves."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import InputError, quoted

SIGN = r"(?:[$€£₹¥]|Rs\.? ?|(?:US|CA?|AU?|NZ|HK|R)\$)"
# The codes of the signs that are not our own for their currencies.
SIGN_CODES = {
    "Rs": "INR", "US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD",
    "HK$": "HKD", "R$": "BRL",
}  # fmt: skip
_MARKS = "'\u2019\u2009\u202f"  # Apostrophes and thin spaces, which only ever part thousands.
NUMBER = rf"[0-9][0-9,.{_MARKS}]{{0,22}}(?<=[0-9])[KM]?"
MONEY = rf"{SIGN}?({NUMBER})"
_GROUPED = re.compile(r"(?:[0-9]+|[0-9]{1,3}(?:,[0-9]{2,3})*,[0-9]{3})(?:\.[0-9]+)?")
_DECIMAL_COMMA = re.compile(r"(?:[0-9]+|[0-9]{1,3}(?:\.[0-9]{3})+),[0-9]{1,2}")
_MARKED = re.compile(rf"[0-9]{{1,3}}(?:[{_MARKS}][0-9]{{3}})+(?:[.,][0-9]{{1,2}})?")
_THREE_PLACES = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_MULTIPLES = {"K": 1000, "M": 1_000_000}
_USUAL = "folds|checks|calls|bets|discards|stands pat|shows|brings[- ]in(?: low| high)? for"
_DAMAGED = r"(?:calls|bets|raises|brings|completes|discards|posts)\b"


class Dialect(NamedTuple):
    """``move`` gives a name, a verb, an amount and cards. ``like_a_move`` finds damaged ones.

    ``total`` and ``won`` are for the summary.
    """

    seat: re.Pattern[str]
    move: re.Pattern[str]
    like_a_move: re.Pattern[str]
    collected: re.Pattern[str]
    total: re.Pattern[str] = re.compile(rf"Total pot {MONEY}(.*?)\| Rake {MONEY}")
    won: re.Pattern[str] = re.compile(rf"\b(?:won|collected) \({MONEY}\)")


def moves(after_name: str, verbs: str) -> re.Pattern[str]:
    """``verbs`` are a site's own, beside the usual ones."""
    return re.compile(
        rf"(.{{1,60}}?){after_name}({_USUAL}|{verbs})"
        rf"(?: (?:{SIGN}?{NUMBER} to )?{MONEY})?(?: cards?| on)?"
        r"(?:,? and is all[- ]in|,? and (?:has reached the \S+ cap|is capped)| \(disconnect\))?"
        r"(?: \[([^\[\]]*)\](?: .*)?)?"
    )


POKERSTARS = Dialect(
    seat=re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({MONEY} in chips(?:, [^()]*)?\)(.*)"),
    move=moves(
        ": ",
        "raises|completes it to|mucks hand|sits out|is sitting out"
        "|posts (?:the ante|small blind|big blind|small & big blinds|straddle)",
    ),
    like_a_move=re.compile(rf"(.{{1,60}}?): {_DAMAGED}"),
    collected=re.compile(rf"(.{{1,60}}?) collected {MONEY} from (?:main |side )?pot(?:-[0-9]+)?"),
)
FULL_TILT = Dialect(
    seat=re.compile(rf"Seat ([0-9]{{1,2}}): (.+) \({MONEY}\)(,? is sitting out|)"),
    move=moves(
        " ",
        "raises to|completes it to|mucks|is sitting out|adds|antes|straddles"
        "|posts(?: the small blind of| the big blind of| a dead (?:small|big) blind of)?",
    ),
    like_a_move=re.compile(rf"(.{{1,60}}?) {_DAMAGED}"),
    collected=re.compile(
        r"(.{1,60}?) (?:wins|ties for) (?:the )?(?:high |low )?(?:main |side )?pot"
        rf"(?: #?[0-9]+)? \({MONEY}\).*"
    ),
)


@lru_cache(maxsize=4096)
def read_amount(text: str, decimals: int) -> int:
    digits = text.rstrip("KM")
    if _THREE_PLACES.fullmatch(text):
        raise InputError(f"{quoted(text)} is ambiguous: write thousands with a comma, as in 1,000.")
    if _MARKED.fullmatch(digits):
        digits = re.sub(f"[{_MARKS}]", "", digits).replace(",", ".")
    elif _GROUPED.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(digits):
        digits = digits.replace(".", "").replace(",", ".")
    else:
        raise InputError(f"{quoted(text)} is not an amount.")
    amount = Decimal(digits).scaleb(decimals) * _MULTIPLES.get(text[-1], 1)
    if amount != int(amount):
        unit = "cents" if decimals else "chips"
        raise InputError(f"{quoted(text)} is not a whole number of {unit}.")
    return int(amount)


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple(
        [UNKNOWN if word in ("X", "x", "XX", "xx") else Card(word) for word in text.split()]
    )
