"""The templates, apart from HTTP so that a worker can fill them."""

from pathlib import Path

import jinja2

from standpat.coach.studying.usual import examples_of
from standpat.core.game import Game
from standpat.games.catalog import GAMES
from standpat.games.facts import facts_of
from standpat.games.outline import outline_of, summary_of
from standpat.games.ranking import rank
from standpat.solver.trained import trained_games

_HERE = Path(__file__).parent
_EXTRAS = _HERE.parent / "extras"

templates = jinja2.Environment(
    loader=jinja2.ChoiceLoader(
        [
            jinja2.FileSystemLoader(_HERE / "templates"),
            jinja2.PrefixLoader({"extras": jinja2.FileSystemLoader(_EXTRAS)}),
        ]
    ),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals |= {
    "games": [game for game in GAMES.values() if game.featured],
    "more_games": [game for game in GAMES.values() if not game.featured],
    "game_facts": [facts_of(game) for game in GAMES.values()],
    "studied_games": trained_games(),
    "examples_of": examples_of,
    "outline_of": outline_of,
    "summary_of": summary_of,
    "rank": lambda game, cards, wild=None: rank(game, cards, wild=wild),
}
templates.filters["tens"] = lambda name: name.replace("T-", "10-").replace("-T", "-10")


def rules_template(game: Game) -> str:
    """The page that was written for the game, or else the one that is made from its steps."""
    written = f"{game.key.replace('-', '_')}/rules.html"
    has_written = game.is_shipped and (_EXTRAS / written).is_file()
    return f"extras/{written}" if has_written else "rules/made.html"
