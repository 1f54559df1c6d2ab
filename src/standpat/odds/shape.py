"""What a game's steps and rankings mean for the calculator."""

from typing import NamedTuple

from standpat.core.cards import DECK, RANKS
from standpat.poker.steps import Deal, Draw, Effect, Turn
from standpat.poker.variant import Half, Variant
from standpat.rankings.catalog import Ranking


class Place(NamedTuple):
    """Where one of a player's cards comes from."""

    step: int
    is_up: bool


def places_of(game: Variant) -> list[Place]:
    return [
        Place(number, card >= step.down)
        for number, step in enumerate(game.steps)
        if isinstance(step, Deal)
        for card in range(step.down + step.up)
    ]


def numbers_of(game: Variant, kind: type[Deal | Draw | Turn]) -> list[int]:
    return [number for number, step in enumerate(game.steps) if isinstance(step, kind)]


def turns_with(game: Variant, effect: Effect) -> list[int]:
    steps = enumerate(game.steps)
    return [number for number, step in steps if isinstance(step, Turn) and step.effect is effect]


def first_deal(game: Variant) -> int:
    """The cards that each player starts with."""
    return sum(place.step == 0 for place in places_of(game))


def is_ordered(game: Variant) -> bool:
    """Whether it matters when a card was dealt, or which way up."""
    if turns_with(game, Effect.FOLD) or turns_with(game, Effect.DISCARD):
        return True
    return bool(game.steps_of(Draw)) and len(set(places_of(game))) > 1


def has_common_card(game: Variant) -> bool:
    """Whether a full table can leave too few cards for a last one each, as in stud."""
    needed = game.most * game.own_cards + len(game.steps_of(Turn))
    return needed > len(DECK) and not game.steps_of(Draw)


def hides_losses(game: Variant) -> bool:
    """After a draw, a hand as it stands no longer shows what an earlier table card took."""
    draws = numbers_of(game, Draw)
    return any(draws and turn < draws[-1] for turn in turns_with(game, Effect.DISCARD))


def half_names(game: Variant) -> list[str]:
    """Two lows, or two badugis, go by their rankings' titles."""
    names = [half.ranking.half for half in game.halves]
    return names if len(set(names)) == len(names) else [half.ranking.title for half in game.halves]


def is_high(ranking: Ranking) -> bool:
    return ranking.takes_wilds


def is_badugi(ranking: Ranking) -> bool:
    return ranking.size == 4


def plays_high(game: Variant) -> bool:
    return any(is_high(half.ranking) for half in game.halves)


def low_half(game: Variant) -> Half | None:
    """The one that ranges and rules for standing pat speak of: a five-card low before a badugi."""
    lows = [half for half in game.halves if not is_high(half.ranking)]
    return max(lows, key=lambda half: half.ranking.size, default=None)


def is_badugi_alone(game: Variant) -> bool:
    """Then a card that does not count is as good as no card."""
    return len(game.halves) == 1 and is_badugi(game.halves[0].ranking)


def straights_count(ranking: Ranking) -> bool:
    """Against a low, as flushes then do."""
    return ranking.takes_qualifier and ranking.suits_matter


def rank_order(ranking: Ranking) -> str:
    """From the lowest up."""
    return "A" + RANKS[:-1] if ranking.aces == "low" else RANKS


def playing(game: Variant, ranking: Ranking) -> int:
    """The cards that play in a finished hand."""
    return min(ranking.size, game.most_cards)


def usual_pat(game: Variant, *, is_last: bool) -> str | None:
    """The highest card of the worst low that stands pat, for a player who gives no rule."""
    if (half := low_half(game)) is None:
        return None
    order = rank_order(half.ranking)
    if is_badugi(half.ranking):
        return order[-1]
    if half.qualifier:
        return half.qualifier
    # Half the pot is worth less, and a rough low is seldom much of a badugi.
    early, late = (7, 9) if len(game.halves) == 1 else (6, 7)
    return order[late if is_last else early]
