"""What is typed in the search box, as SQL. It finds a hand by anything that the list prints."""

import re
from collections.abc import Iterator
from decimal import Decimal

from standpat.archive.amounts import IS_PLAYED_HERE, MILLIONTHS
from standpat.archive.outcomes import outcomes_worded
from standpat.archive.stakes import stakes_id
from standpat.games.catalog import GAMES

# A test of a row of ``hands``, and the values that are bound to it.
Clause = tuple[str, list[object]]

_MOST_PARTS = 6
_SUITS = {ord(sign): letter for sign, letter in zip("♠♥♦♣", "shdc", strict=True)}
_CARD = re.compile(r"(10|[2-9tjqka])([shdc])")
_CARDS = re.compile(rf"(?:{_CARD.pattern}[ ,]*){{1,9}}")
_RESULT = re.compile(r"([-−+]?)([^0-9]*)([0-9][0-9,]{0,15}(?:\.[0-9]{1,6})?)")
_UNNAMED = {"played here": IS_PLAYED_HERE, "imported": f"NOT {IS_PLAYED_HERE}"}


def search_clauses(search: str) -> Iterator[Clause]:
    """The list puts "·" between facts, and a hand must match each of them."""
    for part in filter(None, map(str.strip, search.split("·", _MOST_PARTS - 1))):
        tests, values = zip(*_readings(part), strict=True)
        yield f"(({') OR ('.join(tests)}))", [value for some in values for value in some]


def _readings(text: str) -> Iterator[Clause]:
    """Only names and numbers match in part, or a search for hand 20 would find all of 10/20."""
    folded = text.casefold()
    yield "instr(words, ?)", [folded]
    yield from _outcomes(text)
    yield "stakes = ? COLLATE NOCASE", [stakes_id(text)]
    place, sign, number = text.rpartition("#")
    if sign:
        test = "number = ? COLLATE NOCASE AND instr(words, ?)"
        yield test, [number.strip(), place.strip().casefold()]
    for key, game in GAMES.items():
        if folded.startswith(title := game.title.casefold()):
            stakes = text[len(title) :].strip()
            yield "game = ? AND ? COLLATE NOCASE IN ('', stakes)", [key, stakes_id(stakes)]
    if folded in _UNNAMED:
        yield _UNNAMED[folded], []
    if folded == "no date":
        yield "at = 0", []
    if _CARDS.fullmatch(letters := folded.translate(_SUITS)):
        cards = [rank.replace("10", "t").upper() + suit for rank, suit in _CARD.findall(letters)]
        yield " AND ".join(["instr(cards, ?)"] * len(cards)), [*cards]
    if (result := _RESULT.fullmatch(text)) and (result[1] or result[2]):
        amount = int(Decimal(result[3].replace(",", "")) * MILLIONTHS)
        if amount < 2**63:
            column = {"": "abs(net)", "+": "net"}.get(result[1], "-net")
            yield f"{column} = ? AND ? IN ('', purse)", [amount, result[2].strip()]


def _outcomes(text: str) -> Iterator[Clause]:
    games: dict[str, list[object]] = {}
    for key, game in GAMES.items():
        for outcome in outcomes_worded(text, game):
            games.setdefault(outcome, []).append(key)
    for outcome, keys in games.items():
        if len(keys) == len(GAMES):  # Then it means the same in a user's game.
            yield "outcome = ?", [outcome]
        else:
            yield f"outcome = ? AND game IN ({', '.join('?' * len(keys))})", [outcome, *keys]
