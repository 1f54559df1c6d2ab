"""One way for a kernel to ask either kind of strategy: a network's weights, or a table."""

from typing import Any

from numba import types
from numba.extending import overload

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import OPTIONS
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.kernels.neural.badugi_table import PackedTable, follow_choice, look_up
from standpat.kernels.neural.network import Decision, evaluate

Policy = Array | PackedTable


def ask_policy(policy: Policy, hand: HandRecord, decision: Decision, rarest: float) -> None:
    """Leave each choice's chance in ``decision``."""
    raise TypeError("Only kernels call this.")


def advance_policy(policy: Policy, hand: HandRecord, choice: int) -> None:
    """Call before the choice is made."""
    raise TypeError("Only kernels call this.")


@overload(ask_policy, OPTIONS, strict=False)
def _ask_policy(policy: Any, hand: Any, decision: Any, rarest: Any) -> Any:
    if isinstance(policy, types.Array):
        return lambda policy, hand, decision, rarest: evaluate(policy, hand, decision, rarest)
    return lambda policy, hand, decision, rarest: look_up(policy, hand, decision)


@overload(advance_policy, OPTIONS, strict=False)
def _advance_policy(policy: Any, hand: Any, choice: Any) -> Any:
    if isinstance(policy, types.Array):
        return lambda policy, hand, choice: None
    return lambda policy, hand, choice: follow_choice(policy, hand, choice)
