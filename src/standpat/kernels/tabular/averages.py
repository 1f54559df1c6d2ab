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

_LEAST = 0.004  # A smaller chance is what is left of early iterations.


@kernel
def write_averages(
    game: GameArrays, spots: Spots, regrets: Array, codes: Array, shares: Floats
) -> None:
    """A hand that never came plays by its regrets, and with none it checks, calls or stays pat."""
    nodes = game.nodes
    for spot in range(len(spots.root)):
        width = game.widths[nodes[spots.root[spot], STREET]]
        for node in range(spots.root[spot], spots.end[spot]):
            moves = nodes[node, MOVES]
            at = spots.starts[spot] + nodes[node, ROW] * width
            to = spots.short_starts[spot] + nodes[node, SHORT_ROW] * width
            for hand in range(width if moves > 1 else 0):
                whole = _read(spots.sums, at + hand, width, moves, shares)
                whole = whole or _read(regrets, at + hand, width, moves, shares)
                if not whole:
                    shares[int(nodes[nodes[node, FIRST], KIND] == FOLD)] = whole = 1.0
                _write(codes, to + hand, width, moves, shares, whole)


@inlined
def _read(cells: Array, at: int, width: int, moves: int, shares: Floats) -> float:
    whole = 0.0
    for move in range(moves):
        shares[move] = max(cells[at + move * width], 0.0)
        whole += shares[move]
    return whole


@inlined
def _write(codes: Array, to: int, width: int, moves: int, shares: Floats, whole: float) -> None:
    """Running totals are rounded, so the parts add up and a chance of nothing stays nothing."""
    kept = 0.0
    for move in range(moves):
        kept += shares[move] if shares[move] >= _LEAST * whole else 0.0
        shares[move] = kept
    scale, written = WHOLE / kept, 0
    for move in range(moves - 1):
        parts = int(shares[move] * scale + 0.5)
        codes[to + move * width], written = parts - written, parts
