"""Small games of heads-up Badugi, trained once for all the tests that ask."""

from functools import cache

from standpat.solver.tabular.buckets import strategy_buckets
from standpat.solver.tabular.game import badugi_walker
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import badugi_tree


@cache
def trained(draws, iterations):
    """The trainer and its buckets."""
    buckets = strategy_buckets(len(draws) + 1)
    trainer = Trainer(badugi_walker(badugi_tree(draws), buckets))
    for _ in range(iterations):
        trainer.iterate()
    return trainer, buckets
