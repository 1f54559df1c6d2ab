"""Training a table for a two-player limit game with draws, by CFR on whole ranges."""
