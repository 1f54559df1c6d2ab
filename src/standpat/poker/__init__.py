"""The rules of the three poker games, as one engine."""
