"""Heads-up fixed-limit Badugi from a table of every public history. It needs only NumPy."""

from standpat.bots.trained.headsup.table import HeadsUpTable

__all__ = ["HeadsUpTable"]
