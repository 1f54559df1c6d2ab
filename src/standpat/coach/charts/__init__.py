"""Charts of how to play. They are worked out when asked for.

A game's ``charts`` extra has ``CHARTS``: by key, a title and a function from a Form to a Sheet.
"""

from standpat.coach.charts.sheet import Form
from standpat.coach.results import Json
from standpat.core.errors import CannotJudgeError
from standpat.games.catalog import shipped_game
from standpat.games.extras import extra


def chart(game: object, **wishes: object) -> Json:
    """One chart, with the controls that lead to the others. ``wishes`` set those controls."""
    found, form = shipped_game(game), Form(wishes)
    if (drawn := extra(found, "charts")) is None:
        raise CannotJudgeError(f"The coach has no strategy for {found.title}, so it has no charts.")
    titles = {key: title for key, (title, _) in drawn.CHARTS.items()}
    title, draw = drawn.CHARTS[form.choose("chart", "Chart", titles)]
    return {"title": title, **draw(form).as_json(), "controls": form.controls}
