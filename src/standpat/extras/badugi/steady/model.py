"""Badugi ranges: what the betting and each draw say about a hand."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import log2
from operator import mul
from random import Random

from standpat.bots.model import Model, Outlook, Ranges, Showdown, Weights, equity, scaled
from standpat.extras.badugi.steady import kinds
from standpat.extras.badugi.steady.kinds import (
    BADUGIS,
    COUNT,
    DRAWS,
    KIND,
    SNOW,
    TYPICAL,
    Ranks,
    Row,
)
from standpat.poker.view import PokerView
from standpat.rankings.badugi import counting_cards

# By draw: the snows that we suspect, for each real badugi that a player first stands pat on.
_SNOWS = (0.12, 0.17, 0.15)
# By top card: how often a badugi with a good draw under it is broken against a pat hand.
_BREAKS = {13: 0.6, 12: 0.5, 11: 0.35, 10: 0.18, 9: 0.05}
_BREAKING = {
    kind: _BREAKS.get(TYPICAL[kind][3], 0.002) * (1.0 if TYPICAL[kind][2] <= 7 else 0.3)
    for kind in BADUGIS
}
_SNOW_ACTS_AS = KIND[2, 4, 7, 10]
_DEALT = scaled(kinds.DEALT)


def beats(weights: Weights) -> list[float]:
    """How often each kind beats a range of final hands."""
    total = sum(weights)
    return [(up_to - w / 2) / total for up_to, w in zip(accumulate(weights), weights, strict=True)]


def _starting_places() -> list[float]:
    """Hands in order of how they fare against those that give action, big wins counting most."""
    worth = kinds.worth_now(beats(kinds.drawn_out(_DEALT, DRAWS)), DRAWS)
    playable = scaled([weight * wins**4 for weight, wins in zip(_DEALT, worth, strict=True)])
    worth = kinds.worth_now([wins**2.5 for wins in beats(kinds.drawn_out(playable, DRAWS))], DRAWS)
    places, better = [0.0] * COUNT, 0.0
    for kind in sorted(range(COUNT), key=lambda kind: (-worth[kind], -kind)):
        places[kind] = better + _DEALT[kind] / 2
        better += _DEALT[kind]
    return places


_PLACES = _starting_places()


class BadugiModel(Model):
    first_round_yield = 0.86

    def __init__(self, view: PokerView, random: Random) -> None:
        super().__init__(view, random)
        self.counting = counting_cards(view.cards)[::-1]
        self.ranks: Ranks = tuple(card.low for card in self.counting)

    @property
    def snowing_scale(self) -> float:
        """Bigger bets fold more draws, so they support more snows."""
        return 1.0 if self.view.stakes.limit == "fixed" else 2.0

    def place(self) -> float:
        """A kind of poor hand hides much, so the cards that would be kept decide within it."""
        kept = self.ranks[: kinds.usual_keep(self.ranks, DRAWS)]
        if len(kept) == len(self.ranks) or not kept:
            return _PLACES[KIND[self.ranks]]
        return _PLACES[KIND[kept]] * 0.95

    def dealt(self, seat: int) -> Weights:
        return _DEALT

    def places(self, seat: int) -> Sequence[float]:
        return _PLACES

    def advance(self, seat: int, street: int, ranges: list[Weights]) -> list[Weights]:
        if len(self.view.draws[seat]) < street:
            return ranges
        return [self._after_draw(seat, street, weights) for weights in ranges]

    def _after_draw(self, seat: int, street: int, weights: Weights) -> Weights:
        draws = self.view.draws[seat]
        breaks = self._breaks(seat, street)
        if cards := draws[street - 1]:
            return _drew(weights, cards, DRAWS + 1 - street, breaks)
        after = [0.0] * BADUGIS.start + [weights[kind] * (1 - breaks[kind]) for kind in BADUGIS]
        snows = _SNOWS[street - 1] * self.snowing_scale
        was_pat = street > 1 and not draws[street - 2]
        after[SNOW] = weights[SNOW] * 0.9 if was_pat else sum(after) * snows + 1e-9
        return after

    def hurdle(self, seat: int, street: int, weights: Weights) -> Sequence[float]:
        return beats(kinds.drawn_out(weights, DRAWS - street))

    def chances(self, seat: int, street: int, hurdles: list[Sequence[float]]) -> list[float]:
        chances = kinds.worth_now(_all_of(hurdles), DRAWS - street)
        if len(hurdles) > 1:
            root = 1 / log2(len(hurdles) + 1)
            chances = [abs(chance) ** root for chance in chances]
        chances[SNOW] = chances[_SNOW_ACTS_AS]
        return chances

    def showdown(self, ranges: Ranges) -> Showdown:
        left = DRAWS - self.view.street
        keeps = {4, 3} if len(self.ranks) == 4 else {kinds.usual_keep(self.ranks, left or 1)}
        rows = [self.draw(keep) for keep in keeps] if left else [{KIND[self.ranks]: 1.0}]
        plans = [
            kinds.drawn_out([row.get(kind, 0.0) for kind in range(COUNT)], max(0, left - 1))
            for row in rows
        ]

        def outlook(stays: Ranges) -> Outlook:
            staying = {
                seat: scaled(list(map(mul, weights, stays[seat]))) if seat in stays else weights
                for seat, weights in ranges.items()
            }
            wins = self.wins(staying)
            outlooks = ([way for way in zip(plan, wins, strict=True) if way[0]] for plan in plans)
            return max(outlooks, key=equity)

        return outlook

    def wins(self, ranges: Ranges) -> Sequence[float]:
        """How often each final hand beats all these ranges, once they have had their draws."""
        draws = self.view.draws
        return _all_of([self.hurdle(seat, len(draws[seat]), ranges[seat]) for seat in ranges])

    def draw(self, keep: int) -> Row:
        """What this seat's hand becomes if it keeps its lowest few cards."""
        suits = {card.suit for card in self.counting[:keep]}
        dead = [card.low for card in self.view.seen if card.suit not in suits]
        return kinds.after_draw(self.ranks[:keep], 4 - keep, dead)

    def is_snowing(self) -> bool:
        return self.view.draws[self.seat][-1:] == [0] and len(self.ranks) < 4

    def faces_pat(self, seat: int, street: int) -> bool:
        """Whether an opponent's latest draw, when it came to this seat's turn, was to stand pat."""
        view = self.view
        latest = [view.draws[o][: street - (o > seat)][-1:] for o in view.live if o != seat]
        return [0] in latest

    def _breaks(self, seat: int, street: int) -> dict[int, float]:
        pressure = 1.0 if self.faces_pat(seat, street) else 0.35 if street == 1 else 0.08
        return {kind: pressure * share for kind, share in _BREAKING.items()}


