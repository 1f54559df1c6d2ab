"""Exact amounts. A hand is played in whole numbers of its smallest unit."""

from collections.abc import Iterable
from decimal import Decimal

from standpat.history.script import Amount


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
    return f"{sign}{currency}{in_file_units(-amount if sign else amount, decimals):,f}"
