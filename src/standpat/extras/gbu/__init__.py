"""Tuned code for The Good, the Bad and the Ugly."""
