"""Opponents that play from strategies trained by self-play."""
