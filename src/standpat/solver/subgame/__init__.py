"""Solving the last round or two of a two-handed pot, where down cards block each other."""
