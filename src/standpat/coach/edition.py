"""Which coach made a stored review, so that a later one can tell that it is out of date."""

import hashlib
from functools import cache
from pathlib import Path

METHOD = 2  # Raise this with any change that would alter a mark, a cost, a kind or all-in luck.
_EXTRAS = Path(__file__).parents[1] / "extras"


@cache
def edition_of(game: str, extras: Path = _EXTRAS) -> str:
    """A new strategy for one game leaves the other games' reviews as good as they were."""
    digest = hashlib.sha256()
    for path in sorted((extras / game.replace("-", "_") / "trained").glob("*.strategy")):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return f"{game} {METHOD} {digest.hexdigest()[:8]}"
