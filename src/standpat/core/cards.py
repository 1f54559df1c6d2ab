"""Playing cards and their text form."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import islice

from standpat.core.errors import InputError, quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"  # Low to high, as they break a tie for the bring-in.
SUIT_SIGNS = "♣♦♥♠"

_RANK_WORDS = "deuce three four five six seven eight nine ten jack queen king ace"
_WORDS = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
# Phones add a variation selector after a suit sign.
_SPELLINGS = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff")
_SEPARATORS = re.compile(r"[\s,]+")
_MOST_LISTED = 1000  # An iterator may never end.
_TOKEN = re.compile(r"(?:10|.).?")


class Card(str):
    """One card, such as ``Card("As")``. It is a string, equal to its text form."""

    rank: str
    suit: str
    high: int  # 2 to 14
    low: int  # 1 to 13, the ace lowest
    code: int  # 0 to 51: four times the rank's place in RANKS, plus the suit's in SUITS

    def __new__(cls, text: str) -> Card:
        card = _CARDS.get(str(text)) or _CARDS.get(_plain(str(text).strip()))
        if card is None:
            raise InputError(f"{quoted(text)} is not a card: write a rank and a suit, as in As.")
        return card

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self[:],)

    @property
    def pretty(self) -> str:
        return self if self is UNKNOWN else self.rank + SUIT_SIGNS[self.code % 4]


def _plain(text: str) -> str:
    return text.translate(_SPELLINGS).replace("10", "T").capitalize()


def _mint(text: str, code: int) -> Card:
    card = str.__new__(Card, text)
    card.rank, card.suit, card.code = text[0], text[1], code
    card.high = code // 4 + 2 if code >= 0 else 0
    card.low = 1 if card.rank == "A" else card.high
    return card


DECK = tuple(_mint(RANKS[code // 4] + SUITS[code % 4], code) for code in range(52))
UNKNOWN = _mint("??", -1)
_CARDS: dict[str, Card] = {card: card for card in (*DECK, UNKNOWN)}


def parse_cards(cards: str | Iterable[str], *, unknown: bool = False) -> tuple[Card, ...]:
    """Read ``"As 10d, k♥"`` or a list of cards. ``unknown`` lets ``??`` through."""
    if isinstance(cards, str):
        words = _SEPARATORS.split(cards.translate(_SPELLINGS))
        cards = [token for word in words for token in _TOKEN.findall(word)]
    elif type(cards) not in (tuple, list):
        cards = _listed(cards)
    parsed = tuple(map(Card, cards))
    if not unknown and UNKNOWN in parsed:
        raise InputError("Every card must be known here, so ?? will not do.")
    return parsed


def _listed(cards: Iterable[str]) -> list[str]:
    is_one_value = getattr(cards, "shape", None) == ()
    if not isinstance(cards, Iterable) or isinstance(cards, Mapping | bytes) or is_one_value:
        raise InputError(f"{quoted(cards)} is not cards: write them as in As Td.")
    if len(listed := list(islice(cards, _MOST_LISTED + 1))) > _MOST_LISTED:
        raise InputError(f"That is over {_MOST_LISTED:,} cards, and a deck has {len(DECK)}.")
    return listed


def parse_rank(text: str) -> str:
    rank = _plain(text.strip())
    if rank not in _WORDS:
        raise InputError(f"{quoted(text)} is not a rank: use 2 to 9, T, J, Q, K or A.")
    return rank


def parse_ranks(text: str) -> tuple[Card, ...] | None:
    """Read bare ranks such as ``A-2-10`` as cards of made-up suits. None if it is not that."""
    ranks = re.sub(r"[\s,-]+", "", _plain(text).upper())
    if not ranks or not set(ranks) <= set(RANKS):
        return None
    for rank in ranks:
        if ranks.count(rank) > len(SUITS):
            raise InputError(f"A deck has only four {rank_name(rank, plural=True)}.")
    return tuple(Card(rank + SUITS[ranks[:i].count(rank)]) for i, rank in enumerate(ranks))


def repeated(cards: Iterable[Card]) -> Card | None:
    """The first known card that comes twice."""
    seen = set()
    for card in cards:
        if card in seen and card is not UNKNOWN:
            return card
        seen.add(card)
    return None


def require_distinct(cards: Iterable[Card]) -> None:
    if twice := repeated(cards):
        raise InputError(f"{twice} is there twice, and a deck has only one.")


def rank_name(rank: str, *, plural: bool = False) -> str:
    word = _WORDS[rank]
    return word + ("es" if rank == "6" else "s") if plural else word


def pretty(cards: Iterable[Card]) -> str:
    return " ".join(card.pretty for card in cards)


def dashed(cards: Iterable[Card]) -> str:
    """Ranks the way players say them: 8-5-3-A."""
    return "-".join(card.rank for card in cards)


def hidden(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return (UNKNOWN,) * len(cards)
