"""Stored amounts, which are in millionths of a purse's unit, as the pages word them."""

from collections.abc import Collection
from decimal import Decimal

from standpat.coach.wording import about
from standpat.history.money import in_file_units, spoken

PLAYED = "played"  # At a cash table.
PLAYED_TOURNAMENT = "played-tournament"
IMPORTED_TOURNAMENT = "tournament"
PLAYED_HERE = (PLAYED, PLAYED_TOURNAMENT)
IS_PLAYED_HERE = f"purse IN {PLAYED_HERE}"  # In SQL.
MILLIONTHS = 10**6
_CHIPS = {
    PLAYED: "Played here",
    PLAYED_TOURNAMENT: "Tournaments here",
    IMPORTED_TOURNAMENT: "Imported tournaments",
    "chips": "Imported chips",
}


def exact(millionths: int) -> Decimal:
    """A stored amount, with no more decimal places than it needs."""
    amount = in_file_units(millionths, 6)
    return next(short for places in (0, 2, 6) if (short := round(amount, places)) == amount)


def currency_of(purse: str) -> str:
    """What goes before the digits of an amount."""
    return "" if purse in _CHIPS else prefix_for(purse)


def prefix_for(currency: str) -> str:
    """A code such as CAD stands apart from the digits, and a sign does not."""
    return spoken(0, 0, currency).removesuffix("0")


def label_of_purse(purse: str, among: Collection[str] = ()) -> str:
    if purse == PLAYED and PLAYED_TOURNAMENT in among:
        return "Cash games here"
    return _CHIPS.get(purse, f"Cash games in {purse}")


def money(millionths: int, purse: str) -> str:
    sign = "+" if millionths > 0 else "−" if millionths else ""
    return sign + spoken(exact(abs(millionths)), 0, currency_of(purse))


def roughly(millionths: int, purse: str) -> str:
    """A cost, which is an average and so no exact amount."""
    amount, sign = millionths / MILLIONTHS, currency_of(purse)
    return sign + (f"{amount:,.2f}" if sign and 0.01 <= amount < 100 else about(amount))
