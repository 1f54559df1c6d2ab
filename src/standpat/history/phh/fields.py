"""A PHH hand's fields, each checked as it is taken."""

from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from standpat.core.cards import DECK, UNKNOWN, Card, parse_cards
from standpat.core.errors import InputError, quoted
from standpat.core.hand import MOST_CHIPS
from standpat.history import limits
from standpat.history.limits import MOST_DECIMALS
from standpat.history.phh import toml
from standpat.history.script import Amount, Block, HistoryError

_CARDS = {str(card): card for card in (*DECK, UNKNOWN)}
_FLOAT_NOISE = 9  # Decimal places. Programs that keep money in floats write 0.30000000000000004.
_LONGEST_ACTION = limits.MOST_WORD_CHARACTERS
_UNSAID_ACTIONS = 100  # We write out the deals and shows that a file may leave unsaid.


class Fields:
    """Amounts come out in whole units of 10 ** -decimals.

    A ``stored`` hand was accepted once, so its overlong text is shortened and not refused.
    """

    def __init__(self, block: Block, *, stored: bool = False) -> None:
        self.block, self._stored = block, stored
        self.values = toml.load(block)
        self.decimals = 0

    def line(self, key: str, item: int | None = None) -> int:
        return toml.line_of(self.block, key, item)

    def refuse(self, key: str, cause: str) -> NoReturn:
        raise HistoryError(f"{key} {cause}.", self.line(key))

    def get(self, key: str, *kinds: type) -> Any:
        """An optional field, or None if it is missing or of another type."""
        value = self.values.get(key)
        return value if type(value) in kinds else None

    def text(self, key: str) -> str:
        return self._within(key, self.get(key, str) or "", limits.MOST_FIELD_CHARACTERS)

    def _within(self, key: str, text: str, most: int) -> str:
        if len(text) > most and not self._stored:
            self.refuse(key, f"has {len(text):,} characters of text, and the limit is {most:,}")
        return text[:most]

    def actions(self) -> list[str]:
        actions = self.strings("actions")
        most = limits.MOST_ACTIONS + _UNSAID_ACTIONS * self._stored
        if len(actions) > most and sum(a.lstrip()[:1] not in "#" for a in actions) > most:
            raise HistoryError(limits.TOO_MANY_ACTIONS, self.line("actions"))
        for action in actions if max(map(len, actions), default=0) > _LONGEST_ACTION else ():
            self._within("actions", action.partition("#")[0].strip(), _LONGEST_ACTION)
        return actions

    def require(self, key: str) -> Any:
        if key not in self.values:
            raise HistoryError(f"The field {key} is missing.")
        return self.values[key]

    def items(self, key: str, count: int | None = None) -> list[Any]:
        items = self.require(key)
        if type(items) is not list:
            self.refuse(key, f"must be a list, not {quoted(items)}")
        if count is not None and len(items) != count:
            self.refuse(key, f"has {len(items)} entries for {count} players")
        return items

    def strings(self, key: str, count: int | None = None) -> list[str]:
        items = self.items(key, count)
        for item in items:
            if type(item) is not str:
                self.refuse(key, f"must hold text in quotes, not {quoted(item)}")
        return items

    def fit_decimals(self, amounts: Iterable[object]) -> None:
        """Use a unit small enough for all of these."""
        for amount in amounts:
            if type(amount) is Decimal and amount.is_finite() and abs(amount.adjusted()) < 18:
                places = -int(round(amount, _FLOAT_NOISE).normalize().as_tuple().exponent)
                # 5.0 is a whole chip, while 2.5 and 5.00 are money.
                if places > 0 or amount.as_tuple().exponent == -2:
                    self.decimals = max(self.decimals, 2, min(places, MOST_DECIMALS))

    def share(self, key: str, value: object, *, signed: bool = False) -> Amount:
        """An amount that may have a fraction of the unit."""
        try:
            amount = scaled(value, self.decimals)
        except InputError as error:
            self.refuse(key, f"is wrong: {error}".rstrip("."))
        if amount < 0 and not signed:
            self.refuse(key, f"can't be negative, as {value} is")
        return amount

    def chips(self, key: str, value: object = None, *, signed: bool = False) -> int:
        if type(value) is int and not self.decimals and 0 <= value <= MOST_CHIPS:
            return value
        amount = self.share(key, self.require(key) if value is None else value, signed=signed)
        if not isinstance(amount, int):
            self.refuse(key, f"has more than {MOST_DECIMALS} decimal places")
        return amount

    def all_chips(self, key: str, count: int, *, signed: bool = False) -> list[int]:
        items = self.items(key, count)
        if not self.decimals and _are_chips(items):
            return items
        return [self.chips(key, item, signed=signed) for item in items]

    def shares(self, key: str, count: int) -> list[Amount]:
        items = self.items(key, count)
        if not self.decimals and _are_chips(items):
            return items
        return [self.share(key, item) for item in items]

    def names(self, count: int) -> tuple[str, ...]:
        given = self.strings("players", count) if "players" in self.values else [""] * count
        given = [self._within("players", name, limits.MOST_NAME_CHARACTERS) for name in given]
        return tuple([name or f"p{seat}" for seat, name in enumerate(given, start=1)])


def _are_chips(items: list[Any]) -> bool:
    return set(map(type, items)) == {int} and min(items) >= 0 and max(items) <= MOST_CHIPS


def scaled(value: object, decimals: int) -> Amount:
    if type(value) is int and abs(value) <= MOST_CHIPS:
        return value * 10**decimals if decimals else value
    if not isinstance(value, Decimal | int) or isinstance(value, bool):
        hint = " Write a number without quotes." * isinstance(value, str)
        raise InputError(f"{quoted(value)} is not a number.{hint}")
    if not Decimal(value).is_finite() or not -MOST_CHIPS <= value <= MOST_CHIPS:
        raise InputError(f"An amount must be a number up to {MOST_CHIPS:,}.")
    amount = round(Decimal(value), _FLOAT_NOISE).scaleb(decimals)
    return int(amount) if amount == int(amount) else amount.normalize()


def read_number(text: str) -> Decimal:
    try:
        return Decimal(text)
    except InvalidOperation:
        raise InputError(f"{quoted(text)} is not a number.") from None


def read_cards(text: str) -> tuple[Card, ...]:
    """PHH runs cards together. One whose rank or suit alone is unknown counts as unknown."""
    try:
        return tuple([_CARDS[text[at : at + 2]] for at in range(0, len(text), 2)])
    except KeyError:
        return _unusual_cards(text)


def _unusual_cards(text: str) -> tuple[Card, ...]:
    if "10" in text or not text.isascii():
        return parse_cards(text, unknown=True)
    pairs = [text[at : at + 2] for at in range(0, len(text), 2)]
    return tuple([UNKNOWN if "?" in pair and pair[1:] else Card(pair) for pair in pairs])
