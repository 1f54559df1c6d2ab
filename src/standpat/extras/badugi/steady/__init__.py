"""Badugi: kinds of hand, ranges read from draws, and what to throw."""

from standpat.extras.badugi.steady.drawing import draw
from standpat.extras.badugi.steady.model import BadugiModel as Model

__all__ = ["Model", "draw"]
