"""Heads-up fixed-limit Badugi: training on whole ranges, and the best response to a strategy."""

from standpat.training.headsup.exploiting import best_response
from standpat.training.headsup.response import Response
from standpat.training.headsup.training import solve

__all__ = ["Response", "best_response", "solve"]
