"""Badugi for the solver, in the model without card removal."""

from standpat.extras.badugi.solving.model import BadugiModel

MODEL = BadugiModel()
