"""standpat convert"""

from collections import Counter
from pathlib import Path
from typing import IO, Annotated

import typer

from standpat.cli.console import FAULTS, Json, complain, emit
from standpat.cli.replay import Files, Strict, expanded, hands_in, printable, tally
from standpat.core.errors import InputError
from standpat.core.files import replacing


def convert(
    files: Files,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="OUT.phhs", help="The PHH file to write.")
    ],
    strict: Strict = False,
    as_json: Json = False,
) -> None:
    """Write hand histories as PHH. A hand with an error is reported and left out."""
    files = expanded(files)
    _check_target(out, files)
    with replacing(out) as stream:
        written, counts = _write(stream, files, strict, single=out.suffix.lower() == ".phh")
    if as_json:
        statuses = ("ok", "unfinished", "skipped", "error")
        emit({"written": written, **{status: counts[status] for status in statuses}})
    else:
        print(tally(counts), f"Wrote {written:,} to {out}." if written else "Nothing to write.")
    if counts["error"] or not written:
        raise typer.Exit(FAULTS)


def _check_target(out: Path, files: list[Path]) -> None:
    if out.is_file() and any(
        out.samefile(file) or out.resolve().is_relative_to(file.resolve()) for file in files
    ):
        raise InputError(f"{out} is among the files to read: write to another.")


def _write(
    stream: IO[str], files: list[Path], strict: bool, single: bool
) -> tuple[int, Counter[str]]:
    from standpat.history.phh.write import phhs_entry, to_phh

    counts: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    written = 0
    for history in hands_in(files, strict=strict, bar=True):
        counts[history.status] += 1
        if history.error:
            complain(printable(history.error))
        elif history.state is None:
            left_out[f"of {history.file}. {history.notes[0]}"] += 1
        else:
            for doubt in history.details.doubts:
                complain(printable(f"{history.file}, hand {history.number}: {doubt}"))
            written += 1
            if single and written > 1:
                raise InputError("A .phh file holds one hand: name a .phhs file for several.")
            stream.write(to_phh(history) if single else phhs_entry(written, to_phh(history)))
    for why, count in left_out.items():
        complain(printable(f"Left out {count:,} {'hand' if count == 1 else 'hands'} {why}"))
    return written, counts
