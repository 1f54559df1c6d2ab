"""Write static/js/protocol.js, the browser's types, from the Python types of the same messages.

Run it after changing one of them. A class's docstring and its fields' comments go along.
"""

import inspect
import json
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin

from pydantic import BaseModel
from typing_extensions import get_type_hints, is_typeddict

from standpat.coach.studying import messages as studying
from standpat.core.moves import Action
from standpat.room import commands, messages
from standpat.room.season.standings import Season
from standpat.room.settings import OLD_SPELLINGS, FieldsOf, PartOf, Settings, TableOptions
from standpat.room.tournament.commands import TournamentCommand
from standpat.room.tournament.opening import TournamentWish
from standpat.room.tournament.structure import BlindLevel, Structure
from standpat.web import lobby, study, tournaments

FILE = Path(__file__).parents[1] / "src/standpat/web/static/js/protocol.js"
_HEAD = """/**
 * What the server and the pages say to each other. Written by scripts/protocol.py: do not edit.
 * A seat is a place at the table, counted clockwise from 0. A card is "As", or "??" if unseen.
 * The socket is at `ws`. Every route refuses with a 4xx or 5xx status and `{error: string}`.
 */

/** @typedef {string} Game A game's id. */

/**
 * `POST api/hint` takes `{table, turn}`. While `advice` is null, ask again.
 * @typedef {{advice: import("./coach/types.js").Advice | null, getting_ready: boolean}} HintAnswer
 */
"""
_COMMAND = commands.Command | TournamentCommand
_UNIONS = {"ServerMessage": messages.ServerMessage, "Command": _COMMAND, "Action": Action}
_OTHERS = (
    commands.Open,
    commands.Ping,
    lobby.Lobby,
    lobby.Solo,
    lobby.Home,
    lobby.TableGame,
    lobby.LedgerSheet,
    Season,
    tournaments.SitAndGoWish,
    TournamentWish,
    tournaments.SuggestionWish,
    tournaments.Suggestion,
    study.StudyChange,
    studying.StudyOutline,
    studying.StudyNews,
    studying.StudyHolding,
)
_RENAMED = {TableOptions: "Evening", lobby.Solo: "SoloWish", lobby.Home: "HomeWish"}
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_COMMENTED_FIELD = re.compile(r"^    (\w+): .*?  # (.*)$", re.MULTILINE)


class Typedefs:
    """Spells types as TypeScript does, and gathers a typedef for each class that it meets."""

    def __init__(self) -> None:
        self.blocks: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def spell(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self._marked(*parts)
        if origin is NotRequired:
            return self.spell(parts[0])
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.spell, parts)))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list or (origin is tuple and parts[-1] is ...):
            item = self.spell(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict:
            return f"Record<string, {self.spell(parts[1])}>"
        if kind is Any:
            return "any"
        return _PLAIN.get(kind) or self._define(kind)

    def _marked(self, kind: Any, *marks: object) -> str:
        for mark in marks:
            if isinstance(mark, FieldsOf):
                return self.spell(mark.model)
            if isinstance(mark, PartOf):
                return f"Partial<{self.spell(mark.model)}>"
        return self.spell(kind)

    def _define(self, kind: type) -> str:
        name = _RENAMED.get(kind, kind.__name__)
        if kind in get_args(_COMMAND):
            name += "Command"
        if name not in self._classes:
            self._classes[name] = kind
            about = inspect.cleandoc(vars(kind).get("__doc__") or "").splitlines()
            self.blocks[name] = _block(*about, f"@typedef {{object}} {name}", *self._fields(kind))
        if self._classes[name] is not kind:
            raise TypeError(f"Two types are called {name}.")
        return name

    def _fields(self, kind: type) -> Iterator[str]:
        notes = dict(_COMMENTED_FIELD.findall(inspect.getsource(kind)))
        for name, hint, is_optional in _fields_of(kind):
            spelt = f"[{name}]" if is_optional else name
            yield f"@property {{{self.spell(hint)}}} {spelt} {notes.get(name, '')}"
        if kind is Settings:
            for old, new in OLD_SPELLINGS.items():
                yield f"@property {{number}} {old} For `{new}`; not a game's name: it was released."


def _fields_of(kind: type) -> Iterator[tuple[str, Any, bool]]:
    hints = get_type_hints(kind, include_extras=True)
    if is_typeddict(kind):
        yield from ((name, hint, get_origin(hint) is NotRequired) for name, hint in hints.items())
    elif issubclass(kind, BaseModel):
        is_sent_whole = kind in (Settings, TableOptions, Structure, BlindLevel)
        for name, field in kind.model_fields.items():
            if name != "id":  # The page's socket gives each command its id.
                yield name, hints[name], not (is_sent_whole or field.is_required())
    else:
        raise TypeError(f"{kind} has no spelling in the browser.")


def _block(*lines: str) -> str:
    wrapped = [
        f" * {part}".rstrip()
        for line in lines
        for part in textwrap.wrap(
            line.replace("``", "`"), 97, subsequent_indent="  ", break_on_hyphens=False
        )
        or [""]
    ]
    return "\n".join(["/**", *wrapped, " */\n"])


def protocol() -> str:
    typedefs = Typedefs()
    unions = [_block(f"@typedef {{{typedefs.spell(u)}}} {name}") for name, u in _UNIONS.items()]
    for kind in _OTHERS:
        typedefs.spell(kind)
    return "\n".join([_HEAD, *unions, *typedefs.blocks.values(), "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(protocol(), encoding="utf-8")
