"""The standpat command, and how it ends."""

import codecs
import errno
import io
import os
import sys
from typing import Annotated

import typer

from standpat.baibuu.game import BAI_BUU
from standpat.cli import (
    audit,
    backup,
    baibuu,
    coach,
    convert,
    exploit,
    games,
    icm,
    match,
    odds,
    rank,
    replay,
    serve,
    solve,
    study,
)
from standpat.cli.console import BAD_CALL, FAULTS, complain
from standpat.core.cards import SUIT_SIGNS, SUITS
from standpat.core.errors import FaultError, StandpatError

PLAIN_SIGNS = "standpat.plain-signs"  # A way to handle errors in encoding.
_INTERRUPTED = 130
_OWN_OPTIONS = ("--", "--help", "--version")  # Any other, with no command, is for serve.
_STAND_INS = dict(zip(SUIT_SIGNS, SUITS, strict=True)) | {"−": "-", "±": "+/-", "…": "..."}

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(rank.rank)
app.command()(games.games)
app.command()(odds.odds)
app.command()(odds.outs)
app.command(context_settings=icm.SETTINGS)(icm.icm)
app.command()(coach.advise)
app.command()(coach.review)
app.command()(study.study)
app.command()(match.match)
app.command()(solve.solve)
app.command()(exploit.exploit)
app.command()(replay.replay)
app.command()(convert.convert)
app.command()(audit.audit)
app.command()(backup.backup)
app.add_typer(baibuu.app, name=BAI_BUU.key)


@app.callback(invoke_without_command=True)
def standpat(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A card room and study lab for Badugi, Razz, The Good, the Bad and the Ugly, and Bai Buu.

    With no command, it opens the room.
    """
    if version:
        from importlib import metadata

        print(f"standpat {metadata.version('standpat')}")
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=PLAIN_SIGNS)
    sys.exit(run(sys.argv[1:]))


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    """Windows writes files and pipes in a code page that has no suit signs and no minus."""
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(sign, "?") for sign in signs), error.end


codecs.register_error(PLAIN_SIGNS, _plain_signs)


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. Bad input gets one line, never a traceback."""
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in _OWN_OPTIONS):
        arguments = ["serve", *arguments]
    try:
        status = app(arguments, prog_name="standpat", standalone_mode=False)
        sys.stdout.flush()
    except StandpatError as error:
        complain(error)
        return FAULTS if isinstance(error, FaultError) else BAD_CALL
    except typer.TyperException as error:
        complain(error.format_message())
        return BAD_CALL
    except (typer.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:  # Keep Python from complaining again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _reader_has_gone(error):
            return FAULTS
        cause = error.strerror or error
        complain(f"{error.filename}: {cause}" if error.filename else cause)
        return BAD_CALL
    return status if isinstance(status, int) else 0


def _reader_has_gone(error: OSError) -> bool:
    """As `head` does."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)
