"""A worker process's loop: a line of JSON in, a line of JSON out, until the pipe closes."""

import json
import logging
import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from standpat.core.errors import StandpatError

Json = dict[str, Any]
Tasks = Mapping[str, Callable[..., Json]]


def serve(tasks: Tasks) -> None:
    with suppress(AttributeError, OSError):
        os.nice(5)
    try:
        for line in sys.stdin.buffer:
            print(json.dumps(_answer(tasks, *json.loads(line))), flush=True)
    except (BrokenPipeError, KeyboardInterrupt):
        os._exit(1)  # An ordinary exit would try the closed pipe once more.


def _answer(tasks: Tasks, task: str, question: Json) -> Json:
    try:
        return tasks[task](**question)
    except Exception as error:  # Dying would make everyone else wait for a new process.
        return {"error": cause(error)}


def cause(error: Exception) -> str:
    """What to tell the player. An error that is no refusal of ours is logged too."""
    if isinstance(error, StandpatError):
        return str(error)
    logging.getLogger(__name__).error("A worker met a fault.", exc_info=error)
    return "Standpat met a fault of its own. The room's log has the details."
