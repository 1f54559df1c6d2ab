"""Naming a hand of any game from its text."""

from collections.abc import Iterable

from standpat.baibuu.game import BAI_BUU
from standpat.baibuu.house_way import HouseWay
from standpat.baibuu.house_way import house_way as set_by_house_way
from standpat.core.cards import Card, parse_cards, parse_rank, parse_ranks, require_distinct
from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.games.arguments import described
from standpat.games.catalog import GameName, find_game
from standpat.poker.steps import Effect, Turn
from standpat.poker.variant import Variant
from standpat.rankings import baibuu
from standpat.rankings.value import HandValue

LONGEST_TEXT = 400


def read_hand(game: Game, cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Distinct cards. Where suits never matter, bare ranks will do."""
    if isinstance(cards, str) and len(cards) > LONGEST_TEXT:
        raise InputError(f"A hand has at most {LONGEST_TEXT} characters, not {len(cards):,}.")
    needs_suits = isinstance(game, Variant) and game.suits_matter
    ranks = parse_ranks(cards) if not needs_suits and isinstance(cards, str) else None
    hand = ranks or parse_cards(cards)
    require_distinct(hand)
    return hand


def rank(game: GameName, cards: str | Iterable[str], *, wild: str | None = None) -> HandValue:
    """Name a hand. ``wild`` is the rank, or the ranks, that table cards have made wild.

    Bai Buu takes a two-card hand, or the four cards of a natural.
    """
    found = find_game(game)
    wild = wild_ranks(found, wild)
    hand = read_hand(found, cards)
    if not isinstance(found, Variant):
        return _rank_baibuu(hand)
    if not 1 <= len(hand) <= found.most_cards:
        most = found.most_cards
        raise InputError(f"A hand of {found.title} has 1 to {most} cards, not {len(hand)}.")
    return found.value(hand, wild)


def wild_ranks(game: Game, wild: str | None) -> str | None:
    """Those given, with those that are always wild."""
    if not isinstance(game, Variant) or not game.has_wilds:
        if wild is not None:
            raise InputError(f"{game.title} has no wild cards.")
        return None
    if isinstance(wild, int) and not 2 <= wild <= 10:
        raise InputError(f"The wild rank is 2 to 9, T, J, Q, K or A, not {described(wild)}.")
    turned = sum(turn.effect is Effect.WILD for turn in game.steps_of(Turn))
    given: list[str] = []
    if wild is not None:
        several = parse_ranks(str(wild)[:LONGEST_TEXT]) if turned + len(game.wild) > 1 else None
        given = [card.rank for card in several] if several else [parse_rank(str(wild))]
    if len(added := set(given) - set(game.wild)) > turned:
        most = turned + len(game.wild)
        raise InputError(f"{game.title} has at most {most} wild rank{'s' * (most > 1)}.")
    return game.wild + "".join(sorted(added)) or None


def house_way(cards: str | Iterable[str]) -> HouseWay | None:
    """How the house sets four Bai Buu cards or ranks. None for a natural, which is not set."""
    return set_by_house_way(read_four(cards))


def read_four(cards: str | Iterable[str]) -> tuple[Card, ...]:
    hand = read_hand(BAI_BUU, cards)
    if len(hand) != 4:
        raise InputError(f"A {BAI_BUU.title} stack has 4 cards, not {len(hand)}.")
    return hand


def _rank_baibuu(hand: tuple[Card, ...]) -> HandValue:
    if len(hand) == 2:
        return baibuu.value(hand)
    if len(hand) == 4 and (value := baibuu.natural(hand)):
        return value
    raise InputError(
        f"{BAI_BUU.title} ranks two cards, or four that make a natural. Set any others first."
    )
