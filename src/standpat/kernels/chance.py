"""Random numbers that depend only on a seed and a position, never on which thread asks.

This is SplitMix64: the n-th number is a hash of ``key + n * STEP``.
"""

from typing import Any

from numpy import int64, uint32, uint64

from standpat.kernels.compiling import inlined

STEP = uint64(0x9E37_79B9_7F4A_7C15)


@inlined
def scrambled(state: uint64) -> uint64:
    state = (state ^ state >> uint64(30)) * uint64(0xBF58_476D_1CE4_E5B9)
    state = (state ^ state >> uint64(27)) * uint64(0x94D0_49BB_1331_11EB)
    return state ^ state >> uint64(31)


@inlined
def below(bits: Any, limit: Any) -> int64:
    """A number under ``limit``, from the low 32 bits. For a card it is even to one part in 10⁸."""
    return int64(uint64(uint32(bits)) * uint64(uint32(limit)) >> uint64(32))


@inlined
def far_below(bits: uint64, limit: Any) -> int64:
    """The same from 53 bits, for long lists."""
    return int64(int64(bits >> uint64(11)) * 2.0**-53 * limit)
