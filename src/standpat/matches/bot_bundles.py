"""Users' bots, packed for workers that do not have the files."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from standpat.matches import entrants


class BotBundle(NamedTuple):
    """``places`` says which of the ``files`` each ``file.py`` of the command line has become."""

    places: dict[str, str]
    files: dict[str, bytes]


_unpacked: list[tuple[BotBundle, TemporaryDirectory[str]]] = []  # The latest only.


def pack(bots: Sequence[str]) -> BotBundle:
    """Each bot's file, and those beside it that it has imported. The bots must be loaded."""
    bundle, folders = BotBundle({}, {}), dict[Path, int]()
    for file in filter(None, map(entrants.file_of, bots)):
        path = entrants.located(file)
        number = folders.setdefault(path.parent, len(folders))
        bundle.places[file] = f"{number}/{path.name}"
        for source in (path, *([] if file in bots else _imported_from(path.parent))):
            place = source.relative_to(path.parent).as_posix()
            bundle.files[f"{number}/{place}"] = source.read_bytes()
    return bundle


def unpack(bundle: BotBundle) -> None:
    """From now on this process takes the bots from the bundle, and has forgotten any before."""
    if _unpacked and _unpacked[0][0] == bundle:
        return
    if _unpacked:
        _forget(_unpacked.pop()[1])
    temporary = TemporaryDirectory(prefix="standpat-bots-")
    folder = Path(temporary.name).resolve()
    for place, source in bundle.files.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        (folder / place).write_bytes(source)
    entrants.MOVED.update({file: folder / place for file, place in bundle.places.items()})
    _unpacked.append((bundle, temporary))


def _module_files(folder: Path) -> dict[str, Path]:
    # Some modules import more when they are asked for an attribute.
    fields = {name: getattr(module, "__dict__", {}) for name, module in sys.modules.copy().items()}
    files = {name: Path(found.get("__file__") or "") for name, found in fields.items()}
    return {name: path for name, path in files.items() if path.is_relative_to(folder)}


def _imported_from(folder: Path) -> list[Path]:
    """Going by each module's name leaves out a virtual environment that is in the folder."""
    return [
        path
        for name, path in _module_files(folder).items()
        if path.relative_to(folder).as_posix().replace("/", ".")
        in (f"{name}.py", f"{name}.__init__.py")
    ]


def _forget(temporary: TemporaryDirectory[str]) -> None:
    """A worker outlasts a match, and the next may bring an edited file of the same name."""
    folder = Path(temporary.name).resolve()
    packages = {name.partition(".")[0] for name in _module_files(folder)}
    for name in list(sys.modules):
        if name.partition(".")[0] in packages:
            del sys.modules[name]
    sys.path[:] = [entry for entry in sys.path if not Path(entry).is_relative_to(folder)]
    entrants.MOVED.clear()
    temporary.cleanup()
