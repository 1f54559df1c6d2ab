"""Razz's trained strategies: one network for heads-up, and one for larger tables."""
