"""Looking up a heads-up table whose buckets are of hands ranked as badugis."""

from typing import NamedTuple

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import ranks_of
from standpat.kernels.limit_engine.hand import CHOICES, HandRecord
from standpat.kernels.limit_engine.strengths import counting_cards
from standpat.kernels.neural.network import Decision
from standpat.kernels.tabular.layout import AS_GROUP, WHOLE

# A node's columns. From AFTER there is one for each choice: a node, or ~exit from the street.
STREET, FIRST_CHOICE, ROWS, ROW, AFTER = range(5)
PACKED, WANTED, UNPACKED = range(3)


class PackedTable(NamedTuple):
    """A table laid out for kernels. ``codes`` holds only the pages that ``pages`` calls unpacked.

    Reading a packed page marks it wanted and plays as the spot's group, so the caller unpacks
    those and runs again. A hand needs few of the pages, and all of them would take 300 MB.
    """

    nodes: Array
    roots: Array
    following: Array
    starts: Array
    group_starts: Array
    widths: Array
    buckets: Array  # By street and by the ranks that count, as bits.
    codes: Array
    pages: Array
    page_size: int


@inlined
def _is_unpacked(table: PackedTable, place: int) -> bool:
    page = place // table.page_size
    table.pages[page] = max(table.pages[page], WANTED)
    return bool(table.pages[page] == UNPACKED)


@called
def look_up(table: PackedTable, hand: HandRecord, decision: Decision) -> None:
    node = table.nodes[hand.node]
    width, ranks = table.widths[node[STREET]], ranks_of(counting_cards(hand.cards[hand.turn]))
    offset = node[ROW] * width + table.buckets[node[STREET], ranks]
    place = table.starts[hand.spot] + offset
    at_hand = _is_unpacked(table, place) & _is_unpacked(table, place + (node[ROWS] - 1) * width)
    if not at_hand or table.codes[place] == AS_GROUP:
        place = table.group_starts[hand.spot] + offset
    left = 1.0
    for choice in range(CHOICES):
        decision.chances[choice] = 0.0
    for row in range(node[ROWS]):
        chance = table.codes[place + row * width] / WHOLE
        decision.chances[node[FIRST_CHOICE] + row] = chance
        left -= chance
    decision.chances[node[FIRST_CHOICE] + node[ROWS]] = left if left > 1e-6 else 0.0


@inlined
def follow_choice(table: PackedTable, hand: HandRecord, choice: int) -> None:
    hand.node = table.nodes[hand.node, AFTER + choice]
    if hand.node < 0:
        hand.spot = table.following[hand.spot] + ~hand.node
        hand.node = table.roots[hand.spot]
