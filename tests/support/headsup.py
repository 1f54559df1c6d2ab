"""Small games of heads-up Badugi, trained once for all the tests that ask."""

from functools import cache

from standpat.extras.badugi.trained.buckets import strategy_buckets
from standpat.extras.badugi.trained.training import badugi_walker
from standpat.extras.badugi.trained.tree import badugi_tree
from standpat.solver.tabular.trainer import Trainer


@cache
def trained(draws, iterations):
    """The trainer and its buckets."""
    buckets = strategy_buckets(len(draws) + 1)
    trainer = Trainer(badugi_walker(badugi_tree(draws), buckets))
    for _ in range(iterations):
        trainer.iterate()
    return trainer, buckets
