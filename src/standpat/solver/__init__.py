"""Strategies: training them, their files, and reading their chances at the table."""
