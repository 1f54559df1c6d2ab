"""Fixed-limit poker as one record of integers, and the features that a seat sees of it.

These functions run as they are for a bot at the table, and are compiled for self-play.
"""
