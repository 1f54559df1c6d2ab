"""A hint with no values, from a trained network in plain NumPy, for while the coach compiles."""

from functools import cache

from standpat.coach.equity import price_in_words
from standpat.coach.results import Json
from standpat.coach.wording import action_of, label_of
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.scenes.words import in_a_sentence
from standpat.solver.dominated import undominated_moves
from standpat.solver.neural.network import Network
from standpat.solver.refusals import cannot_judge, why_no_strategy
from standpat.solver.trained import has_table, shipped_file

_NOTE = "This is the trained network's usual play. Values follow, and may change it."


def first_hint(view: PokerView) -> Json:
    """``move``, ``action`` and ``label`` are the play, as in an ``Option``."""
    game, decimals = view.setup.variant, view.setup.decimals
    if why := why_no_strategy(view.setup):
        raise cannot_judge(why, game)
    assert view.seat is not None
    chances, own = _network(game, len(view.hands) == 2).chances(view), view.value(view.seat)
    if not chances or not own:
        raise cannot_judge("unknown-play", game)
    move = max(undominated_moves(view, chances), key=lambda pair: pair[1])[0]
    label = label_of(move, decimals)
    sentences = [f"{label}.", f"You hold {in_a_sentence(own)}."]
    if view.to_call:
        sentences.append(price_in_words(view))
    return {
        "move": str(move),
        "action": action_of(move, decimals),
        "label": label,
        "reason": " ".join(sentences),
        "note": _NOTE,
    }


@cache
def _network(game: Variant, is_heads_up: bool) -> Network:
    """A heads-up table takes too long to open."""
    has_own = is_heads_up and not has_table(game)
    return Network.load(shipped_file(game, "heads-up" if has_own else "ring"))
