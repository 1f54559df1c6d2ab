"""Numbers as callers hand them over."""

from typing import Any


def plain(value: Any) -> Any:
    """One of NumPy's numbers as Python's own, and anything else as it is."""
    if getattr(value, "shape", None) != () or not hasattr(value, "item"):
        return value
    item = value.item()
    # By way of its text, so that a float32's 2.9 stays 2.9.
    return float(str(value)) if isinstance(item, float) and hasattr(value, "is_integer") else item
