"""Reading a hand as the calculator takes it: ``[CARDS=]CHOICE[/CHOICE...][:PAT...]``."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from standpat.core.cards import RANKS, SUIT_SIGNS, SUITS, Card
from standpat.core.errors import InputError, quoted
from standpat.core.game import Game
from standpat.games.catalog import find_game
from standpat.games.ranking import LONGEST_TEXT

ANY = "?"
MOST_CARDS = {"badugi": 4, "razz": 7, "gbu": 7}
LOW_RANKS = "A23456789TJQK"

# A slot is a Card, a bare rank, or ANY.
Slots = tuple[str, ...]

_SPELLINGS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_RANK = "[2-9tjqka]"
_SLOT = re.compile(rf"{_RANK}[cdhs]?|\?|(.)")
_LOW = re.compile(rf"(?:(\d)to|pat|keep(\d)(?:to|$))(?:({_RANK}+)-)?({_RANK}*)")
_HIGH = re.compile(rf"(pair|trips)({_RANK}?)|(suited|wild)")
_OR_LOWER = re.compile(r"-\s*(?:,|$)")  # Elsewhere, 8- is any card up to an eight.
_EXAMPLES = {
    "badugi": "As2d3h, A23, 3to7 or patT",
    "razz": "A23, ??7 or 3to8",
    "gbu": "AsAdKh, ??Kh or pairT",
}


class LowRange(NamedTuple):
    """``size`` of ``width`` cards count, from ``best`` to ``worst`` as bits from the ace up."""

    width: int
    size: int
    best: int
    worst: int


class HighRange(NamedTuple):
    kind: str
    least: int  # The lowest rank that will do, as a place in RANKS.


class Pattern(NamedTuple):
    slots: Slots


Choice = LowRange | HighRange | Pattern


class Written(NamedTuple):
    """The first ``width`` slots must fit one of ``choices``, if there are any."""

    text: str
    slots: Slots
    choices: tuple[Choice, ...] = ()
    width: int = 0
    worst_pats: tuple[int, ...] = ()


def poker_game(name: str) -> Game:
    game = find_game(name)
    if game.key not in MOST_CARDS:
        raise InputError("Bai Buu is played against the house: ask for its best play or its edge.")
    return game


def read_slots(text: str) -> Slots:
    """Cards, bare ranks and question marks."""
    _require_short(text, "cards")
    slots = []
    for word in re.split(r"[\s,-]+", _plain(text)):
        for match in _SLOT.finditer(word):
            if match[1]:
                raise InputError(
                    f"{quoted(text)} has {quoted(match[1])} where a card should be: "
                    "write a rank and a suit, as in As."
                )
            slots.append(Card(match[0]) if len(match[0]) == 2 else match[0].upper())
    return tuple(slots)


def read_hand(game: str, text: str) -> Written:
    _require_short(text, "a hand")
    body, *rules = text.split(":")
    if rules and game != "badugi":
        raise InputError(f"{quoted(text)} has a rule for standing pat, which only Badugi takes.")
    pats = tuple(_worst_pat(rule) for rule in rules)
    shown, equals, listed = body.rpartition("=")
    choices = tuple(_choice(game, word) for word in listed.split("/"))
    if not equals and len(choices) == 1 and isinstance(choices[0], Pattern):
        return Written(text, choices[0].slots, worst_pats=pats)
    widths = {_width(choice) for choice in choices}
    if len(widths) > 1:
        raise InputError(f"The choices in {quoted(text)} must have the same number of cards.")
    (width,) = widths
    if not 1 <= width <= 5:
        raise InputError(f"A range covers 1 to 5 cards, and {quoted(text)} covers {width}.")
    slots = _one_hand(shown)
    return Written(text, slots + (ANY,) * (width - len(slots)), choices, width, pats)


def require_one_hand(text: str, pieces: Sequence[str]) -> None:
    """Other calculators list a range as A23,A24, which must not pass for one hand of six cards."""
    groups = [slots for piece in pieces if (slots := read_slots(piece))]
    if sum(len(group) > 1 for group in groups) > 1:
        words = ["".join(group) for group in groups]
        raise InputError(
            f"{quoted(text)} is ambiguous: write {quoted('/'.join(words))} for a range with a "
            f"choice of hands, or {quoted(''.join(words))} for one hand."
        )


def _one_hand(text: str) -> Slots:
    slots = read_slots(text)
    if _OR_LOWER.search(text) or sum(len(read_slots(part)) > 1 for part in text.split("-")) > 1:
        require_one_hand(text, text.split(","))
        raise InputError(
            f"{quoted(text)} is ambiguous: write {quoted(''.join(slots))} for one hand. "
            "For a range, name it or put / between every hand in it."
        )
    require_one_hand(text, text.split(","))
    return slots


def _require_short(text: str, what: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise InputError(
            f"{quoted(text)} is too long to be {what}: the most is {LONGEST_TEXT} characters."
        )


def _plain(text: str) -> str:
    return text.translate(_SPELLINGS).lower().replace("10", "t")


def _choice(game: str, text: str) -> Choice:
    word = "".join(_plain(text).split())
    if game == "gbu" and (match := _HIGH.fullmatch(word)):
        return HighRange(match[1] or match[3], RANKS.index((match[2] or "2").upper()))
    if game != "gbu" and (match := _LOW.fullmatch(word)):
        size = int(match[1] or match[2] or (4 if game == "badugi" else 5))
        if game == "badugi" and not 1 <= size <= 4:
            raise InputError(f"{quoted(text)} asks for {size} cards, and Badugi has 1 to 4.")
        best, worst = match[3] or "a", match[4] or "k"
        if _bits(best) > _worst(worst):
            # Players also write one hand with dashes, so 8-5 must not pass for five to eight.
            raise InputError(
                f"{quoted(text)} could mean two things: write 85 for 8-5 or better, "
                "or 5-8 for five-high to eight-high."
            )
        width = 4 if game == "badugi" and not match[2] else size
        return LowRange(width, size, _bits(best), _worst(worst))
    if re.search("to|pa|kee|tri|sui|wil", word):
        if "," in word.strip(","):
            either = quoted(word.strip(",").replace(",", "/"))
            raise InputError(f"{quoted(text)} has a comma: for a choice of ranges, write {either}.")
        raise InputError(f"{quoted(text)} is not a hand or a range: try {_EXAMPLES[game]}.")
    return Pattern(_one_hand(text))


def _width(choice: Choice) -> int:
    if isinstance(choice, Pattern):
        return len(choice.slots)
    return 3 if isinstance(choice, HighRange) else choice.width


def _bits(ranks: str) -> int:
    lows = [LOW_RANKS.index(rank) for rank in ranks.upper()]
    if lows != sorted(set(lows), reverse=True):
        raise InputError(f"Write the ranks of {quoted(ranks.upper())} from the highest down.")
    return sum(1 << low for low in lows)


def _worst(ranks: str) -> int:
    """The worst hand that starts with these ranks, as bits: the lower the number, the better."""
    bits = _bits(ranks)
    return bits | (bits - 1)


def _worst_pat(rule: str) -> int:
    ranks = _plain(rule).strip().replace("-", "")
    if not re.fullmatch(f"{_RANK}{{1,4}}", ranks):
        raise InputError(f"{quoted(rule)} is not a badugi to stand pat on: write a rank, as in :J.")
    if _worst(ranks) < 0b1111:
        raise InputError(f"No badugi is as low as {quoted(rule)}: the best is 4-3-2-A.")
    return _worst(ranks)
