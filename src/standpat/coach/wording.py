"""Moves and amounts as the coach writes them."""

import re

from standpat.core.cards import UNKNOWN, pretty
from standpat.core.moves import RAISES, Move
from standpat.history.money import spoken, written
from standpat.history.phh.codes import VERBS
from standpat.rankings.baibuu import natural

CHIPS_ONLY = (
    "Tournament play is judged by chips alone, as in a cash game. Near the prizes, staying in"
    " can be worth more than the chips say."
)
_LINKS = {"raise": " to", "complete": " to", "bring in": " for"}
_AMOUNT = re.compile(r"(?<= )(?=[0-9][0-9,.]*$)")


def action_of(move: Move, decimals: int = 0) -> str:
    """As PHH writes it, without the seat."""
    if move.action in RAISES:
        return f"cbr {written(move.amount or 0, decimals)}"
    verb = VERBS.get(move.action, "set" if move.action == "set" else "sd")
    return f"{verb} {''.join(move.cards)}".rstrip()


def label_of(move: Move, decimals: int = 0, currency: str = "") -> str:
    if move.action == "set":
        if UNKNOWN in move.cards:
            return "Set the hand"
        if natural(move.cards):
            return "Claim the natural"
        return f"Set {pretty(move.cards[:2])} High and {pretty(move.cards[2:])} Low"
    if move.cards:
        return f"Discard {pretty(move.cards)}"
    if move.amount is None:
        return move.action.capitalize()
    link = _LINKS.get(move.action, "")
    return f"{move.action.capitalize()}{link} {spoken(move.amount, decimals, currency)}"


def with_currency(label: str, currency: str) -> str:
    """For a label in a stored review, which may be from before labels had their currency."""
    return label if currency in label else _AMOUNT.sub(lambda _: currency, label)


def about(amount: float, currency: str = "") -> str:
    """An estimate, to two figures or the nearest whole unit."""
    figure = f"{amount:,.0f}" if abs(amount) >= 9.95 else f"{float(f'{amount:.2g}'):g}"
    return spoken(0, 0, currency).removesuffix("0") + figure


def percent(share: float) -> str:
    """Only a certainty is 0% or 100%."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def how_often(sample: list[bool]) -> str:
    """A sample shows nothing to be certain."""
    share = min(max(sum(sample) / len(sample), 0.001), 0.999)
    return f"{percent(share)} of the time"
