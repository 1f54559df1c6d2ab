"""Bots playing each other: duplicate matches, and the PettingZoo environment."""
