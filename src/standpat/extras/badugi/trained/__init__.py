"""Badugi's trained strategies: a network for any table, and an exact table for heads-up."""
