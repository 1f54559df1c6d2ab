"""Exact amounts. A hand is played in whole numbers of its smallest unit."""

from collections.abc import Iterable
from decimal import Decimal

from standpat.history.script import Amount

# The currencies that go by a sign. The rest go by their codes, so that no two are added up.
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
CODES = {sign: code for code, sign in SIGNS.items()}


def sign_of(code: str, symbol: str) -> str:
    """What to put before an amount, given a file's currency code, its symbol, or both."""
    code = code.strip().upper()
    return SIGNS.get(code, code[:12]) or symbol[:4]


def in_file_units(amount: Amount, decimals: int) -> Decimal:
    return Decimal(amount).scaleb(-decimals) if decimals else Decimal(amount)


def all_in_file_units(amounts: Iterable[Amount], decimals: int) -> tuple[Decimal, ...]:
    if not decimals:
        return tuple(map(Decimal, amounts))
    unit = in_file_units(1, decimals)
    return tuple([unit * amount for amount in amounts])


def written(amount: Amount, decimals: int = 0) -> str:
    """The amount as a number in TOML, JSON or CSV."""
    if type(amount) is int and not decimals:
        return str(amount)
    return f"{in_file_units(amount, decimals):f}"


def spoken(amount: Amount, decimals: int = 0, currency: str = "") -> str:
    """The amount as people write it: -$1,060.38."""
    sign = "-" if amount < 0 else ""
    currency += " " if currency[-1:].isalpha() else ""
    return f"{sign}{currency}{in_file_units(-amount if sign else amount, decimals):,f}"
