"""CFR on whole ranges for a two-player limit game with draws: a table, or the rest of a hand."""
