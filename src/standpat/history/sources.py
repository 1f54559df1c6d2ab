"""The files behind a path: itself, a folder's, or a zip archive's."""

import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, NoReturn

from standpat.core.errors import InputError
from standpat.history import limits
from standpat.history.text import NotAHistoryError

# What a damaged file or archive raises, as it is opened or part-way through.
READ_ERRORS = (OSError, EOFError, zipfile.BadZipFile, zlib.error)
_MOST_INDEX_BYTES = 400 * limits.MOST_ARCHIVE_FILES
_LONGEST_NAME = 300


class Source(NamedTuple):
    """``named`` is false for a file that merely lay in a folder or archive."""

    name: str
    size: int
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    named: bool


def sources(path: Path, name: str, *, named: bool = True) -> Iterator[Source]:
    """Each must be read before the next is asked for. A refused one raises when opened."""
    try:
        if path.is_dir():
            for inner in _walk(path):
                label = str(Path(name, inner.relative_to(path)))
                if why := _not_a_file(inner):
                    yield Source(label, 0, partial(_refuse, why), False)
                else:
                    yield from sources(inner, label, named=False)
            return
        size = path.stat().st_size
        if size > limits.MOST_FILE_BYTES:
            raise InputError(_too_large("The file is", size, limits.MOST_FILE_BYTES))
        if _is_zip(path):
            yield from _members(path, name)
        else:
            yield Source(name, size, lambda: path.open("rb"), named)
    except (InputError, *READ_ERRORS) as error:
        yield Source(name, 0, partial(_refuse, error), named)
    except (ValueError, RecursionError):
        refusal = InputError("The path has a character that none may have, or goes too deep.")
        yield Source(name, 0, partial(_refuse, refusal), named)


def _not_a_file(path: Path) -> Exception | None:
    try:
        if path.is_file():
            return None
        if path.is_dir():
            return NotAHistoryError("It is a link to a folder, which is read only if you name it.")
    except OSError as error:
        return error
    return NotAHistoryError("It is a broken link, or not an ordinary file.")


def _walk(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted((name for name in folders if not _is_clutter(name)), key=_naturally)
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for name in sorted(files + links, key=_naturally):
            if not _is_clutter(name):
                yield Path(parent, name)
    if unreadable:
        raise unreadable[0]


def _is_zip(path: Path) -> bool:
    if not path.is_file():
        return False  # A pipe can be read only once.
    with path.open("rb") as stream:
        return stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def _members(path: Path, name: str) -> Iterator[Source]:
    _refuse_a_vast_index(path)
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise InputError("The zip archive is damaged or cut off.") from error
    with archive:
        members = archive.infolist()
        if len(members) > limits.MOST_ARCHIVE_FILES:
            _refuse_too_many()
        # zipfile never unpacks more than a member declares, so the declared sizes are a bound.
        size = sum(member.file_size for member in members)
        if size > limits.MOST_UNPACKED_BYTES:
            raise InputError(_too_large("The archive unpacks to", size, limits.MOST_UNPACKED_BYTES))
        for member in sorted(members, key=lambda member: _naturally(member.filename)):
            parts = member.filename.split("/")
            if parts[-1] and not any(map(_is_clutter, parts)):
                opener = partial(_open_member, archive, member)
                label = f"{name}/{member.filename[-_LONGEST_NAME:]}"
                yield Source(label, member.file_size, opener, False)


def _refuse_a_vast_index(path: Path) -> None:
    """zipfile loads the whole index as it opens, and ignores the count that the archive states."""
    length = path.stat().st_size
    with path.open("rb") as stream:
        stream.seek(max(0, length - 66_000))
        tail = stream.read()
        sizes = [
            int.from_bytes(tail[end.start() + start : end.start() + stop], "little")
            for signature, start, stop in ((b"PK\x06\x06", 40, 48), (b"PK\x05\x06", 12, 16))
            for end in re.finditer(signature, tail)
        ]
        size = max((size for size in sizes if size <= length), default=0)
        if size > _MOST_INDEX_BYTES:
            _refuse_too_many()
        stream.seek(max(0, length - size - len(tail)))
        if stream.read().count(b"PK\x01\x02") > limits.MOST_ARCHIVE_FILES:
            _refuse_too_many()


def _refuse_too_many() -> NoReturn:
    raise InputError(f"The archive has more than the limit of {limits.MOST_ARCHIVE_FILES:,} files.")


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise InputError("The archive needs a password: unpack it first.")
    if member.file_size > limits.MOST_FILE_BYTES:
        raise InputError(_too_large("The file is", member.file_size, limits.MOST_FILE_BYTES))
    # zipfile puts no bound on the memory that the other methods take.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("The archive is packed in an unusual way: unpack it first.")
    try:
        return archive.open(member)
    except (NotImplementedError, ValueError) as error:
        raise InputError("The zip archive is damaged.") from error


def _refuse(error: Exception) -> NoReturn:
    raise error


def _too_large(subject: str, size: int, most: int) -> str:
    sizes = limits.size_in_words(size), limits.size_in_words(most)
    return f"{subject} {sizes[0]}, and the limit is {sizes[1]}: split it."


def _is_clutter(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _naturally(name: str) -> str:
    """A key that puts 9.phh before 10.phh."""
    return re.sub(r"0*([0-9]+)", lambda n: f"0{chr(len(n[1]))}{n[1]}", name[:_LONGEST_NAME])
