"""Drills for learning a game."""
