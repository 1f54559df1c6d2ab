"""Badugi's trained strategies: a network for any table, and an exact table for heads-up."""

# For ``matches.luck``: near the least-squares fit to matches between the built-in styles.
BETS_TO_COME = (40, 50, 25)
