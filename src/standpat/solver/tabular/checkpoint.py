"""A trainer's state on disk: a line of JSON, and then its two arrays as they lie in memory."""

import json
import zlib
from pathlib import Path
from typing import Any

from standpat.core.errors import InputError
from standpat.core.files import replacing
from standpat.solver.tabular.trainer import Trainer

FORMAT = "standpat heads-up checkpoint"
VERSION = 1
_LONGEST_HEADER = 4096


def save_checkpoint(trainer: Trainer, path: Path) -> None:
    """A failure leaves the checkpoint that was there."""
    header = {"format": FORMAT, "version": VERSION, "game": _game(trainer)}
    header |= {"iterations": trainer.iterations, "seconds": trainer.seconds, "crc": _crc(trainer)}
    with replacing(path, binary=True) as file:
        file.write(json.dumps(header).encode() + b"\n")
        file.writelines((trainer.regrets.data, trainer.sums.data))


def load_checkpoint(trainer: Trainer, path: Path) -> None:
    try:
        with path.open("rb") as file:
            header = _header(file.readline(_LONGEST_HEADER), path)
            if header.get("game") != _game(trainer):
                raise InputError(f"{path} is a checkpoint of another game, or of other draws.")
            whole = all(file.readinto(a.data) == a.nbytes for a in (trainer.regrets, trainer.sums))
    except FileNotFoundError:
        raise InputError(f"There is no checkpoint {path} to resume from.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    trainer.iterations, trainer.seconds = header["iterations"], header["seconds"]
    if not whole or header.get("crc") != _crc(trainer):
        raise InputError(f"{path} is damaged or cut short.")


def _header(line: bytes, path: Path) -> dict[str, Any]:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise InputError(f"{path} is not a checkpoint of the ranges method.")
    if header.get("version") != VERSION:
        raise InputError(f"{path} is a checkpoint from another version of Standpat.")
    if (type(header.get("iterations")), type(header.get("seconds"))) != (int, float):
        raise InputError(f"{path} is damaged or cut short.")
    return header


def _game(trainer: Trainer) -> dict[str, list[int]]:
    return {"draws": list(trainer.walker.tree.draws), "widths": trainer.walker.widths}


def _crc(trainer: Trainer) -> int:
    return zlib.crc32(trainer.sums.data, zlib.crc32(trainer.regrets.data, trainer.iterations))
