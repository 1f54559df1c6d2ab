"""A file's lines, whatever its encoding and line ends."""

import codecs
import io
import re
from collections.abc import Callable, Iterator

from standpat.core.errors import InputError
from standpat.history.limits import MOST_STRAY_CHARACTERS

_CHUNK = 1 << 16
# Bytes that are not UTF-8 come from Windows, and one file can hold both.
_ESCAPED = re.compile("[\udc80-\udcff]")
_AS_CP1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_KINDS = {
    b"PK\x03\x04": "a zip archive inside another: unpack it first",
    b"\x1f\x8b": "a gzip file: unpack it first, or use zip",
    b"Rar!": "a RAR archive: unpack it first, or use zip",
    b"7z\xbc\xaf": "a 7-Zip archive: unpack it first, or use zip",
    b"%PDF": "a PDF: use the text file that the site wrote",
    b"{\\rtf": "rich text: save it as plain text",
    b"\xd0\xcf\x11\xe0": "an Office document: save it as plain text",
}


class NotAHistoryError(InputError):
    """The file holds something else."""


def encoding_of(start: bytes) -> str:
    for signature, kind in _OTHER_KINDS.items():
        if start.startswith(signature):
            raise NotAHistoryError(f"This is {kind}.")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Histories are mostly ASCII, which in UTF-16 has a zero in every other byte.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 4 and min(even, odd) < len(start) // 16 + 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def read_lines(read: Callable[[int], bytes]) -> Iterator[str]:
    """Lines without their ends. The last is empty unless the file stops in mid-line."""
    chunk = read(_CHUNK)
    encoding = encoding_of(chunk[:1024])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    rest, unbroken = "", 0
    while chunk:
        text = decoder.decode(chunk)
        unbroken = 0 if "\n" in text else unbroken + len(text)  # Zeros count, though they go.
        *lines, rest = (rest + _plain(text)).split("\n")
        yield from lines
        if unbroken > MOST_STRAY_CHARACTERS:
            raise InputError(f"A line is longer than {MOST_STRAY_CHARACTERS:,} characters.")
        chunk = read(_CHUNK)
    yield from (rest + _plain(decoder.decode(b"", final=True))).split("\n")


def _plain(text: str) -> str:
    text = text.translate(_AS_CP1252) if not text.isascii() and _ESCAPED.search(text) else text
    # Joined files have marks in the middle, a crash leaves zeros, and DOS ends with Ctrl-Z.
    text = _COLOURS.sub("", text) if "\x1b" in text else text
    return text.replace("\ufeff", "").replace("\0", "").replace("\x1a", "")
