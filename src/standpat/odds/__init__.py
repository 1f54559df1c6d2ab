"""Equity, ranges, outs, and best play at Bai Buu."""
