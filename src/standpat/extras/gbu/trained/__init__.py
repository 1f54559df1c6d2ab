"""The trained strategies of The Good, the Bad and the Ugly: two networks, as in Razz."""

# For ``matches.luck``: near the least-squares fit to matches between the built-in styles.
BETS_TO_COME = (45, 70, 15, 5)
