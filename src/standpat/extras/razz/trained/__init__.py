"""Razz's trained strategies: one network for heads-up, and one for larger tables."""

# For ``matches.luck``: near the least-squares fit to matches between the built-in styles.
BETS_TO_COME = (20, 30, 5, 0)
