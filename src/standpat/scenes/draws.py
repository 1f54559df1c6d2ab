"""Each way to draw: what it keeps, and a warning if it looks like a slip."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from standpat.core.cards import Card, parse_cards, pretty
from standpat.core.moves import Move
from standpat.poker.variant import Half, Variant
from standpat.poker.view import PokerView
from standpat.rankings.catalog import Ranking
from standpat.rankings.value import HandValue
from standpat.scenes.messages import DrawChoice
from standpat.scenes.steps import cards_to_come

_WARNINGS = {
    "wild": "This throws away {cards}, which is wild.",
    "breaks": "This breaks your hand: {hand}.",
    "unmade": "You have no {made} yet, and standing pat draws nothing.",
    "better": "Throwing {cards} would keep a better hand.",
}
_PROMPTS = {
    "face down": "Tap the face-down cards to throw away.",
    "one": "Tap one card to throw away.",
    "one, face down": "Tap one face-down card to throw away.",
    "some": "Tap up to {most} cards to throw away.",
    "some, face down": "Tap up to {most} face-down cards to throw away.",
}
_HIGHEST_GOOD_LOW = 8


def draw_prompt(view: PokerView) -> str | None:
    """None where any of the cards may go."""
    most = max(len(move.cards) for move in view.legal_moves)
    down = len({card for move in view.legal_moves for card in move.cards})
    limit = [] if most == down else ["one" if most == 1 else "some"]
    sentence = ", ".join(limit + ["face down"] * (down < len(view.cards)))
    if not down:
        return "You have no face-down card to change."
    return _PROMPTS[sentence].format(most=most) if sentence else None


class _Spot(NamedTuple):
    variant: Variant
    step: int
    cards: tuple[Card, ...]
    shared: tuple[Card, ...]
    wild: str | None
    legal_moves: tuple[Move, ...]


def draw_choices(view: PokerView) -> list[DrawChoice]:
    variant, shared = view.setup.variant, tuple(view.shared)
    return _choices(_Spot(variant, view.step, view.cards, shared, view.wild, view.legal_moves))


@lru_cache(maxsize=64)  # Every update during a turn offers them again, and there may be 512.
def _choices(spot: _Spot) -> list[DrawChoice]:
    draws = _Draws(spot)
    return [
        {
            "cards": list(move.cards),
            "move": str(move),
            "keeps": " / ".join(dict.fromkeys(value.name for value in draws.kept[move])),
            "warning": draws.warning(move),
        }
        for move in spot.legal_moves
    ]


@cache
def _strength(ranking: Ranking, cards: str) -> int:
    return ranking.value(parse_cards(cards), None).strength


class _Draws:
    """Only a player's own cards are valued, so the hundreds of ways to draw nine stay quick."""

    def __init__(self, spot: _Spot) -> None:
        self._spot, self._halves = spot, spot.variant.halves
        self.kept = {
            move: self._values([card for card in spot.cards if card not in move.cards])
            for move in spot.legal_moves
        }
        self._held = self._values(spot.cards)
        # By the number thrown, the best discard for each half.
        self._best = {
            size: [
                max(
                    (m for m in self.kept if len(m.cards) == size), key=lambda m: self.kept[m][::by]
                )
                for by in (1, -1)
            ]
            for size in {len(move.cards) for move in self.kept}
        }

    def _values(self, cards: Sequence[Card]) -> list[HandValue]:
        return [half.ranking.value(cards, self._spot.wild) for half in self._halves]

    def warning(self, move: Move) -> str | None:
        spot, kept = self._spot, self.kept[move]
        if not move.cards:
            return self._warning_to_stand()
        wild = next((card for card in move.cards if card.rank in (spot.wild or "")), None)
        if wild and all(half.ranking.takes_wilds for half in self._halves):
            return _WARNINGS["wild"].format(cards=wild.pretty)
        for half, held, left in zip(self._halves, self._held, kept, strict=True):
            if self._breaks(half.ranking, held, left):
                return _WARNINGS["breaks"].format(hand=held.phrase)
        # With table cards, what looks worse alone may fit them better.
        for best in () if spot.shared else self._best[len(move.cards)]:
            pairs = list(zip(self._halves, self.kept[best], kept, strict=True))
            if all(a >= b for _, a, b in pairs) and any(self._outclasses(*each) for each in pairs):
                return _WARNINGS["better"].format(cards=pretty(best.cards))
        return None

    def _warning_to_stand(self) -> str | None:
        spot = self._spot
        if len(self.kept) == 1 or cards_to_come(spot.variant, spot.step):
            return None
        values = self._values([*spot.cards, *spot.shared])
        for half, value in zip(self._halves, values, strict=True):
            too_few = len(spot.cards) + len(spot.shared) < half.ranking.size
            if too_few or value.strength >= max(
                half.floor, _strength(half.ranking, half.ranking.made)
            ):
                return None
        made = self._halves[0].ranking.made_name if len(self._halves) == 1 else "made hand"
        return _WARNINGS["unmade"].format(made=made)

    def _breaks(self, ranking: Ranking, held: HandValue, left: HandValue) -> bool:
        # It is usual to break a rough hand for one half in order to draw at both.
        is_rough = not ranking.takes_wilds and _top(ranking, held) > _HIGHEST_GOOD_LOW
        if len(self._halves) > 1 and is_rough:
            return False
        floors = (_strength(ranking, keeper) for keeper in ranking.keepers)
        return any(left.strength < floor <= held.strength for floor in floors)

    def _outclasses(self, half: Half, better: HandValue, kept: HandValue) -> bool:
        """Of two keeps of one size, where no fear of a straight or a flush could explain it."""
        ranking = half.ranking
        if ranking.takes_wilds or better <= kept:
            return False
        if len(better.plays) > len(kept.plays) or _repeats(better) < _repeats(kept):
            return True
        if ranking.size < 5:  # Too few cards play for straights, so lower is simply better.
            return len(self._halves) == 1
        return _top(ranking, kept) > max(_top(ranking, better), _HIGHEST_GOOD_LOW)


def _top(ranking: Ranking, value: HandValue) -> int:
    return max((c.low if ranking.aces == "low" else c.high for c in value.plays), default=0)


def _repeats(value: HandValue) -> int:
    return len(value.plays) - len({card.rank for card in value.plays})
