"""The kinds of mistake, so that a player's commonest can be counted.

What is stored is a kind's id: its name here and, after a colon, a step's place or a rank.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from standpat.core.cards import RANKS, rank_name
from standpat.core.game import Game
from standpat.core.moves import RAISES, Move
from standpat.poker.steps import Bet
from standpat.poker.variant import Variant

if TYPE_CHECKING:  # It needs NumPy, which a page that only names mistakes does not.
    from standpat.coach.spot import Spot

_STRONG = 7
_SETTING = {
    "foul": "Fouling the hand",
    "weak-low": "Weakening the Low hand to strengthen the High",
    "weak-high": "Weakening the High hand to strengthen the Low",
    "weak-both": "Missing a setting that is better in both hands",
}
_PLAIN = {
    "start-fold-to-raise": "Folding too much to a raise",
    "start-fold": "Folding playable starting hands",
    "start-loose-to-raise": "Playing too many hands against a raise",
    "start-loose": "Playing weak starting hands",
    "start-raise": "Raising too many starting hands",
    "start-limp": "Limping instead of raising",
    "start-passive": "Not raising good starting hands",
    "break-strong": "Breaking a strong {made}",
    "snow": "Snowing in the wrong spots",
    "missed-snow": "Drawing instead of snowing",
    "wrong-cards": "Keeping the wrong cards",
    "draw-many": "Drawing too many cards",
    "draw-few": "Drawing too few cards",
}
_BY_STEP = {
    "fold": "Folding too much {when}",
    "call": "Calling too wide {when}",
    "bluff": "Bluffing in the wrong spots {when}",
    "thin-bet": "Betting too thin {when}",
    "thin-raise": "Raising too thin {when}",
    "missed-bluff": "Missing bluffs {when}",
    "missed-bet": "Missing value bets {when}",
    "missed-raise": "Missing raises for value {when}",
}
_BY_RANK = {
    "break": "Breaking {a_rank}-high {made} too soon",
    "keep": "Keeping {a_rank}-high {made} too long",
}


def kind_words(game: Game, kind: str) -> str:
    """A kind that this coach does not know is shown as it was stored."""
    return _kinds(game).get(kind, kind)


def kind_asked(game: Game, asked: str) -> str:
    """The id for a link's ``kind``, which the first release wrote as the words."""
    return next((kind for kind, words in _kinds(game).items() if words == asked), asked)


@lru_cache(64)
def _kinds(game: Game) -> dict[str, str]:
    if not isinstance(game, Variant):
        return _SETTING
    made = game.halves[0].ranking.half.lower()
    kinds = {name: words.format(made=made) for name, words in _PLAIN.items()}
    for place, step in enumerate(game.steps):
        if not isinstance(step, Bet):
            when = game.when(place)
            kinds |= {f"{name}:{place}": w.format(when=when) for name, w in _BY_STEP.items()}
    for rank in RANKS:
        parts = {"a_rank": f"{'an' if rank in 'A8' else 'a'} {rank_name(rank)}", "made": made}
        kinds |= {f"{name}:{rank}": words.format(**parts) for name, words in _BY_RANK.items()}
    return kinds


def kind_of(spot: "Spot", played: Move, best: Move, equity: float) -> str:
    if spot.is_draw:
        return _draw(spot, played, best)
    if not spot.view.street:
        return _start(spot, played, best)
    return f"{_bet(played, best, spot.is_ahead(equity))}:{spot.view.step}"


def _start(spot: "Spot", played: Move, best: Move) -> str:
    raised = any(act.action in RAISES for act in spot.view.actions[0])
    if played.action == "fold":
        return "start-fold-to-raise" if raised else "start-fold"
    if best.action == "fold":
        return "start-loose-to-raise" if raised else "start-loose"
    if played.action in RAISES:
        return "start-raise"
    return "start-limp" if spot.is_unopened and played.action == "call" else "start-passive"


def _bet(played: Move, best: Move, ahead: bool) -> str:
    if played.action == "fold":
        return "fold"
    if played.action == "call" and best.action == "fold":
        return "call"
    if played.action in RAISES:
        if best.action == "fold" or not ahead:
            return "bluff"
        return "thin-bet" if played.action == "bet" else "thin-raise"
    if not ahead:
        return "missed-bluff"
    return "missed-bet" if played.action == "check" else "missed-raise"


def _draw(spot: "Spot", played: Move, best: Move) -> str:
    if (made := spot.made_hand()) and not (played.cards and best.cards):
        if played.cards and made[0].low <= _STRONG:
            return "break-strong"
        return f"{'break' if played.cards else 'keep'}:{made[0].rank}"
    if not played.cards:
        return "snow"
    if not best.cards:
        return "missed-snow"
    if len(played.cards) == len(best.cards):
        return "wrong-cards"
    return "draw-many" if len(played.cards) > len(best.cards) else "draw-few"
