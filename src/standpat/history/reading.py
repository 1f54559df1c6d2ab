"""From files, folders and archives to replayed hands, one at a time."""

import io
import logging
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import IO

from standpat.core.errors import InputError, StandpatError
from standpat.history.history import History
from standpat.history.phh.read import replay_phh
from standpat.history.replay import replay
from standpat.history.script import Block, CutOffError, HistoryError, SkippedError
from standpat.history.sites.header import number_in
from standpat.history.sites.read import read_site_hand
from standpat.history.sources import READ_ERRORS, Source, sources
from standpat.history.splitting import Format, split
from standpat.history.text import NotAHistoryError, read_lines
from standpat.history.zones import doubts_about_time

# Told how many more bytes have been read.
Progress = Callable[[int], object]
_Path = str | os.PathLike[str]

_log = logging.getLogger(__name__)


def read_histories(*paths: _Path | Iterable[_Path], strict: bool = False) -> Iterator[History]:
    """Replay every hand in some files, folders and zip archives, or in lists of them.

    Bad input never raises: it gives a History whose status is ``error``, and reading goes on.
    ``strict`` refuses the ways in which other card rooms differ from our rules.
    """
    names = [_name_of(path) for given in paths for path in _listed(given)]
    return (hand for name in names for hand in read_path(Path(name), name, strict=strict))


def _listed(given: object) -> Iterable[object]:
    single = isinstance(given, str | bytes | os.PathLike | io.IOBase)
    return given if isinstance(given, Iterable) and not single else [given]


def _name_of(path: object) -> str:
    if not isinstance(path, str | bytes | os.PathLike):
        kind = type(path).__name__
        raise InputError(f"Give paths, not {kind}. For a file's contents, use parse_histories.")
    if not (name := os.fsdecode(path)):
        raise InputError("The path is empty.")
    return name


def parse_histories(text: str | bytes, *, strict: bool = False) -> Iterator[History]:
    """The same for one file's contents."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    if not isinstance(data, bytes | bytearray | memoryview):
        kind = type(text).__name__
        raise InputError(f"Give text or bytes, not {kind}. For a path, use read_histories.")
    return _read_source(Source("text", len(data), lambda: io.BytesIO(data), True), strict, None)


def parse_stored(phh: str) -> History:
    """A hand that we wrote, perhaps before the limits on names and fields. Those are shortened."""
    try:
        form, blocks = split(iter(phh.split("\n")))
        return _read_hand("text", form, next(blocks, Block(1, [""])), 1, False, stored=True)
    except InputError as error:
        return _refused("text", str(error))


def read_path(
    path: Path,
    name: str,
    *,
    strict: bool = False,
    progress: Progress | None = None,
    named: bool = True,
) -> Iterator[History]:
    """A path that was not ``named``, but merely found, is no fault if it holds something else."""
    found, cause = not named, "There are no hand histories in it."
    for source in sources(path, name, named=named):
        for history in _read_source(source, strict, progress):
            found = found or history.number is not None or history.status == "error"
            if not found:
                cause = "There are no hand histories in it that Standpat can read."
            yield history
    if not found:
        yield _refused(name, cause)


def size_of(path: Path) -> int:
    """The bytes that ``progress`` will be told of."""
    return sum(source.size for source in sources(path, ""))


def _read_source(source: Source, strict: bool, progress: Progress | None) -> Iterator[History]:
    try:
        with source.open() as stream:
            form, blocks = split(read_lines(_Metered(stream, progress).read))
            for place, block in enumerate(blocks, start=1):
                yield _read_hand(source.name, form, block, place, strict)
    except NotAHistoryError as error:
        if source.named or source.name.lower().endswith((".phh", ".phhs", ".zip")):
            yield _refused(source.name, str(error))
        else:
            yield History(source.name, status="skipped", notes=[str(error)])
    except InputError as error:
        yield _refused(source.name, str(error))
    except READ_ERRORS as error:
        cause = getattr(error, "strerror", None) or "the archive is damaged"
        yield _refused(source.name, f"It can't be read: {cause}.")


def _read_hand(
    file: str, form: Format, block: Block, place: int, strict: bool, *, stored: bool = False
) -> History:
    history = History(file, block.first_line)
    if form == "phh":
        numbered = block.name.isascii() and block.name.isdigit() and len(block.name) < 19
        history.details.place = int(block.name) if numbered else place
    else:
        history.details.number = number_in(block.lines[0])
    try:
        if block.fault:
            raise HistoryError(block.fault)
        if form == "phh":
            replay_phh(block, history, strict=strict, stored=stored)
        else:
            replay(read_site_hand(block, history.details), history, strict=strict)
    except SkippedError as reason:
        history.status, history.notes = "skipped", [str(reason)]
    except CutOffError as reason:
        history.status, history.notes = "unfinished", [str(reason)]
    except StandpatError as error:
        history.fail(str(error), error.line if isinstance(error, HistoryError) else None)
    except Exception as error:  # One hand must never end a whole import.
        _log.debug("A hand could not be read.", exc_info=True)
        history.fail(f"The hand met a fault in Standpat ({type(error).__name__}).")
    else:
        history.notes += history.details.doubts + doubts_about_time(history.details)
    return history


def _refused(file: str, cause: str) -> History:
    history = History(file)
    history.fail(cause)
    return history


class _Metered:
    def __init__(self, stream: IO[bytes], progress: Progress | None) -> None:
        self._stream, self._progress = stream, progress

    def read(self, size: int) -> bytes:
        chunk = self._stream.read(size)
        if self._progress:
            self._progress(len(chunk))
        return chunk
