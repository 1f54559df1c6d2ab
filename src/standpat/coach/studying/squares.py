"""How a game's holdings fall into a grid. Its ``grid`` extra gives ``shape(position, seat)``."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from standpat.coach.studying.messages import Grid
from standpat.core.errors import InputError, quoted
from standpat.games.extras import extra
from standpat.kernels.arrays import Array, Ints
from standpat.solver.position import Position
from standpat.solver.public import Public


class Square(NamedTuple):
    """``id`` is for links, ``label`` fits in the square, and ``words`` name it in full."""

    id: str
    label: str
    words: str


class HandClass(NamedTuple):
    """``members`` is by holding. A total overlaps the others, which share the holdings out."""

    id: str
    title: str
    members: Array
    is_total: bool = False


class Shape(NamedTuple):
    """``places`` is, by holding, its square's place in ``squares``."""

    grids: list[Grid]
    squares: list[Square]
    places: Ints
    classes: list[HandClass]

    def members(self, ids: Iterable[str]) -> Array:
        """By holding, whether it is in one of these squares or classes. ``all`` is every one."""
        numbers = {square.id: number for number, square in enumerate(self.squares)}
        classes = {each.id: each.members for each in self.classes}
        chosen, members = np.zeros(len(numbers), bool), np.zeros(len(self.places), bool)
        for name in ids:
            if name in numbers:
                chosen[numbers[name]] = True
            elif name in classes or name == "all":
                members |= classes.get(name, True)
            else:
                raise InputError(f"The grid here has no square or class called {quoted(name)}.")
        return members | chosen[self.places]


def shape_of(position: Position, seat: int) -> Shape:
    shape: Shape = extra(position.public.setup.variant, "grid").shape(position, seat)
    return shape


def title_of(public: Public, seat: int, name: str) -> str:
    shape = shape_of(Position(public), seat)
    titles = {each.id: each.title for each in shape.classes}
    return (titles | {square.id: square.words for square in shape.squares}).get(name, name)


def grid_of(
    title: str,
    about: str,
    rows: Sequence[str],
    columns: Sequence[str],
    square_at: Callable[[str, str], Square | None],
    wild: str = "",
) -> tuple[Grid, list[Square]]:
    found = [[square_at(row, column) for column in columns] for row in rows]
    cells = [[square and square.id for square in row] for row in found]
    grid = Grid(title=title, about=about, rows=[*rows], columns=[*columns], cells=cells, wild=wild)
    return grid, [square for row in found for square in row if square]


def places_in(squares: Sequence[Square], ids: Iterable[str]) -> Ints:
    numbers = {square.id: number for number, square in enumerate(squares)}
    return np.array([numbers[each] for each in ids])
