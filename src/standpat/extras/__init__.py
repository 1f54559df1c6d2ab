"""Tuned code for single games, a package for each. ``games.extras`` finds them."""
