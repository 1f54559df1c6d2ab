"""Why a decision cannot be studied or judged. It needs no NumPy, so the room may ask."""

from standpat.core.errors import CannotJudgeError
from standpat.core.game import Game
from standpat.poker.setup import Setup
from standpat.solver.trained import has_trained

# Why a decision is not judged, by the id that a review stores.
_WHY_NOT = {
    "no-strategy": "The coach has no strategy for {game}, so it does not judge the play.",
    "pot-limit": "The coach knows only fixed limit, and this hand is pot limit.",
    "no-limit": "The coach knows only fixed limit, and this hand is no limit.",
    "forced-bets": "The coach does not know straddles, dead blinds or uneven antes.",
    "unknown-cards": "{player}'s own cards are not known.",
    "unknown-play": (
        "The play so far departs from the rules that the coach knows, such as in who acted first."
    ),
    "not-a-setting": (
        "The coach judges only how a hand is set. The house's edge is the same on any wager, "
        "and the dice change nothing."
    ),
}


def why_not_words(why_id: str, game: Game, player: str = "The player") -> str:
    """A reason that this coach does not know is shown as it was stored."""
    template = _WHY_NOT.get(why_id)
    return template.format(game=game.title, player=player) if template else why_id


def cannot_judge(why_id: str, game: Game, player: str = "The player") -> CannotJudgeError:
    error = CannotJudgeError(why_not_words(why_id, game, player))
    error.why_id = why_id
    return error


def why_no_strategy(setup: Setup) -> str | None:
    """The id of the reason that the coach judges nothing at such a table, if so."""
    if not has_trained(setup.variant):
        return "no-strategy"
    return None if setup.stakes.limit == "fixed" else f"{setup.stakes.limit}-limit"
