"""Standpat: Badugi, Razz, The Good, the Bad and the Ugly, and Bai Buu.

The names here are the public library, and docs/api.md lists their members. The rest is internal.
"""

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

__all__ = [
    "BaiBuuStakes",
    "BaiBuuView",
    "Card",
    "Hand",
    "HandValue",
    "IllegalMoveError",
    "InputError",
    "Move",
    "PokerView",
    "Stakes",
    "StandpatError",
    "deal",
    "house_way",
    "rank",
]
