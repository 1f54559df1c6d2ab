"""Strategy files: a zip of ``stamp.json`` and NumPy arrays, with nothing in it that can run."""

import io
import json
import math
import tokenize
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import DTypeLike

from standpat.core.errors import InputError, quoted
from standpat.core.files import replacing
from standpat.games.catalog import VARIANTS
from standpat.kernels.arrays import Array
from standpat.solver.stamped_rules import rules_of
from standpat.solver.trained import has_trained

FORMAT = "standpat strategy"
VERSION = 1
MOST_BYTES = 2**31  # Unpacked. A small zip can hold far more than fits in memory.

_STAMP = "stamp.json"
_NUMBERS = "biuf"  # NumPy's kinds of dtype.
_FIELDS = {"game": str, "kind": str, "players": list, "command": str, "details": dict}
# What zipfile, zlib, json and NumPy's header parser raise at bytes that make no sense.
_DAMAGE = (
    BadZipFile,
    EOFError,
    KeyError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
    tokenize.TokenError,
    zlib.error,
)


@dataclass(frozen=True)
class Stamp:
    """What a file is for and how it was made.

    ``kind`` names the layout of the arrays, ``players`` is the least and most that it seats, and
    ``details`` is anything else that JSON can hold.
    """

    game: str
    kind: str
    players: tuple[int, int]
    command: str
    details: dict[str, Any] = field(default_factory=dict)


class _UnusableError(Exception):
    """The cause, to follow the file's name."""


def write_strategy(path: str | Path, stamp: Stamp, arrays: Mapping[str, Array]) -> None:
    """The same stamp and arrays give the same bytes. A failure leaves what was there before."""
    path = Path(path)
    for name, array in arrays.items():
        if array.dtype.kind not in _NUMBERS:
            raise InputError(f"{path} can hold only numbers, and {name} is {array.dtype}.")
    stored = {"format": FORMAT, "version": VERSION, **asdict(stamp)}
    stored |= {"rules": rules_of(VARIANTS[stamp.game]), "arrays": sorted(arrays)}
    text = json.dumps(stored, indent=1, sort_keys=True).encode()
    if len(text) + sum(array.nbytes + 256 for array in arrays.values()) > MOST_BYTES:
        raise InputError(f"{path} would unpack to more than {MOST_BYTES:,} bytes.")
    with replacing(path, binary=True) as file, ZipFile(file, "w") as archive:
        archive.writestr(_entry(_STAMP), text)
        for name in sorted(arrays):
            with archive.open(_entry(f"{name}.npy"), "w") as member:
                np.save(member, np.asarray(arrays[name], order="C"), allow_pickle=False)


def read_strategy(
    path: str | Path, game: str | None = None, kind: str | None = None
) -> tuple[Stamp, dict[str, Array]]:
    """The stamp and the arrays. A file for any other ``game`` or ``kind`` is refused."""
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except FileNotFoundError:
        raise InputError(f"There is no strategy file {path}.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    try:
        with file:
            if file.read(2) != b"PK":
                raise _UnusableError("is not a strategy file")
            with ZipFile(file) as archive:
                stamp, names = _read_stamp(archive, game, kind)
                return stamp, {name: _read_array(archive, name) for name in names}
    except _UnusableError as error:
        raise InputError(f"{path} {error}.") from None
    except _DAMAGE as error:
        raise InputError(f"{path} is damaged or cut short: {quoted(error, 80)}.") from None


def stamp_of(path: str | Path) -> Stamp | None:
    """What a file says that it holds, or None. Reading it in full will say what is wrong."""
    try:
        with ZipFile(path) as archive:
            return _read_stamp(archive, None, None)[0]
    except (_UnusableError, *_DAMAGE):
        return None


def require_array(
    arrays: Mapping[str, Array],
    name: str,
    dtype: DTypeLike,
    shape: Sequence[int | None],
    path: str | Path,
) -> Array:
    """One array of the file at ``path``, checked. None in ``shape`` allows any length."""
    if name not in arrays:
        raise InputError(f"{path} has no array {name}.")
    array = arrays[name]
    if array.dtype != dtype:
        raise InputError(f"{path} has {name} as {array.dtype}, not {np.dtype(dtype)}.")
    if array.ndim != len(shape) or any(
        wanted not in (None, found) for wanted, found in zip(shape, array.shape, strict=True)
    ):
        wanted = str(tuple(shape)).replace("None", "any")
        raise InputError(f"{path} has {name} in the shape {array.shape}, not {wanted}.")
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        raise InputError(f"{path} has numbers in {name} that are not finite.")
    return array


def _entry(name: str) -> ZipInfo:
    """With no date, and nothing of the system that wrote it."""
    entry = ZipInfo(name)
    entry.compress_type, entry.create_system, entry.external_attr = ZIP_DEFLATED, 3, 0o644 << 16
    return entry


def _unpack(archive: ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise _UnusableError(f"is damaged: {quoted(name)} is packed in an unknown way")
    with archive.open(entry) as member:
        return member.read(entry.file_size + 1)  # To the end checks the CRC.


def _read_stamp(archive: ZipFile, game: str | None, kind: str | None) -> tuple[Stamp, list[str]]:
    if (size := sum(entry.file_size for entry in archive.infolist())) > MOST_BYTES:
        raise _UnusableError(f"would unpack to {size:,} bytes, which is too large for a strategy")
    if _STAMP not in archive.namelist():
        raise _UnusableError(f"is not a strategy file: it has no {_STAMP}")
    stored = json.loads(_unpack(archive, _STAMP))
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise _UnusableError("is not a strategy file")
    version = stored.get("version")
    if isinstance(version, int) and version > VERSION:
        raise _UnusableError(f"is in format {version}, which needs a newer Standpat")
    for name, wanted in {**_FIELDS, "rules": list, "arrays": list, "version": int}.items():
        if not isinstance(stored.get(name), wanted):
            raise _UnusableError(f"is damaged: its stamp has no proper {name}")
    if [type(count) for count in stored["players"]] != [int, int]:
        raise _UnusableError("is damaged: its stamp has no proper players")
    stored["players"] = tuple(stored["players"])
    stamp = Stamp(**{name: stored[name] for name in _FIELDS})
    _require_fit(stamp, stored["rules"], game, kind)
    return stamp, stored["arrays"]


def _require_fit(stamp: Stamp, rules: list[str], game: str | None, kind: str | None) -> None:
    is_known = stamp.game in VARIANTS and has_trained(VARIANTS[stamp.game])
    if not is_known or game not in (None, stamp.game):
        raise _UnusableError(f"is for {quoted(stamp.game)}, not {game or 'any game here'}")
    if kind not in (None, stamp.kind):
        raise _UnusableError(f"holds a strategy of the kind {quoted(stamp.kind)}, not {kind!r}")
    if rules != rules_of(VARIANTS[stamp.game]):
        raise _UnusableError(f"was trained under other rules of {VARIANTS[stamp.game].title}")


def _read_array(archive: ZipFile, name: str) -> Array:
    data = _unpack(archive, f"{name}.npy")
    stream = io.BytesIO(data)
    np.lib.format.read_magic(stream)
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    if dtype.kind not in _NUMBERS:
        raise _UnusableError(f"holds pickled or other data in {quoted(name)}, not numbers")
    # NumPy would set aside whatever memory the header asks for.
    if math.prod(shape) * dtype.itemsize != len(data) - stream.tell():
        raise _UnusableError(f"is damaged: {quoted(name)} is not the size that it claims")
    stream.seek(0)
    return np.lib.format.read_array(stream, allow_pickle=False)
