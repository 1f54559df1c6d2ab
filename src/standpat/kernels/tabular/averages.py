"""Turning a subgame's sums into a fixed strategy, in which every hand has chances of its own."""

from standpat.kernels.arrays import Array, Floats
from standpat.kernels.compiling import inlined, kernel
from standpat.kernels.tabular.layout import (
    FIRST,
    FOLD,
    KIND,
    MOVES,
    ROW,
    SHORT_ROW,
    STREET,
    WHOLE,
    GameArrays,
)
from standpat.kernels.tabular.rounding import Spots

_SHARE, _OWED = range(2)  # Rows of the work array.
_NEAR = 0.15  # Of a part. A smaller chance is what is left of early iterations.


@kernel
def write_averages(
    game: GameArrays, spots: Spots, regrets: Array, codes: Array, work: Floats
) -> None:
    """A hand that never came plays by its regrets, and with none it checks, calls or stays pat."""
    nodes = game.nodes
    for spot in range(len(spots.root)):
        width = game.widths[nodes[spots.root[spot], STREET]]
        for node in range(spots.root[spot], spots.end[spot]):
            moves = nodes[node, MOVES]
            at = spots.starts[spot] + nodes[node, ROW] * width
            to = spots.short_starts[spot] + nodes[node, SHORT_ROW] * width
            for move in range(moves):
                work[_OWED, move] = 0.0
            for hand in range(width if moves > 1 else 0):
                reach = _read(spots.sums, at + hand, width, moves, work)
                if not reach and not _read(regrets, at + hand, width, moves, work):
                    work[_SHARE, int(nodes[nodes[node, FIRST], KIND] == FOLD)] = 1.0
                _write(codes, to + hand, width, moves, work, reach)


@inlined
def _read(cells: Array, at: int, width: int, moves: int, work: Floats) -> float:
    whole = 0.0
    for move in range(moves):
        work[_SHARE, move] = max(cells[at + move * width], 0.0)
        whole += work[_SHARE, move]
    return whole


@inlined
def _write(codes: Array, to: int, width: int, moves: int, work: Floats, reach: float) -> None:
    """Running totals are rounded, so that the parts add up and no chance comes from nothing.

    Each hand's error is passed on to the next, so the range bluffs as often as it should.
    """
    whole = running = 0.0
    for move in range(moves):
        whole += work[_SHARE, move]
    written = 0
    for move in range(moves - 1):
        running += work[_SHARE, move] / whole * WHOLE
        parts, owed = int(running + _NEAR), work[_OWED, move]
        if running - parts > _NEAR and owed + (running - parts - 0.5) * reach > 0:
            parts += 1
        parts = max(parts, written) if work[_SHARE, move] / whole * WHOLE > _NEAR else written
        if WHOLE - running <= _NEAR:
            parts = WHOLE
        work[_OWED, move] += (running - parts) * reach
        codes[to + move * width], written = parts - written, parts
