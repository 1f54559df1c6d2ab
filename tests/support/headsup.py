"""Small games of heads-up Badugi, trained once for all the tests that ask."""

from functools import cache

from standpat.bots.trained.headsup.tree import badugi_tree
from standpat.training.headsup.buckets import strategy_buckets
from standpat.training.headsup.game import badugi_walker
from standpat.training.headsup.trainer import Trainer


@cache
def trained(draws, iterations):
    """The trainer and its buckets."""
    buckets = strategy_buckets(len(draws) + 1)
    trainer = Trainer(badugi_walker(badugi_tree(draws), buckets))
    for _ in range(iterations):
        trainer.iterate()
    return trainer, buckets
