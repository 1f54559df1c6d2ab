"""Standpat: Badugi, Razz, The Good, the Bad and the Ugly, and Bai Buu.

The names here are the public library, and docs/api.md lists their members. The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import Card
from standpat.core.errors import IllegalMoveError, InputError, StandpatError
from standpat.core.hand import Hand
from standpat.core.moves import Move
from standpat.games.dealing import deal
from standpat.games.ranking import house_way, rank
from standpat.poker.stakes import Stakes
from standpat.poker.view import PokerView
from standpat.ranking.value import HandValue

if TYPE_CHECKING:
    from standpat.bots.roster import make_bot
    from standpat.history.history import History
    from standpat.history.phh.write import to_phh
    from standpat.history.reading import parse_histories, read_histories

__all__ = [
    "BaiBuuStakes",
    "BaiBuuView",
    "Card",
    "Hand",
    "HandValue",
    "History",
    "IllegalMoveError",
    "InputError",
    "Move",
    "PokerView",
    "Stakes",
    "StandpatError",
    "deal",
    "house_way",
    "make_bot",
    "parse_histories",
    "rank",
    "read_histories",
    "to_phh",
]

# Loaded on first use, so that importing the package stays quick.
_LAZY = {
    "History": "standpat.history.history",
    "make_bot": "standpat.bots.roster",
    "parse_histories": "standpat.history.reading",
    "read_histories": "standpat.history.reading",
    "to_phh": "standpat.history.phh.write",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'standpat' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
