"""Standpat: Badugi, Razz, The Good, the Bad and the Ugly, and Bai Buu.

The names here are the public library, and docs/api.md lists their members. The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import Card
from standpat.core.errors import CannotJudgeError, IllegalMoveError, InputError, StandpatError
from standpat.core.hand import Hand
from standpat.core.moves import Move
from standpat.games.dealing import deal
from standpat.games.ranking import house_way, rank
from standpat.games.redealing import deal_from
from standpat.poker.stakes import Stakes
from standpat.poker.view import PokerView
from standpat.rankings.value import HandValue

if TYPE_CHECKING:
    from standpat.bots.roster import make_bot
    from standpat.coach.coach import advise, review
    from standpat.coach.results import Advice, Decision, Option, Review
    from standpat.history.history import History
    from standpat.history.phh.write import to_phh
    from standpat.history.reading import parse_histories, read_histories
    from standpat.matches.library import MatchResult, match
    from standpat.matches.rl.making import make_env
    from standpat.odds.baibuu import best_play
    from standpat.odds.batch import rank_many
    from standpat.odds.edge import house_edge
    from standpat.odds.equity import equity
    from standpat.odds.icm import PrizeEquities, icm
    from standpat.odds.outs import outs
    from standpat.odds.results import Chances, Odds, Outs
    from standpat.solver.study import Study, study

__all__ = [
    "Advice",
    "BaiBuuStakes",  # not a game's name: a class
    "BaiBuuView",  # not a game's name: a class
    "CannotJudgeError",
    "Card",
    "Chances",
    "Decision",
    "Hand",
    "HandValue",
    "History",
    "IllegalMoveError",
    "InputError",
    "MatchResult",
    "Move",
    "Odds",
    "Option",
    "Outs",
    "PokerView",
    "PrizeEquities",
    "Review",
    "Stakes",
    "StandpatError",
    "Study",
    "advise",
    "best_play",
    "deal",
    "deal_from",
    "equity",
    "house_edge",
    "house_way",
    "icm",
    "make_bot",
    "make_env",
    "match",
    "outs",
    "parse_histories",
    "rank",
    "rank_many",
    "read_histories",
    "review",
    "study",
    "to_phh",
]

# Loaded on first use, so that importing the package stays quick.
_LAZY = {
    "advise": "standpat.coach.coach",
    "review": "standpat.coach.coach",
    "Advice": "standpat.coach.results",
    "Decision": "standpat.coach.results",
    "Option": "standpat.coach.results",
    "Review": "standpat.coach.results",
    "History": "standpat.history.history",
    "make_bot": "standpat.bots.roster",
    "MatchResult": "standpat.matches.library",
    "match": "standpat.matches.library",
    "make_env": "standpat.matches.rl.making",
    "parse_histories": "standpat.history.reading",
    "read_histories": "standpat.history.reading",
    "to_phh": "standpat.history.phh.write",
    "Chances": "standpat.odds.results",
    "Odds": "standpat.odds.results",
    "Outs": "standpat.odds.results",
    "best_play": "standpat.odds.baibuu",  # not a game's name: a module
    "equity": "standpat.odds.equity",
    "house_edge": "standpat.odds.edge",
    "PrizeEquities": "standpat.odds.icm",
    "icm": "standpat.odds.icm",
    "outs": "standpat.odds.outs",
    "rank_many": "standpat.odds.batch",
    "Study": "standpat.solver.study",
    "study": "standpat.solver.study",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'standpat' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY})
