"""Bai Buu: a wager, an answer to the offer of the dice, and the house way."""

from random import Random

from standpat.baibuu.house_way import house_way
from standpat.baibuu.view import BaiBuuView
from standpat.bots.styles import Style
from standpat.core.moves import Move


def decide(view: BaiBuuView, style: Style, random: Random) -> Move:
    first = view.legal_moves[0]
    if first.action == "wager":
        return Move("wager", _wager(view, random.choice(style.wagers)))
    if first.action == "set":
        way = house_way(view.cards)
        return way.setting.move if way else first
    return Move("shake" if random.random() < style.shakes else "pass")


def _wager(view: BaiBuuView, units: int) -> int:
    """A multiple of the least wager, and no more than a quarter of the stack if that allows."""
    assert view.seat is not None
    least = view.stakes.min_wager
    most = min(view.stakes.max_wager, view.stacks[view.seat] // 4)
    return least * max(1, min(units, most // least))
