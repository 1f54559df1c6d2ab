"""Cards, moves, errors and what every game has in common."""
