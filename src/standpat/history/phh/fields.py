"""A PHH hand's fields, each checked as it is taken."""

from collections.abc import Iterable
from datetime import date, time
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from standpat.core.cards import DECK, UNKNOWN, Card, parse_cards
from standpat.core.errors import InputError, quoted
from standpat.core.hand import MOST_CHIPS
from standpat.history.limits import MOST_DECIMALS
from standpat.history.phh import codes, toml
from standpat.history.script import Amount, Block, Details, HistoryError

_SIGNS = {code: sign for sign, code in codes.CURRENCIES.items()}
_CARDS = {str(card): card for card in (*DECK, UNKNOWN)}
_FLOAT_NOISE = 9  # Decimal places. Programs that keep money in floats write 0.30000000000000004.


class Fields:
    """Amounts come out in whole units of 10 ** -decimals."""

    def __init__(self, block: Block) -> None:
        self.block = block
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
        return tuple([name or f"p{seat}" for seat, name in enumerate(given, start=1)])

    def describe(self, details: Details) -> None:
        """The optional fields, where a value of the wrong type is no reason to lose the hand."""
        get = self.get
        number = get("hand", int, str)
        if type(number) is str and number.isascii() and number.isdigit() and len(number) < 19:
            number = int(number)
        details.number = number
        details.venue, details.event = get("venue", str) or "", get("event", str) or ""
        details.table = str(get("table", str, int) or "")
        details.time, details.time_zone = get("time", time), get("time_zone", str) or ""
        code = get("currency", str) or ""
        details.currency = (get("currency_symbol", str) or _SIGNS.get(code, code))[:4]
        details.tournament = bool(get("_tournament", bool))
        details.seat_count = get("seat_count", int)
        for key in codes.EXTRAS:
            if key in self.values and (value := get(key, str, int)) is not None:
                details.extras[key] = value
        if "year" in self.values:
            try:
                details.day = date(get("year", int), get("month", int), get("day", int))
            except (TypeError, ValueError, OverflowError):
                details.day = None

    def describe_players(self, details: Details, count: int) -> None:
        seats = self.get("seats", list) or ()
        if len(seats) == count and all(type(seat) is int and 0 < seat < 100 for seat in seats):
            details.seats = seats
        hero = self.get("_hero", int)
        details.hero = hero - 1 if hero and 0 < hero <= count else None
        if "_mucked" in self.values:
            mucked = enumerate(self.strings("_mucked", count))
            details.mucked = {seat: read_cards(cards) for seat, cards in mucked if cards}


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
