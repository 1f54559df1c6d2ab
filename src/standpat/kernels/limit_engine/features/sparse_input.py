"""A list of a network's inputs that are not zero."""

from dataclasses import dataclass

from standpat.kernels.limit_engine.jitable import floats, integers, jitable_inline

MOST_ACTIVE = 112


@dataclass(slots=True)
class SparseInput:
    """Each feature takes the next run of inputs, from ``base``, whether or not it is set."""

    length: int = 0
    base: int = 0
    inputs: list[int] = integers(MOST_ACTIVE)
    values: list[float] = floats(MOST_ACTIVE)


@jitable_inline
def one_hot(features: SparseInput, category: int, kinds: int) -> None:
    """One of ``kinds`` alternatives. Anything greater counts as the last."""
    features.inputs[features.length] = features.base + min(category, kinds - 1)
    features.values[features.length] = 1.0
    features.length += 1
    features.base += kinds


@jitable_inline
def one_hot_if(features: SparseInput, wanted: bool, category: int, kinds: int) -> None:
    one_hot(features, category, kinds)
    features.length -= 1 - wanted


@jitable_inline
def scalar(features: SparseInput, amount: float) -> None:
    """A quantity of about 1. Odd stakes are held near to what training has seen."""
    features.inputs[features.length] = features.base
    features.values[features.length] = max(min(amount, 4.0), -4.0)
    features.length += amount != 0
    features.base += 1
