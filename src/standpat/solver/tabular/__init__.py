"""Heads-up fixed-limit Badugi from a table of every public history. It needs only NumPy."""

from standpat.solver.tabular.table import HeadsUpTable

__all__ = ["HeadsUpTable"]
