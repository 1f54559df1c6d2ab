"""Naming a hand of any game from its text."""

from collections.abc import Iterable

from standpat.baibuu.house_way import HouseWay
from standpat.baibuu.house_way import house_way as set_by_house_way
from standpat.core.cards import Card, parse_cards, parse_rank, parse_ranks, require_distinct
from standpat.core.errors import InputError
from standpat.games.arguments import described
from standpat.games.catalog import find_game
from standpat.poker.variants import VARIANTS
from standpat.rankings import baibuu
from standpat.rankings.value import HandValue

LONGEST_TEXT = 400
_MOST_CARDS = {"badugi": 4, "razz": 7, "gbu": 7}
_SUITLESS = ("razz", "baibuu")


def read_hand(game: str, cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Distinct cards. Where suits never matter, bare ranks will do."""
    if isinstance(cards, str) and len(cards) > LONGEST_TEXT:
        raise InputError(f"A hand has at most {LONGEST_TEXT} characters, not {len(cards):,}.")
    ranks = parse_ranks(cards) if game in _SUITLESS and isinstance(cards, str) else None
    hand = ranks or parse_cards(cards)
    require_distinct(hand)
    return hand


def rank(game: str, cards: str | Iterable[str], *, wild: str | None = None) -> HandValue:
    """Name a hand. ``wild`` is the wild rank in The Good, the Bad and the Ugly.

    Bai Buu takes a two-card hand, or the four cards of a natural.
    """
    key, title, *_ = find_game(game)
    wild = wild_rank(key, wild)
    hand = read_hand(key, cards)
    if key not in VARIANTS:
        return _rank_baibuu(hand)
    if not 1 <= len(hand) <= _MOST_CARDS[key]:
        raise InputError(f"A hand of {title} has 1 to {_MOST_CARDS[key]} cards, not {len(hand)}.")
    return VARIANTS[key].value(hand, wild)


def wild_rank(game: str, wild: str | None) -> str | None:
    if wild is not None and game != "gbu":
        raise InputError(f"{find_game(game).title} has no wild cards.")
    if isinstance(wild, int) and not 2 <= wild <= 10:
        raise InputError(f"The wild rank is 2 to 9, T, J, Q, K or A, not {described(wild)}.")
    return None if wild is None else parse_rank(str(wild))


def house_way(cards: str | Iterable[str]) -> HouseWay | None:
    """How the house sets four Bai Buu cards or ranks. None for a natural, which is not set."""
    return set_by_house_way(read_four(cards))


def read_four(cards: str | Iterable[str]) -> tuple[Card, ...]:
    hand = read_hand("baibuu", cards)
    if len(hand) != 4:
        raise InputError(f"A Bai Buu stack has 4 cards, not {len(hand)}.")
    return hand


def _rank_baibuu(hand: tuple[Card, ...]) -> HandValue:
    if len(hand) == 2:
        return baibuu.value(hand)
    if len(hand) == 4 and (value := baibuu.natural(hand)):
        return value
    raise InputError("Bai Buu ranks two cards, or four that make a natural. Set any others first.")
