"""Making what a job gives, or raises, fit to send to a page."""

import json
import logging
from collections.abc import Callable
from typing import Any

from standpat.core.errors import StandpatError


def as_json(function: Callable[..., Any], args: tuple[Any, ...]) -> bytes:
    return json.dumps(function(*args), allow_nan=False, separators=(",", ":")).encode()


def cause(error: Exception) -> str:
    """What to tell the player. An error that is no refusal of ours is logged too."""
    if isinstance(error, StandpatError):
        return str(error)
    logging.getLogger(__name__).error("A worker met a fault.", exc_info=error)
    return "Standpat met a fault of its own. The room's log has the details."
