"""Where compiled code and lookup tables are kept between runs."""

import hashlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import platformdirs

from standpat.kernels.arrays import Array

# Says, at INFO, when something has to be built. The command line listens.
log = logging.getLogger("standpat.compiling")

_PACKAGE = Path(__file__).parent.parent
_SOURCES = ("kernels", "rankings", "core")
_UNUSED_SECONDS = 30 * 24 * 3600


def source_hash(package: Path = _PACKAGE) -> str:
    """Numba notices a change to a kernel's own file, but not to one that the kernel calls."""
    digest = hashlib.sha256()
    for part in _SOURCES:
        for path in sorted((package / part).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def folder() -> Path:
    """The folder for these sources. It may be read-only or missing, which costs only time."""
    home = os.environ.get("STANDPAT_CACHE") or platformdirs.user_cache_dir("standpat", False)
    path = Path(home) / "compiled" / source_hash()
    with suppress(OSError):
        path.mkdir(parents=True, exist_ok=True)
        os.utime(path)
        for other in path.parent.glob("[0-9a-f]" * len(path.name)):
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    return path


def stored(build: Callable[[], tuple[Array, ...]]) -> Callable[[], tuple[Array, ...]]:
    """Build some tables once, and from then on read them from the cache."""

    @cache
    @wraps(build)
    def tables() -> tuple[Array, ...]:
        path = folder() / f"{build.__name__}.npz"
        with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(path) as saved:
            return tuple(saved[name] for name in saved.files)
        log.info("Building %s", build.__name__)
        built = build()
        # Another process may be reading, so the file appears whole or not at all.
        with suppress(OSError), tempfile.TemporaryDirectory(dir=path.parent) as drafts:
            np.savez(draft := Path(drafts, path.name), *built)
            draft.chmod(0o644)
            draft.replace(path)
        return built

    return tables
