"""Badugi: kinds of hand, ranges read from draws, and what to throw."""
