"""Taking checked values out of a table in a game's file."""

import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from standpat.core.errors import InputError, quoted

# Joiners and the zero-width space belong to some scripts. Direction overrides could disguise text.
_BARRED = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class GameFileError(InputError):
    """A game that cannot be dealt. ``step`` counts from 1, and ``field`` is the word at fault."""

    def __init__(self, message: str, field: str | None = None, step: int | None = None) -> None:
        super().__init__(message)
        self.field, self.step = field, step

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.field, self.step)


class Fields:
    """``step`` is the table's place among the steps, if it is one."""

    def __init__(self, table: object, known: Collection[str], step: int | None = None) -> None:
        self._step = step
        if not isinstance(table, dict):
            raise self.fault(f"This must be a table such as {{ {next(iter(known))} = … }}.")
        self._table: dict[str, Any] = table
        for name in table:
            if name not in known:
                raise self.fault(
                    f"There is no setting {quoted(name)} here. {_choices(name, known)}"
                )

    def __contains__(self, name: str) -> bool:
        return name in self._table

    def fault(self, cause: str, field: str | None = None) -> GameFileError:
        where = "" if self._step is None else f"Step {self._step}: "
        return GameFileError(where + cause, field, self._step)

    def raw(self, name: str, default: object) -> object:
        return self._table.get(name, default)

    def take(self, name: str, kind: type, what: str, default: Any = None) -> Any:
        """With no ``default``, the field must be there."""
        if name not in self._table:
            if default is None:
                raise self.fault(f"{name} is missing. It is {what}.", name)
            return default
        if type(value := self._table[name]) is not kind:
            raise self.fault(f"{name} must be {what}, not {quoted(value)}.", name)
        return value

    def number(self, name: str, least: int, most: int, default: int | None = None) -> int:
        what = f"a whole number from {least} to {most}"
        if not least <= (number := int(self.take(name, int, what, default))) <= most:
            raise self.fault(f"{name} must be {what}, not {quoted(number)}.", name)
        return number

    def flag(self, name: str, default: bool) -> bool:
        return bool(self.take(name, bool, "true or false", default))

    def text(self, name: str, longest: int, default: str | None = None) -> str:
        text = self._tidied(name, self.take(name, str, "text in quotes", default), longest)
        if not text and default is None:
            raise self.fault(f"{name} is empty.", name)
        return text or default or ""

    def texts(self, name: str, most: int, longest: int) -> tuple[str, ...]:
        texts = self.items(name, "a list of texts in quotes", 0, most, [])
        if not all(isinstance(text, str) for text in texts):
            raise self.fault(f"{name} must be a list of texts in quotes.", name)
        return tuple(self._tidied(name, text, longest) for text in texts)

    def items(self, name: str, what: str, least: int, most: int, default: Any = None) -> list[Any]:
        items: list[Any] = self.take(name, list, what, default)
        if not least <= len(items) <= most:
            raise self.fault(f"{name} takes {least} to {most} entries, not {len(items)}.", name)
        return items

    def word(self, name: str, words: Collection[str], default: str | None = None) -> str:
        return self.one_of(name, self.take(name, str, f"one of {', '.join(words)}", default), words)

    def one_of(self, name: str, given: object, words: Collection[str]) -> str:
        if (word := str(given).strip().lower()) not in words:
            raise self.fault(f"{name} can't be {quoted(given)}. {_choices(word, words)}", name)
        return word

    def _tidied(self, name: str, text: str, longest: int) -> str:
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if len(text) > longest:
            raise self.fault(f"{name} is over the limit of {longest} characters.", name)
        if any(
            letter in _BARRED or unicodedata.category(letter) in ("Cc", "Cs") for letter in text
        ):
            raise self.fault(f"{name} holds a control character.", name)
        return text


def _choices(given: object, words: Collection[str]) -> str:
    close = get_close_matches(str(given)[:40].lower(), words, 1)
    return f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(words)}."
