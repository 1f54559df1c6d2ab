"""Tournaments: the format, and the director who seats, moves and pays across its tables."""
