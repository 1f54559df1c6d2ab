"""The heads-up Badugi table, laid out for kernels and unpacked as they come to need it."""

from collections.abc import Callable

import numpy as np

from standpat.extras.badugi.trained.values import VALUES
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.kernels.neural.badugi_table import PACKED, UNPACKED, WANTED, PackedTable
from standpat.kernels.tabular.layout import NEXT
from standpat.solver.tabular.codes import PAGE, Bytes, TableLayout
from standpat.solver.tabular.tree import Node, Tree

_MOST_PAGES = 250  # 64 MB. With more than this unpacked, the next question starts afresh.


class Pager:
    def __init__(self, layout: TableLayout, read: Callable[[int, int], Bytes]) -> None:
        self._size, self._read, tree = layout.size, read, layout.tree
        buckets = np.zeros((len(layout.widths), 1 << 13), np.int64)
        buckets[:, [sum(1 << rank - 1 for rank in ranks) for ranks in VALUES]] = layout.buckets
        self._table = PackedTable(
            np.array([_columns(tree, place, node) for place, node in enumerate(tree.nodes)]),
            roots=tree.root,
            following=tree.following,
            starts=layout.starts,
            group_starts=layout.group_starts,
            widths=np.array(layout.widths),
            buckets=buckets,
            codes=np.empty(0, np.uint8),
            pages=np.full(-(-layout.size // PAGE), UNPACKED, np.int64),
            page_size=PAGE,
        )

    def run(self, kernel: Callable[[PackedTable], object]) -> None:
        """Again and again, until the kernel has had every page that it read."""
        self._evict()
        kernel(self._table)
        while self._unpack_wanted():
            kernel(self._table)

    def _evict(self) -> None:
        if np.count_nonzero(self._table.pages) > _MOST_PAGES:
            # The system gives zeroed memory only as it is written to.
            self._table = self._table._replace(codes=np.zeros(self._size, np.uint8))
            self._table.pages[:] = PACKED
            self._table.pages[self._table.group_starts.min() // PAGE :] = WANTED
            self._unpack_wanted()

    def _unpack_wanted(self) -> bool:
        """Say whether any page was."""
        wanted = np.flatnonzero(self._table.pages == WANTED).tolist()
        for page in wanted:
            part = self._table.codes[page * PAGE : (page + 1) * PAGE]
            part[:] = self._read(page * PAGE, len(part))
            self._table.pages[page] = UNPACKED
        return bool(wanted)


def _columns(tree: Tree, place: int, node: Node) -> list[int]:
    first = tree.first_choice(node)
    after = []
    for choice in range(CHOICES):
        # As at the table, a draw that is too large for the tree counts as the largest in it.
        child = node.first + min(max(choice - first, 0), node.moves - 1) if node.moves else place
        after.append(~tree.nodes[child].first if tree.nodes[child].kind == NEXT else child)
    return [node.street, first, max(node.moves - 1, 1), node.short_row, *after]
