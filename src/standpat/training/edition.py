"""What a cluster's worker does with a job: check that it has the same Standpat, then run it."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[1]
# Jobs seed the random module, so a worker with several threads must still run one at a time.
_ONE_AT_A_TIME = threading.Lock()


@cache
def edition(package: Path = _PACKAGE) -> str:
    """A digest of the code and strategies. Two commits can share a version number."""
    digest = hashlib.sha256()
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.strategy")], key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def run_sealed(sealed: bytes) -> Any:
    function, job = pickle.loads(sealed)
    with _ONE_AT_A_TIME:
        return function(job)


def opener() -> Callable[[str, bytes], tuple[str | None, Any]]:
    """What runs a sealed job for an edition. It gives what the worker lacks, or else the result.

    Dask sends a nested function whole, so this one runs where Standpat is not installed.
    """

    def open_job(wanted: str, sealed: bytes) -> tuple[str | None, Any]:
        from importlib import import_module
        from importlib.util import find_spec

        from distributed import get_worker

        worker = f"The worker at {get_worker().address}"
        if not find_spec("standpat"):
            return f"{worker} does not have Standpat installed.", None
        try:
            theirs = import_module("standpat.training.edition")
        except ImportError as error:
            return f"{worker} has another version of Standpat, or a broken one: {error}.", None
        if theirs.edition() != wanted:
            return (
                f"{worker} has another version of Standpat. Install this one and restart it.",
                None,
            )
        return None, theirs.run_sealed(sealed)

    return open_job
