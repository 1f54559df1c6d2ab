"""Reading a hand as the calculator takes it: ``[CARDS=]CHOICE[@WEIGHT][/...][:PAT...]``."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from standpat.core.cards import RANKS, SUIT_SIGNS, SUITS, Card
from standpat.core.errors import InputError, quoted
from standpat.games.catalog import GameName, find_game
from standpat.games.ranking import LONGEST_TEXT
from standpat.odds import shape
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant
from standpat.rankings.catalog import Ranking

ANY = "?"
LOST = "_"  # The place of a card that a table card took before the latest draw.
LONGEST_RANGE = 20_000  # Characters, enough for every holding with a weight.
ALWAYS_PAT = 1 << 13  # As a rule for standing pat. Any other is a set of ranks.

# A slot is a Card, a bare rank, ANY or LOST.
Slots = tuple[str, ...]

_SPELLINGS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_RANK = "[2-9tjqka]"
_SLOT = re.compile(rf"{_RANK}[cdhs]?|\?|(.)")
_LOW = re.compile(rf"(?:(\d)to|pat|keep(\d)(?:to|$))(?:({_RANK}+)-)?({_RANK}*)")
_HIGH = re.compile(rf"(pair|trips)({_RANK}?)|(suited|wild)")
_NUMBER = r"([0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
_WEIGHT = re.compile(rf"\s*{_NUMBER}\s*%?\s*")
_TOP = re.compile(rf"top{_NUMBER}%?|{_NUMBER}%")
_OR_LOWER = re.compile(r"-\s*(?:,|$)")  # Elsewhere, 8- is any card up to an eight.


class LowRange(NamedTuple):
    """``size`` of ``width`` cards count, from ``best`` to ``worst`` as bits from the lowest."""

    width: int
    size: int
    best: int
    worst: int


class HighRange(NamedTuple):
    width: int
    kind: str
    least: int  # The lowest rank that will do, as a place in RANKS.


class Pattern(NamedTuple):
    slots: Slots


class Top(NamedTuple):
    """The best of the first deals."""

    width: int
    percent: float


Choice = LowRange | HighRange | Pattern | Top


class Written(NamedTuple):
    """The first ``width`` slots must fit one of ``choices``, if there are any."""

    text: str
    slots: Slots
    choices: tuple[Choice, ...] = ()
    width: int = 0
    worst_pats: tuple[int, ...] = ()
    weights: tuple[float, ...] = ()  # By choice, if any has one.


def poker_game(name: GameName) -> Variant:
    if not isinstance(game := find_game(name), Variant):
        raise InputError(
            f"{game.title} is played against the house: ask for its best play or its edge."
        )
    return game


def usual_pats(game: Variant, draws: int) -> tuple[int, ...]:
    """The rule for each of the last few draws, where a hand gives none."""
    half = shape.low_half(game)
    tops = [shape.usual_pat(game, is_last=draw == draws - 1) for draw in range(draws)]
    return tuple(_worst(half.ranking, top) if half and top else 0 for top in tops)


def read_slots(text: str, *, with_lost: bool = False) -> Slots:
    """Cards, bare ranks and question marks."""
    _require_short(text, "cards")
    slots = []
    for word in re.split(r"[\s,-]+", _plain(text)):
        for match in _SLOT.finditer(word):
            if match[1] and not (with_lost and match[1] == LOST):
                raise InputError(
                    f"{quoted(text)} has {quoted(match[1])} where a card should be: "
                    "write a rank and a suit, as in As."
                )
            slots.append(Card(match[0]) if len(match[0]) == 2 else match[0].upper())
    return tuple(slots)


def read_hand(name: GameName, text: str) -> Written:
    game = poker_game(name)
    _require_short(text, "a hand", LONGEST_RANGE if "/" in text else LONGEST_TEXT)
    body, *rules = text.split(":")
    if rules and not game.steps_of(Draw):
        raise InputError(
            f"{quoted(text)} has a rule for standing pat, and {game.title} has no draws."
        )
    _require_short(":".join(rules), "rules for standing pat")
    pats = tuple(_worst_pat(game, rule) for rule in rules)
    shown, equals, listed = body.rpartition("=")
    choices, weights = read_choices(game, listed)
    if not equals and len(choices) == 1 and isinstance(choices[0], Pattern) and weights[0]:
        return Written(text, choices[0].slots, worst_pats=pats)
    choices = tuple(_with_up_cards(game, choice) for choice in choices)
    widths = {width_of(choice) for choice in choices}
    width = max(widths)
    if len(widths) > 1:
        if equals or 0 in widths or not game.steps_of(Draw) or shape.is_ordered(game):
            raise InputError(f"The choices in {quoted(text)} must have the same number of cards.")
        width = max(width, shape.first_deal(game))
    if not 1 <= width <= 5:
        raise InputError(f"A range covers 1 to 5 cards, and {quoted(text)} covers {width}.")
    slots = _one_hand(game, shown)
    patterns = [each.slots for each in choices if isinstance(each, Pattern)]
    if any(LOST in pattern for pattern in (slots[:width], *patterns)):
        raise InputError(f"A range cannot cover a lost card, as it does in {quoted(text)}.")
    return Written(
        text,
        slots + (ANY,) * (width - len(slots)),
        choices,
        width,
        pats,
        weights if set(weights) != {1} else (),
    )


def read_choices(game: Variant, text: str) -> tuple[tuple[Choice, ...], tuple[float, ...]]:
    """What lies between the slashes, and the weight of each."""
    _require_short(text, "a range", LONGEST_RANGE)
    choices, weights = [], []
    for word in text.split("/"):
        _require_short(word, "a hand")
        choice, at, weight = word.partition("@")
        if at and not ((match := _WEIGHT.fullmatch(weight)) and float(match[1]) <= 100):
            raise InputError(
                f"A weight is a percentage from 0 to 100, as in A23@50, not {quoted(word)}."
            )
        choices.append(_choice(game, choice))
        weights.append(float(weight.replace("%", "")) / 100 if at else 1.0)
    return tuple(choices), tuple(weights)


def _with_up_cards(game: Variant, choice: Choice) -> Choice:
    """Where a range must cover the first deal, a choice may name just its down cards."""
    first = shape.places_of(game)[: shape.first_deal(game)]
    ups = sum(place.is_up for place in first) * shape.is_ordered(game)
    if isinstance(choice, Pattern) and len(choice.slots) == len(first) - ups:
        return Pattern(choice.slots + (ANY,) * ups)
    return choice


def require_one_hand(text: str, pieces: Sequence[str]) -> None:
    """Other calculators list a range as A23,A24, which must not pass for one hand of six cards."""
    groups = [slots for piece in pieces if (slots := read_slots(piece, with_lost=True))]
    if sum(len(group) > 1 for group in groups) > 1:
        words = ["".join(group) for group in groups]
        raise InputError(
            f"{quoted(text)} is ambiguous: write {quoted('/'.join(words))} for a range with a "
            f"choice of hands, or {quoted(''.join(words))} for one hand."
        )


def _one_hand(game: Variant, text: str) -> Slots:
    slots = read_slots(text, with_lost=shape.hides_losses(game))
    parts = [read_slots(part, with_lost=True) for part in text.split("-")]
    if _OR_LOWER.search(text) or sum(len(part) > 1 for part in parts) > 1:
        require_one_hand(text, text.split(","))
        raise InputError(
            f"{quoted(text)} is ambiguous: write {quoted(''.join(slots))} for one hand. "
            "For a range, name it or put / between every hand in it."
        )
    require_one_hand(text, text.split(","))
    return slots


def _require_short(text: str, what: str, most: int = LONGEST_TEXT) -> None:
    if len(text) > most:
        raise InputError(
            f"{quoted(text)} is too long to be {what}: the most is {most:,} characters."
        )


def _plain(text: str) -> str:
    return text.translate(_SPELLINGS).lower().replace("10", "t")


def _choice(game: Variant, text: str) -> Choice:
    word, first = "".join(_plain(text).split()), shape.first_deal(game)
    if match := _TOP.fullmatch("".join(text.lower().split())):
        if not 0 < (percent := float(match[1] or match[2])) <= 100:
            raise InputError(f"{quoted(text)} must be a percentage above 0 and at most 100.")
        if shape.plays_high(game) and shape.low_half(game):
            raise InputError(f"{game.title}'s hands go high or low, so they have no one top.")
        return Top(first, percent)
    if shape.plays_high(game) and (match := _HIGH.fullmatch(word)):
        return HighRange(first, match[1] or match[3], RANKS.index((match[2] or "2").upper()))
    if (half := shape.low_half(game)) and (match := _LOW.fullmatch(word)):
        ranking, order = half.ranking, shape.rank_order(half.ranking)
        size = int(match[1] or match[2] or shape.playing(game, ranking))
        if shape.is_badugi(ranking) and not 1 <= size <= 4:
            raise InputError(f"{quoted(text)} asks for {size} cards, and only 1 to 4 can count.")
        best, worst = _bits(ranking, match[3] or order[0]), _worst(ranking, match[4] or order[-1])
        if best > worst:
            # Players also write one hand with dashes, so 8-5 must not pass for five to eight.
            raise InputError(
                f"{quoted(text)} could mean two things: write 85 for 8-5 or better, "
                "or 5-8 for five-high to eight-high."
            )
        is_whole = shape.is_badugi(ranking) and game.steps_of(Draw) and not match[2]
        return LowRange(max(first, size) if is_whole else size, size, best, worst)
    if re.search("to|pa|kee|tri|sui|wil", word):
        if "," in word.strip(","):
            either = quoted(word.strip(",").replace(",", "/"))
            raise InputError(f"{quoted(text)} has a comma: for a choice of ranges, write {either}.")
        tries = "A23, 3to8 or patT" if half else "AsAdKh, ??Kh or pairT"
        raise InputError(f"{quoted(text)} is not a hand or a range: try {tries}.")
    return Pattern(_one_hand(game, text))


def width_of(choice: Choice) -> int:
    return len(choice.slots) if isinstance(choice, Pattern) else choice.width


def _bits(ranking: Ranking, ranks: str) -> int:
    lows = [shape.rank_order(ranking).index(rank) for rank in ranks.upper()]
    if lows != sorted(set(lows), reverse=True):
        raise InputError(f"Write the ranks of {quoted(ranks.upper())} from the highest down.")
    return sum(1 << low for low in lows)


def _worst(ranking: Ranking, ranks: str) -> int:
    """The worst hand that starts with these ranks, as bits: the lower the number, the better."""
    bits = _bits(ranking, ranks)
    return bits | (bits - 1)


def _worst_pat(game: Variant, rule: str) -> int:
    ranks = _plain(rule).strip().replace("-", "")
    if ranks == "pat":
        return ALWAYS_PAT
    if (half := shape.low_half(game)) is None:
        raise InputError(f"{game.title} has no low to stand pat on: its only rule is :pat.")
    ranking, size = half.ranking, shape.playing(game, half.ranking)
    word = ranking.half.lower()
    if not re.fullmatch(f"{_RANK}{{1,{size}}}", ranks):
        raise InputError(f"{quoted(rule)} is not a {word} to stand pat on: write a rank, as in :J.")
    # The five lowest ranks may be a straight.
    best = 0b101111 if size == 5 and shape.straights_count(ranking) else (1 << size) - 1
    if (worst := _worst(ranking, ranks)) < best:
        order = shape.rank_order(ranking)
        cards = "-".join(order[rank] for rank in range(5, -1, -1) if best >> rank & 1)
        raise InputError(f"No {word} is as low as {quoted(rule)}: the best is {cards}.")
    return worst
