"""What every game has, poker or not."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    """``id`` is what is stored: the key and, for a user's game, a digest of its definition.

    ``kind``, ``pitch``, ``sample`` and ``cloth`` are for the lobby and the felt.
    """

    id: str
    key: str
    title: str
    short_title: str
    about: str
    least: int
    most: int
    kind: str = ""
    pitch: str = ""
    sample: str = ""
    cloth: str = ""
    order: int = 0
    featured: bool = False

    @property
    def is_shipped(self) -> bool:
        return self.id == self.key

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"
