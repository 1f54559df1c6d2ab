"""Tuned code for Badugi."""
