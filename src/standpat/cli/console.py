"""What the commands share: where output goes, and how hands are read."""

import json
import logging
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.core.errors import InputError, StandpatError

if TYPE_CHECKING:
    from rich.progress import Progress

FAULTS = 1
BAD_CALL = 2
_LONGEST_LINE = 10_000

Json = Annotated[bool, typer.Option("--json", help="Write JSON, one object a line.")]
DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="The room's data folder.", show_default=False),
]


def emit(record: Mapping[str, object]) -> None:
    print(json.dumps(record))


def complain(message: object) -> None:
    print(f"standpat: {' '.join(str(message).split())}", file=sys.stderr)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Cells are plain text, never markup. All columns but the first are set right."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="right" if place else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    Console().print(table)


def progress_bar() -> "Progress":
    """A bar on standard error that shows only on a terminal, and clears itself."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    return Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )


class _Notice(logging.Handler):
    def __init__(self, wait: str) -> None:
        super().__init__()
        self._wait, self._said = wait, False

    def emit(self, record: logging.LogRecord) -> None:
        if not self._said:
            print(f"Compiling, which takes {self._wait} the first time.", file=sys.stderr)
        self._said = True


@contextmanager
def compiling_notice(wait: str) -> Iterator[None]:
    log, notice = logging.getLogger("standpat.compiling"), _Notice(wait)
    log.setLevel(logging.INFO)
    log.addHandler(notice)
    try:
        yield
    finally:
        log.removeHandler(notice)


def for_each_hand(hands: Sequence[str] | None, answer: Callable[[str], None]) -> None:
    """Answer for each hand given, or each line of standard input. A bad one stops no other."""
    refused = False
    for where, hand in [("", hand) for hand in hands] if hands else _input_lines():
        try:
            answer(hand)
        except StandpatError as error:
            complain(f"{where}{error}")
            refused = True
    if refused:
        raise typer.Exit(BAD_CALL)


def _input_lines() -> Iterator[tuple[str, str]]:
    import codecs
    import io

    if sys.stdin is None:
        raise InputError("Give some hands, as arguments or on standard input.")
    if sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        print(f"Type a hand on each line, and {keys} to finish.", file=sys.stderr)
    stream = io.BufferedReader(sys.stdin.buffer)  # type: ignore[type-var]
    # PowerShell and Notepad write UTF-16.
    wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(stream, encoding="utf-16" if wide else "utf-8-sig", errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE + 1), ""), start=1):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"line {number}: The limit is {_LONGEST_LINE:,} characters a line.")
        if line.strip():
            yield f"line {number}: ", line.strip()
