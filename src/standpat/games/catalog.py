"""The games that ship, and finding a game by its name or its file."""

import os
import re
import tomllib
import unicodedata
from dataclasses import replace
from pathlib import Path

from standpat.baibuu.game import BAI_BUU
from standpat.core.errors import InputError, quoted
from standpat.core.game import Game
from standpat.games.fields import GameFileError
from standpat.games.reading import MOST_CHARACTERS, game_from, read_game
from standpat.poker.variant import Variant

# What the library and the command line take for a game.
GameName = str | os.PathLike[str] | Game

_LONGEST_NAME = 100


def _shipped(file: Path) -> Variant:
    variant = game_from(tomllib.loads(file.read_text(encoding="utf-8")))
    return replace(variant, id=variant.key)


def _essence(name: str) -> str:
    """Without case, accents, punctuation or small words, so that a title can be typed loosely."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    words = re.split(r"[\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    return "".join(word for word in words if word not in ("the", "and"))


_GAMES = [BAI_BUU, *map(_shipped, Path(__file__).parent.glob("*.toml"))]
GAMES: dict[str, Game] = {game.key: game for game in sorted(_GAMES, key=lambda g: (g.order, g.key))}
VARIANTS = {key: game for key, game in GAMES.items() if isinstance(game, Variant)}
_NAMED = {_essence(name): g for g in _GAMES for name in (g.short_title, g.title, g.key)}


def shipped_game(name: object) -> Game:
    """By its key or its title. It opens no file, so it is safe for a name that a guest gave."""
    if isinstance(name, str) and len(name) < _LONGEST_NAME:  # noqa: SIM102
        if game := GAMES.get(name) or _NAMED.get(_essence(name)):
            return game
    raise InputError(f"There is no game {quoted(name)}. Choose from: {', '.join(GAMES)}.")


def find_game(name: GameName) -> Game:
    """A shipped game, or the one in a ``.toml`` file. Never give it text from a page."""
    if isinstance(name, Game):
        return name
    if isinstance(name, os.PathLike) or (isinstance(name, str) and name[-5:].lower() == ".toml"):
        return load_game(Path(name))
    return shipped_game(name)


def find_variant(name: GameName, purpose: str) -> Variant:
    """``purpose`` begins the refusal of a game that is not poker, as in "A match"."""
    if not isinstance(game := find_game(name), Variant):
        raise InputError(f"{purpose} is for a poker game, not {game.title}.")
    return game


def load_game(path: Path) -> Variant:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return game_in(file.read(MOST_CHARACTERS + 1))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeError:
        raise GameFileError(f"{path}: A game's file must be saved as UTF-8.") from None
    except GameFileError as error:
        raise GameFileError(f"{path}: {error}", error.field, error.step) from None
    except ValueError:
        raise InputError(f"{quoted(path)} is not a file's name.") from None


def game_in(text: str) -> Variant:
    """The game that some TOML defines. An unchanged copy of a shipped game is that game."""
    variant = read_game(text)
    shipped = VARIANTS.get(variant.key)
    return shipped if shipped and shipped.definition == variant.definition else variant
