"""Trained strategies: what they can do, their files, and the tabular and neural trainers."""
