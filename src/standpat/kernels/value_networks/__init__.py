"""Solving one round of betting, with a network that values the rest of the hand."""
