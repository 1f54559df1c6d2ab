"""The poker games, as data."""

from standpat.poker.variants.badugi import BADUGI
from standpat.poker.variants.gbu import GBU
from standpat.poker.variants.razz import RAZZ

__all__ = ["BADUGI", "GBU", "RAZZ", "VARIANTS"]

VARIANTS = {variant.key: variant for variant in (BADUGI, RAZZ, GBU)}
