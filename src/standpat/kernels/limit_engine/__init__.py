"""Fixed-limit poker as one flat record of integers, and what a seat sees of it.

These functions run as they are for a bot at the table, and are compiled for self-play.
"""
