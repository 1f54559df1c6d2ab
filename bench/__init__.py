"""Benchmarks. Each module's ``run`` measures Standpat, and any peer, in the same process run."""

Figures = dict[str, float | int | str | bool]
