"""Charts of what the shipped strategies do. They are worked out when asked for, without Numba."""

from collections.abc import Callable

from standpat.coach.charts import badugi, baibuu, breaking, gbu, razz
from standpat.coach.charts.sheet import Form, Sheet
from standpat.coach.results import Json
from standpat.games.catalog import find_game

CHARTS: dict[str, dict[str, tuple[str, Callable[[Form], Sheet]]]] = {
    "badugi": {
        "starting": ("Starting hands", badugi.starting_hands),
        "breaking": ("Breaking a badugi", breaking.when_to_break),
    },
    "razz": {"starting": ("Starting hands", razz.starting_hands)},
    "gbu": {"starting": ("Starting hands", gbu.starting_hands)},
    "baibuu": {"setting": ("Where the house way is wrong", baibuu.departures)},
}


def chart(game: object, **wishes: object) -> Json:
    """One chart, with the controls that lead to the others. ``wishes`` set those controls."""
    charts, form = CHARTS[find_game(str(game)).key], Form(wishes)
    titles = {key: title for key, (title, _) in charts.items()}
    title, draw = charts[form.choose("chart", "Chart", titles)]
    return {"title": title, **draw(form).as_json(), "controls": form.controls}
