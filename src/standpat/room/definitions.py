"""The games that a table is asked to deal, and keeping them as they then were."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from standpat.core.errors import InputError, quoted
from standpat.core.game import Game
from standpat.games.catalog import GAMES, game_in
from standpat.games.facts import Facts, facts_of
from standpat.games.fields import GameFileError
from standpat.games.reading import MOST_CHARACTERS
from standpat.poker.variant import Variant

MOST_HOUSE_GAMES = 8  # At one table.
# A request that carries them all, at four bytes a character.
LARGEST_WITH_FILES = 4 * MOST_CHARACTERS * MOST_HOUSE_GAMES + 16_000
Files = Annotated[list[str], Field(max_length=MOST_HOUSE_GAMES)]


@dataclass
class Definition:
    """A game without its prose, which is too long to store again at every move."""

    text: str
    cloth: str = ""
    short_title: str = ""

    @classmethod
    def of(cls, variant: Variant) -> "Definition":
        definition = cls(variant.definition, variant.cloth, variant.short_title)
        definition.variant = variant
        return definition

    @cached_property
    def variant(self) -> Variant:
        """Read when first wanted, and then held for as long as its table is open."""
        variant = game_in(self.text)
        if variant.is_shipped:
            return variant
        return replace(variant, cloth=self.cloth, short_title=self.short_title or variant.title)

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.variant)


class GameFile(NamedTuple):
    """A file as its sender wrote it, and the game in it."""

    text: str
    game: Variant


class Mix(NamedTuple):
    """``games`` is in the order of dealing. ``files`` is by id, for the house games just sent."""

    games: list[Game]
    files: dict[str, str]

    @property
    def ids(self) -> list[str]:
        return [game.id for game in self.games]

    @property
    def house_games(self) -> dict[str, Definition]:
        variants = (game for game in self.games if isinstance(game, Variant))
        return {game.id: Definition.of(game) for game in variants if not game.is_shipped}


def read_files(texts: Sequence[str]) -> list[GameFile]:
    """A stranger decides what this costs, so the server calls it in a worker."""
    files = []
    for number, text in enumerate(texts, 1):
        try:
            files.append(GameFile(text, game_in(text.removeprefix("\ufeff"))))
        except GameFileError as error:
            where = f"Definition {number}: " if len(texts) > 1 else ""
            raise InputError(f"{where}{error}") from None
    return files


def mix_of(
    names: Sequence[str], sent: Sequence[GameFile], held: Mapping[str, Definition] | None = None
) -> Mix:
    """Each name is an id, or else the key of one game that was ``sent``."""
    variants = [file.game for file in sent]
    games = [_named(name, variants, held or {}) for name in names]
    for variant in variants:
        if variant not in games:
            raise InputError(
                f"{variant.title} was sent but is not among the games. Name it by its id,"
                f" {variant.id}."
            )
    if len({game for game in games if not game.is_shipped}) > MOST_HOUSE_GAMES:
        raise InputError(f"A table holds at most {MOST_HOUSE_GAMES} house games.")
    return Mix(games, {game.id: text for text, game in sent if not game.is_shipped})


def _named(name: str, sent: Sequence[Variant], held: Mapping[str, Definition]) -> Game:
    if game := GAMES.get(name) or {variant.id: variant for variant in sent}.get(name):
        return game
    if name in held:
        return held[name].variant
    keyed = {variant for variant in sent if variant.key == name}
    if len(keyed) > 1:
        raise InputError(f"Two of the games sent have the key {quoted(name)}. Name each by its id.")
    if keyed:
        return keyed.pop()
    raise InputError(
        f"There is no game {quoted(name)}. Send its definition, or choose from: {', '.join(GAMES)}."
    )
