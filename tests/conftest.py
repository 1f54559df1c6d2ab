"""A hand that a test deals with no seed gets the same cards in every run, and in any order."""

import gc
import random

import pytest

from standpat.core.dealer import Dealer

_CHANCE = random.Random(0)
Dealer().source(None).getrandbits = _CHANCE.getrandbits


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _CHANCE.seed(item.nodeid)


def pytest_collection_finish():
    gc.freeze()  # Or each full garbage collection walks through every library and every test.
