"""Training networks by sampled self-play on real cards."""
