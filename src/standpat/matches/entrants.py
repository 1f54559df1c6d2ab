"""The bots that a match can seat: the built-in ones, a user's class, and a strategy file."""

import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING
from zlib import crc32

from standpat.bots.bot import Bot
from standpat.bots.roster import BOTS
from standpat.bots.strong import Blueprint
from standpat.core.errors import InputError, StandpatError, quoted
from standpat.core.moves import Move, checked
from standpat.games.arguments import described
from standpat.poker.hand import PokerHand
from standpat.poker.view import PokerView
from standpat.solver.trained import has_trained

if TYPE_CHECKING:
    from standpat.solver.strategies import Strategy

STRATEGY = ".strategy"
# A bot that calls sys.exit() has failed like any other.
_FAILURES = (Exception, SystemExit)
# On a cluster's worker, where the copy of each user's file is.
MOVED: dict[str, Path] = {}
_classes: ContextVar[dict[str, type]] = ContextVar("classes")  # Those given to a match, by name.


class BotError(StandpatError):
    """A bot raised an exception or made a move that is not allowed."""


class Entrant:
    """The bot ``name`` for one hand."""

    def __init__(self, name: str, seed: int) -> None:
        self._name, self._seed = name, seed
        self._bot: Bot | None = None

    def play(self, hand: PokerHand, view: PokerView) -> None:
        """Make its move, or raise a ``BotError`` whose words can follow the bot's name."""
        move = self._act(view)
        try:
            hand.play(move)
        except (StandpatError, TypeError) as error:
            raise illegal(move, error) from None

    def choose(self, view: PokerView) -> str:
        """Its move as text, for a hand that is in another process."""
        move = self._act(view)
        try:
            return str(checked(move))
        except (StandpatError, TypeError) as error:
            raise illegal(move, error) from None

    def _act(self, view: PokerView) -> Move | str:
        try:
            if self._bot is None:
                self._bot = maker(self._name)(self._seed)
            return self._bot.act(view)
        except _FAILURES as error:
            raise BotError(f"raised {_described(error, file_of(self._name))}") from None

    def finish(self, view: PokerView, won: int) -> None:
        """Tell it how the hand ended, if it wants to know."""
        try:
            if hear := getattr(self._bot or maker(self._name)(self._seed), "hand_over", None):
                hear(view, won)
        except _FAILURES as error:
            raise BotError(f"raised {_described(error, file_of(self._name))}") from None


@contextmanager
def entered(bots: Sequence[object]) -> Iterator[tuple[str, ...]]:
    """The bots' names. Inside, a class is known by its own."""
    names, classes = [], dict[str, type]()
    for bot in bots:
        if isinstance(bot, type):
            if not callable(getattr(bot, "act", None)):
                raise InputError(f"{bot.__name__} needs a method act(self, view).")
            if bot.__name__ in BOTS or classes.setdefault(bot.__name__, bot) is not bot:
                raise InputError(f"Two different bots are called {bot.__name__}.")
        elif not isinstance(bot, str | os.PathLike):
            raise InputError(f"A bot is a name, a file or a class, not {described(bot)}.")
        names.append(bot.__name__ if isinstance(bot, type) else os.fspath(bot))
    token = _classes.set(classes)
    try:
        yield tuple(names)
    finally:
        _classes.reset(token)


def illegal(move: object, error: Exception) -> BotError:
    return BotError(f"made the illegal move {quoted(_spelled(move))}. {error}")


def _spelled(move: object) -> str:
    try:
        return str(move)
    except TypeError:  # A Move that was made with something other than cards.
        return repr(move)


def maker(name: str) -> Callable[[int], Bot]:
    """What makes the bot ``name`` from a seed. A user's class is called with no arguments."""
    if name in BOTS:
        return BOTS[name]
    if given := _classes.get({}).get(name):
        return lambda _seed: given()
    if name.endswith(STRATEGY):
        return partial(Blueprint, strategy=strategy_in(name))
    file, _, class_name = name.rpartition(":")
    if not file or not class_name.isidentifier():
        raise InputError(
            f"There is no bot {quoted(name)}. Choose from {', '.join(BOTS)}, "
            "or name your own as file.py:Class or file.strategy."
        )
    path = located(file)
    if not path.is_file():
        raise InputError(f"There is no file {file}.")
    found = getattr(_load(path), class_name, None)
    if not isinstance(found, type):
        raise InputError(f"{file} has no class {class_name}.")
    if not callable(getattr(found, "act", None)):
        raise InputError(f"{class_name} in {file} needs a method act(self, view).")
    return lambda _seed: found()


def file_of(name: str) -> str:
    """The file that a bot's name points to, or nothing for a built-in bot."""
    return name if name.endswith(STRATEGY) else name.rpartition(":")[0]


def require_fit(name: str, hand: PokerHand) -> None:
    """A strategy file that does not apply would be scored on the shipped strategies' play."""
    if not name.endswith(STRATEGY) or hand.turn is None:
        return
    strategy, view = strategy_in(name), hand.view(hand.turn)
    if not has_trained(game := view.setup.variant):
        raise InputError(f"{name} cannot play {game.title}, which has no trained strategies.")
    least, most = strategy.players
    if not least <= len(view.hands) <= most or strategy.chances(view) is None:
        raise InputError(f"{name} is for fixed-limit {strategy.scope}.")


def strategy_in(file: str) -> "Strategy":
    return _strategy(located(file))


@lru_cache(maxsize=8)
def _strategy(path: Path) -> "Strategy":
    from standpat.solver.strategies import load  # Other bots do without NumPy.

    return load(path)


def located(file: str) -> Path:
    return MOVED.get(file) or Path(file).expanduser().resolve()


def _described(error: BaseException, file: str) -> str:
    """An exception in one line, with the last line of the bot's own file that it came through."""
    path = str(located(file))
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
    where = f" at line {lines[-1]}" if lines else ""
    return f"{type(error).__name__}{where}: {str(error)[:200]}".removesuffix(": ")


@cache
def _load(path: Path) -> ModuleType:
    name = f"_standpat_bot_{crc32(bytes(path)):x}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    sys.path.append(str(path.parent))  # So that it can import the files beside it.
    try:
        # Compiled here, since cached bytecode can miss an edit made within the same second.
        exec(loader.source_to_code(path.read_bytes(), str(path)), vars(module))
    except _FAILURES as error:
        raise BotError(f"{path.name} could not be loaded: {_described(error, str(path))}") from None
    return module
