"""Drills on the rules, practice for betting, puzzles, and playing on from a spot.

The room imports only the modules that need no NumPy, and reaches the others through ``worker``.
"""
