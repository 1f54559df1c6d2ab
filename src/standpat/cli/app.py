"""The standpat command, and how it ends."""

import io
import os
import sys
from typing import Annotated

import typer

from standpat.cli import (
    audit,
    backup,
    baibuu,
    coach,
    convert,
    exploit,
    match,
    odds,
    rank,
    replay,
    serve,
    solve,
)
from standpat.cli.console import BAD_CALL, FAULTS, complain
from standpat.core.errors import FaultError, StandpatError

_INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve.serve)
app.command()(rank.rank)
app.command()(odds.odds)
app.command()(odds.outs)
app.command()(coach.advise)
app.command()(coach.review)
app.command()(match.match)
app.command()(solve.solve)
app.command()(exploit.exploit)
app.command()(replay.replay)
app.command()(convert.convert)
app.command()(audit.audit)
app.command()(backup.backup)
app.add_typer(baibuu.app, name="baibuu")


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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A suit sign must not stop an old console.
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. Bad input gets one line, never a traceback."""
    if not arguments or arguments[0].partition("=")[0] in _SERVE_OPTIONS:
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
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAULTS
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return BAD_CALL
    return status if isinstance(status, int) else 0


_SERVE_OPTIONS = ("--host", "--port", "--data", "--no-browser", "--public-url")
