"""The solver's model of the game."""

from standpat.games.catalog import VARIANTS
from standpat.solver.subgame.stud import StudModel

MODEL = StudModel(VARIANTS["razz"])
