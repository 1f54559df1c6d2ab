"""Equity, ranges, outs, tournament equity, and best play at Bai Buu."""
