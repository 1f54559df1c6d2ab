"""The text that PokerStars and Full Tilt write."""
