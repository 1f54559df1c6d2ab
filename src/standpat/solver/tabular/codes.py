"""How a table holds chances: a byte for each, in pages that are compressed one by one."""

import lzma
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import VECTOR
from standpat.solver.tabular.tree import Tree

Bytes = NDArray[np.uint8]

PAGE = 1 << 18
_FILTERS = [{"id": lzma.FILTER_LZMA2, "dict_size": PAGE, "lc": 4, "pb": 0}]


def padded(classes: int) -> int:
    """The width of a row with a place for each class of hand."""
    return -(-classes // VECTOR) * VECTOR


class TableLayout:
    """Every spot's rows, and then every group's. A node's last move takes the chance left over."""

    def __init__(self, tree: Tree, buckets: Ints) -> None:
        self.tree, self.buckets = tree, buckets
        self.widths = [padded(int(most) + 1) for most in buckets.max(axis=1)]
        self.starts = tree.starts(self.widths, short=True)
        groups = self.starts[-1] + tree.group_starts(self.widths, short=True)
        self.group_starts = groups[tree.group]
        self.size = int(groups[-1])


class Pages:
    """Reads raise ``lzma.LZMAError`` where a page is damaged."""

    def __init__(self, packed: Bytes, ends: Ints) -> None:
        self.packed, self.ends = packed, ends
        self._page = lru_cache(maxsize=64)(self._unpack)

    @classmethod
    def of(cls, codes: Bytes) -> "Pages":
        pages: Sequence[bytes] = [
            lzma.compress(codes[at : at + PAGE].data, lzma.FORMAT_RAW, filters=_FILTERS)
            for at in range(0, len(codes), PAGE)
        ]
        return cls(np.frombuffer(b"".join(pages), np.uint8), np.cumsum([*map(len, pages)]))

    def read(self, start: int, size: int) -> Bytes:
        codes = np.empty(size, np.uint8)
        for page in range(start // PAGE, -(-(start + size) // PAGE)):
            first, end = max(start, page * PAGE), min(start + size, (page + 1) * PAGE)
            part = self._page(page)[first - page * PAGE : end - page * PAGE]
            if len(part) != end - first:
                raise lzma.LZMAError("A page is too short")
            codes[first - start : end - start] = part
        return codes

    def _unpack(self, page: int) -> Bytes:
        packed = self.packed[self.ends[page - 1] if page else 0 : self.ends[page]]
        reader = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=_FILTERS)
        return np.frombuffer(reader.decompress(packed.data, PAGE), np.uint8)
