"""Writing a file so that it appears whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from standpat.core.errors import InputError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def replacing(out: Path, *, binary: bool = False) -> Iterator[IO[Any]]:
    """Whatever was there stays, unless the block ends well and has written something.

    A link is written through, and a file keeps its permissions.
    """
    target = Path(os.path.realpath(out))
    if not target.parent.is_dir():
        raise InputError(f"There is no folder {(target if out.is_symlink() else out).parent}.")
    if os.path.lexists(target) and not target.is_file():
        example = "" if binary else ", such as hands.phhs"
        raise InputError(f"{out} is not a file: name one{example}.")
    if target.exists() and not os.access(target, os.W_OK):
        raise InputError(f"{out} is read-only.")
    # Hidden, so a folder's reader skips it.
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}")
    try:
        with draft.open("wb") if binary else draft.open("w", -1, "utf-8", newline="\n") as stream:
            if target.exists():
                shutil.copymode(target, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())  # Some disks say only now that they are full.
        if draft.stat().st_size:
            draft.replace(target)
    except OSError as error:
        if error.errno not in _NO_ROOM and error.filename != str(draft):
            raise
        cause = "the disk has no room for it" if error.errno in _NO_ROOM else error.strerror
        raise InputError(f"{out} can't be written: {cause}. Nothing was changed.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
