"""Kernels that walk a two-player public tree with a whole range of hands at once."""
