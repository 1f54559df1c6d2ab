"""standpat replay"""

import glob
import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import FAULTS, Json, complain, progress_bar
from standpat.core.errors import InputError

if TYPE_CHECKING:
    from standpat.history.history import History

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...", help="PHH or a site's files, or folders or zip archives of them."
    ),
]
Strict = Annotated[
    bool, typer.Option("--strict", help="Refuse the ways in which other rooms' rules differ.")
]


def replay(files: Files, strict: Strict = False, as_json: Json = False) -> None:
    """Play hand histories through the engine, and check their recorded results."""
    counts: Counter[str] = Counter()
    # On a terminal, the lines themselves show the progress.
    for history in hands_in(files, strict=strict, bar=not sys.stdout.isatty()):
        counts[history.status] += 1
        print(_record(history) if as_json else printable(_sentence(history)))
    print(tally(counts), file=sys.stderr if as_json else sys.stdout)
    if counts["error"]:
        raise typer.Exit(FAULTS)


def require_files(files: Sequence[Path]) -> None:
    for file in files:
        if not file.exists():
            raise InputError(f"There is no file or folder {file}.")


def expanded(files: Sequence[Path]) -> list[Path]:
    """The files that are meant. Windows' shells leave ``*.txt`` and ``~`` to the program.

    Typer could expand every argument, but a hand such as ``A2?`` must stay as it is.
    """
    found: list[Path] = []
    for file in files:
        # Brackets are common in the names of histories, and no wildcard on Windows.
        pattern = str(_from_home(file)).replace("[", "[[]")
        # Path.glob takes no absolute pattern.
        matches = [] if file.exists() else glob.glob(pattern, recursive=True)  # noqa: PTH207
        found += map(Path, sorted(matches) or [str(file)])
    require_files(found)
    return found


def _from_home(file: Path) -> Path:
    return file.expanduser() if file.parts[:1] == ("~",) else file


def hands_in(files: Sequence[Path], *, strict: bool, bar: bool) -> Iterator["History"]:
    from standpat.history.reading import read_path, size_of

    files = expanded(files)
    progress = progress_bar() if bar and sys.stderr.isatty() else None
    advance = None
    if progress:
        task = progress.add_task("Reading", total=sum(map(size_of, files)))
        advance = lambda size: progress.advance(task, size)  # noqa: E731
        progress.start()
    try:
        for file in files:
            for history in read_path(file, str(file), strict=strict, progress=advance):
                if history.status == "skipped" and history.number is None:
                    complain(printable(f"Passed over {history.file}. {history.notes[0]}"))
                else:
                    yield history
    finally:
        if progress:
            progress.stop()


def tally(counts: Counter[str]) -> str:
    words = {"ok": "ok", "unfinished": "unfinished", "skipped": "skipped", "error": "with errors"}
    parts = [f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]]
    return f"Hands: {', '.join(parts) or 'none'}."


def printable(text: str) -> str:
    """A name in a file must not be able to send commands to the terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else "?" for c in text)


def _sentence(history: "History") -> str:
    from standpat.history.money import spoken

    if history.error:
        return f"error: {history.error}"
    sign = history.details.currency
    paid = zip(history.players, history.won or (), strict=False)
    winners = ", ".join(f"{name} wins {spoken(won, 0, sign)}" for name, won in paid if won)
    rake = f" (rake {spoken(history.rake, 0, sign)})" if history.rake else ""
    result = [f"{winners or 'Nobody wins'}{rake}."] if history.status == "ok" else []
    game = f", {history.game}" if history.game else ""
    place = [] if history.status == "ok" else [f"({history.file}, line {history.line})"]
    words = " ".join(result + history.notes + place)
    return f"{history.status}: hand {history.number}{game}: {words}"


def _record(history: "History") -> str:
    """Written by hand, because the json module would make floats of the amounts."""
    fields = {
        "hand": json.dumps(history.number),
        "game": json.dumps(history.game),
        "status": json.dumps(history.status),
        "players": json.dumps(history.players),
        "won": _amounts(history.won),
        "finishing_stacks": _amounts(history.finishing_stacks),
        "rake": f"{history.rake:f}",
        "notes": json.dumps(history.notes),
        "error": json.dumps(history.error),
        "file": json.dumps(history.file),
        "line": json.dumps(history.line),
    }
    return "{" + ", ".join([f'"{key}": {value}' for key, value in fields.items()]) + "}"


def _amounts(amounts: Sequence[Decimal | None] | None) -> str:
    if amounts is None:
        return "null"
    return f"[{', '.join(['null' if amount is None else f'{amount:f}' for amount in amounts])}]"
