"""The opponent for any poker game, which knows only its steps and rankings. It needs NumPy."""

from standpat.bots.general.drawing import draw
from standpat.bots.general.model import GeneralModel as Model

__all__ = ["Model", "draw"]
