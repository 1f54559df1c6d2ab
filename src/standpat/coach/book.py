"""The heads-up Badugi table, laid out for kernels and unpacked as they come to need it."""

import numpy as np

from standpat.kernels.limit_engine.hand import CHOICES
from standpat.kernels.neural.policy import PACKED, UNPACKED, WANTED, Book
from standpat.solver.tabular import HeadsUpTable
from standpat.solver.tabular.codes import PAGE
from standpat.solver.tabular.tree import BET, NEXT, Node, Tree
from standpat.solver.tabular.values import VALUES

_MOST_PAGES = 250  # 64 MB. With more than this unpacked, the next question starts afresh.


class OpenBook:
    def __init__(self, table: HeadsUpTable) -> None:
        self._table, tree, layout = table, table.tree, table.layout
        buckets = np.zeros((len(layout.widths), 1 << 13), np.int64)
        buckets[:, [sum(1 << rank - 1 for rank in ranks) for ranks in VALUES]] = layout.buckets
        self.book = Book(
            np.array([_columns(tree, place, node) for place, node in enumerate(tree.nodes)]),
            roots=tree.root,
            following=tree.following,
            starts=layout.starts,
            like_starts=layout.like_starts,
            widths=np.array(layout.widths),
            buckets=buckets,
            codes=np.empty(0, np.uint8),
            pages=np.full(-(-layout.size // PAGE), UNPACKED, np.int64),
            page_size=PAGE,
        )

    def tidy(self) -> None:
        """Call between questions."""
        if np.count_nonzero(self.book.pages) > _MOST_PAGES:
            # The system gives zeroed memory only as it is written to.
            self.book = self.book._replace(codes=np.zeros(self._table.layout.size, np.uint8))
            self.book.pages[:] = PACKED
            self.book.pages[self.book.like_starts.min() // PAGE :] = WANTED
            self.unpack_wanted()

    def unpack_wanted(self) -> bool:
        """Say whether any page was."""
        wanted = np.flatnonzero(self.book.pages == WANTED).tolist()
        for page in wanted:
            part = self.book.codes[page * PAGE : (page + 1) * PAGE]
            part[:] = self._table.read(page * PAGE, len(part))
            self.book.pages[page] = UNPACKED
        return bool(wanted)


def _columns(tree: Tree, place: int, node: Node) -> list[int]:
    first = int(node.kind == BET and not tree.faces_bet(node))
    after = []
    for choice in range(CHOICES):
        # As at the table, a draw that is too large for the tree counts as the largest in it.
        child = node.first + min(max(choice - first, 0), node.moves - 1) if node.moves else place
        after.append(~tree.nodes[child].first if tree.nodes[child].kind == NEXT else child)
    return [node.street, first, max(node.moves - 1, 1), node.short_row, *after]
