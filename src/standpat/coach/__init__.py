"""Advice on a decision, and the review of a hand, from what one seat could know."""