@cache
def _keeping(keep: int, draws_left: int) -> list[tuple[int, float]]:
    """For each kind: what is left if it keeps this many cards, and how likely it is to."""

    def likely(kind: int, ranks: Ranks) -> float:
        if kind == SNOW or keep == min(3, kinds.usual_keep(ranks, draws_left)):
            return 1.0
        if kind in BADUGIS:
            return 0.1
        return 0.3 if keep == len(ranks) else 0.03 if keep < len(ranks) else 0.005

    return [(KIND[ranks[:keep]], likely(kind, ranks)) for kind, ranks in enumerate(TYPICAL)]


def _drew(weights: Weights, cards: int, draws_left: int, breaks: dict[int, float]) -> Weights:
    """A range that threw this many cards and got new ones."""
    keep = 4 - cards
    kept: Row = {}
    for kind, (start, usual) in enumerate(_keeping(keep, draws_left)):
        likely = usual * breaks[kind] if kind in breaks else usual
        kept[start] = kept.get(start, 0.0) + weights[kind] * likely
    after, negligible = [0.0] * COUNT, sum(kept.values()) / 500
    for start, weight in kept.items():
        if weight < negligible:
            continue
        # Whoever keeps a card that does not count gets fewer new ones than the hand needs.
        whole = len(TYPICAL[start]) == keep
        for kind, share in (kinds.REFILL[start] if whole else kinds.ONE_MORE[start]).items():
            after[kind] += weight * share
    return after


def _all_of(hurdles: list[Sequence[float]]) -> Sequence[float]:
    wins = hurdles[0]
    for hurdle in hurdles[1:]:
        wins = list(map(mul, wins, hurdle))
    return wins
