"""One way for a kernel to ask either kind of strategy: a network, or the heads-up Badugi table."""

from typing import Any, NamedTuple

from numba import types
from numba.extending import overload

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import OPTIONS, called, inlined
from standpat.kernels.limit_engine.bitsets import ranks_of
from standpat.kernels.limit_engine.hand import CHOICES, FlatHand
from standpat.kernels.limit_engine.strengths import counting_cards
from standpat.kernels.neural.network import Decision, think
from standpat.kernels.tabular.layout import AS_LIKE, WHOLE

# A node's columns. From AFTER there is one for each choice: a node, or ~way out of the street.
STREET, FIRST_CHOICE, ROWS, ROW, AFTER = range(5)
PACKED, WANTED, UNPACKED = range(3)


class Book(NamedTuple):
    """A table laid out for kernels. ``codes`` holds only the pages that ``pages`` calls unpacked.

    Reading a packed page marks it wanted and plays like spots' average, so the caller unpacks
    those and runs again. A hand needs few of the pages, and all of them would take 300 MB.
    """

    nodes: Array
    roots: Array
    following: Array
    starts: Array
    like_starts: Array
    widths: Array
    buckets: Array  # By street and by the ranks that count, as bits.
    codes: Array
    pages: Array
    page_size: int


Guide = Array | Book


def consult(guide: Guide, hand: FlatHand, it: Decision, rarest: float) -> None:
    """Leave each choice's chance in ``it``."""
    raise TypeError("Only kernels call this.")


def note_move(guide: Guide, hand: FlatHand, choice: int) -> None:
    """Call before the choice is made."""
    raise TypeError("Only kernels call this.")


@inlined
def _is_unpacked(book: Book, place: int) -> bool:
    page = place // book.page_size
    book.pages[page] = max(book.pages[page], WANTED)
    return bool(book.pages[page] == UNPACKED)


@called
def _look_up(book: Book, hand: FlatHand, it: Decision) -> None:
    node = book.nodes[hand.node]
    width, ranks = book.widths[node[STREET]], ranks_of(counting_cards(hand.cards[hand.turn]))
    offset = node[ROW] * width + book.buckets[node[STREET], ranks]
    place = book.starts[hand.spot] + offset
    at_hand = _is_unpacked(book, place) & _is_unpacked(book, place + (node[ROWS] - 1) * width)
    if not at_hand or book.codes[place] == AS_LIKE:
        place = book.like_starts[hand.spot] + offset
    left = 1.0
    for choice in range(CHOICES):
        it.chances[choice] = 0.0
    for row in range(node[ROWS]):
        it.chances[node[FIRST_CHOICE] + row] = chance = book.codes[place + row * width] / WHOLE
        left -= chance
    it.chances[node[FIRST_CHOICE] + node[ROWS]] = left if left > 1e-6 else 0.0


@inlined
def _turn_to(book: Book, hand: FlatHand, choice: int) -> None:
    hand.node = book.nodes[hand.node, AFTER + choice]
    if hand.node < 0:
        hand.spot = book.following[hand.spot] + ~hand.node
        hand.node = book.roots[hand.spot]


@overload(consult, OPTIONS, strict=False)
def _consult(guide: Any, hand: Any, it: Any, rarest: Any) -> Any:
    if isinstance(guide, types.Array):
        return lambda guide, hand, it, rarest: think(guide, hand, it, rarest)
    return lambda guide, hand, it, rarest: _look_up(guide, hand, it)


@overload(note_move, OPTIONS, strict=False)
def _note_move(guide: Any, hand: Any, choice: Any) -> Any:
    if isinstance(guide, types.Array):
        return lambda guide, hand, choice: None
    return lambda guide, hand, choice: _turn_to(guide, hand, choice)
