"""Compiled kernels, and the only importer of Numba. Python calls them once a batch.

A card is its ``Card.code``, and a hand's value is its ``HandValue.strength``. A batch of deals has
a row for each card and a column for each deal, which lets the compiler work on many deals at once.
"""
