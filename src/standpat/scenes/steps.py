"""What a game's steps mean for the table: its table cards, short names and the order of cards."""

from functools import lru_cache
from typing import NamedTuple

from standpat.core.cards import Card, rank_name
from standpat.poker.steps import Deal, Draw, Effect, Turn
from standpat.poker.variant import Variant
from standpat.scenes.words import listed

# When the deck is short, a last single card is dealt once, for everyone.
COMMON_CARD = Turn("Common card", Effect.PLAIN)
_LONGEST_SHORT_NAME = 7
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class _EffectWords(NamedTuple):
    does: str
    face_down: str
    face_up: str


_EFFECTS = {
    Effect.WILD: _EffectWords("Wild", "Makes its rank wild", "{ranks} are wild"),
    Effect.DISCARD: _EffectWords("Lose", "Takes its rank away", "{ranks} are thrown away"),
    Effect.FOLD: _EffectWords("Fold", "Folds all who show its rank", "{ranks} showing must fold"),
    Effect.PLAIN: _EffectWords("", "It plays in every hand", "It plays in every hand"),
}


def effect_words(effect: Effect, card: Card | None) -> str:
    words = _EFFECTS[effect]
    return words.face_up.format(ranks=_ranks(card.rank)) if card else words.face_down


def effect_word(effect: Effect) -> str:
    return _EFFECTS[effect].does


def wild_words(ranks: str) -> str:
    if len(ranks) > 2:
        return f"Wild: {' '.join(ranks)}"
    return _EFFECTS[Effect.WILD].face_up.format(ranks=_ranks(ranks))


def _ranks(ranks: str) -> str:
    return listed([rank_name(rank, plural=True) for rank in ranks]).capitalize()


def has_boards(variant: Variant) -> bool:
    """Enough cards are dealt face up for players to count those that are dead."""
    return sum(deal.up for deal in variant.steps_of(Deal)) > 1


def is_held_by_rank(variant: Variant) -> bool:
    """Otherwise cards lie as they were dealt, which tells on what street each came."""
    return bool(variant.steps_of(Draw)) or not any(deal.up for deal in variant.steps_of(Deal))


def cards_to_come(variant: Variant, place: int) -> bool:
    return any(map(_adds_cards, variant.steps[place + 1 :]))


def _adds_cards(step: object) -> bool:
    return isinstance(step, Deal) or (isinstance(step, Turn) and step.plays)


@lru_cache(maxsize=1024)
def short_name(variant: Variant, place: int) -> str:
    """For a step that is no bet: "Draw 2", "5th", "Ugly"."""
    step = variant.steps[place]
    alike = [at for at, other in enumerate(variant.steps) if type(other) is type(step)]
    nth = alike.index(place) + 1
    if isinstance(step, Draw):
        return f"Draw {nth}" if len(alike) > 1 else "Draw"
    if isinstance(step, Turn):
        name = step.name.removeprefix("The ").capitalize() if " " in step.name else step.name
        return name if len(name) <= _LONGEST_SHORT_NAME else f"Card {nth}"
    if not isinstance(step, Deal):
        return "Show"
    if has_boards(variant) and len(alike) > 1:
        held = sum(deal.down + deal.up for deal in variant.steps_of(Deal)[:nth])
        return _ORDINALS.get(held, f"{held}th")
    return "Deal" if nth == 1 else "Last" if nth == len(alike) else f"Deal {nth}"
