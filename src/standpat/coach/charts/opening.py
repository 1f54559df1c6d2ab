"""The first decision of a game with blinds: the positions, and the play that leads up to it."""

from collections.abc import Sequence
from typing import NamedTuple

from standpat.coach.charts.sheet import Form
from standpat.coach.studying.table import positions
from standpat.core.cards import Card
from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine import hand as record
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.poker.setup import MOST_PLAYERS, usual_setup
from standpat.poker.stakes import Stakes
from standpat.solver.position import position_at
from standpat.solver.public import Step
from standpat.solver.study import Study

BLINDS_NOTE = "Fixed limit, with blinds of half a small bet and one, and deep stacks."
TABLE_SIZES = {n: str(n) if n > 2 else "2 (heads-up)" for n in range(2, MOST_PLAYERS + 1)}
_STACK = 1000


class Opening(NamedTuple):
    """``choices`` are those of the players who have acted before you."""

    players: int
    choices: list[int]
    story: str

    @property
    def seat(self) -> int:
        return (len(self.choices) + (1 if self.players == 2 else 2)) % self.players

    @property
    def is_big_blind(self) -> bool:
        return len(self.choices) == self.players - 1


def opening_from(form: Form) -> Opening:
    players = form.choose("players", "Players", TABLE_SIZES, 6)
    names = positions(players)
    keys = [name.lower().replace(" + ", "-").replace(" ", "-") for name in names]
    seats = dict(zip(keys, names, strict=True))
    place = keys.index(form.choose("position", "Your position", seats, "button"))
    before = {key: f"{seats[key]} raises" for key in keys[:place]}
    if place < players - 1:
        before = {"none": "Nobody is in", **before}
    raiser = form.choose("raiser", "Before you", before, "none" if "none" in before else "button")
    choices = [record.RAISE if key == raiser else record.FOLD for key in keys[:place]]
    if raiser != "none":
        story = f"{before[raiser]}{', and the others before you fold' * (place > 1)}."
    else:
        story = "Everyone before you folds." if place else "You are first to act."
    return Opening(players, choices, story)


def study_after(game: str, players: int, up: Sequence[Card], choices: Sequence[int]) -> Study:
    """At the usual stakes, once each seat has its up-card, if any, and those choices are made."""
    position = position_at(usual_setup(VARIANTS[game], Stakes(), (_STACK,) * players), ())
    for seat, card in enumerate(up):
        position = position.after(Step(record.DEAL, seat, card=bits_of([card])))
    for choice in choices:
        position = position.after_choice(choice)
    return Study(position)
