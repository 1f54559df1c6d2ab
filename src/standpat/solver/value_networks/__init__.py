"""Solving to the end of a round, with a network for what follows, and training such networks.

The method is that of DeepStack (Moravčík and others, 2017) and ReBeL (Brown and others, 2020).
"""
