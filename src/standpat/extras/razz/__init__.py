"""Tuned code for Razz."""
