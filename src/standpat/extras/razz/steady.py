"""Razz: hole cards read from the betting, and played out against the live cards.

A hand is the set of its ranks, one bit each from the ace up. Of two sets of five, the smaller
number is the better low.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations_with_replacement
from math import comb, prod
from operator import or_
from random import Random

from standpat.bots.model import Ranges, Showdown, Weights, scaled
from standpat.bots.stud_model import GRADES, Finals, GradedModel, face_off, finals, spread
from standpat.core.cards import DECK, Card
from standpat.poker.view import PokerView
from standpat.rankings import ace_to_five

_BITS = [1 << rank for rank in range(13)]
_HOLES = list(combinations_with_replacement(_BITS, 2))
_SEVENTH = 4
_SAMPLES = 300
# An opponent's door card, by how much higher it is than one's own, from three lower up.
_THREATS = (2.2, 1.7, 1.3, 1.0, 0.85, 0.65, 0.42, 0.25, 0.14)


def _lowest_fives() -> list[int]:
    lowest: list[int] = []
    for ranks in range(1 << 13):
        lowest.append(
            ranks if ranks.bit_count() <= 5 else lowest[ranks ^ 1 << ranks.bit_length() - 1]
        )
    return lowest


_LOWEST = _lowest_fives()
STRENGTH = [(five.bit_count() << 13) - five for five in _LOWEST]


def _final_grade(five: int) -> float:
    """Eight grades for each top card, and the last few for the paired hands."""
    if five.bit_count() < 5:
        return max(0.0, five.bit_count() - five.bit_length() / 4)
    top = five.bit_length()
    return GRADES - 2 - 8 * (top - 6 + five / (1 << top - 1) - 1)


def _expected_grades() -> list[dict[int, float]]:
    """By street, the grade that each set of ranks should end up with."""
    fives = set(_LOWEST)
    tables = [{five: _final_grade(five) for five in fives}]
    later = {five: max(grade, 14.0) for five, grade in tables[0].items()}  # All bad hands lose.
    for held in (6, 5, 4, 3):
        later = {
            five: (
                4 * sum([later[_LOWEST[five | bit]] for bit in _BITS]) - held * later[five]
            ) / (52 - held)
            for five in fives
            if five.bit_count() <= held
        }  # fmt: skip
        tables.insert(0, later)
    return tables


_EXPECTED = _expected_grades()
_STARTS = sorted(
    (-_EXPECTED[0][sum(set(three))], prod(comb(4, three.count(bit)) for bit in set(three)))
    for three in combinations_with_replacement(_BITS, 3)
)
_BETTER = [0, *accumulate(count for _, count in _STARTS)]


def _place(grade: float) -> float:
    return _BETTER[bisect_left(_STARTS, (-grade, 0))] / _BETTER[-1]


_PLACES = {ranks: _place(grade) for ranks, grade in _EXPECTED[0].items()}


def rank_bits(cards: Iterable[Card]) -> int:
    return sum({1 << card.low - 1 for card in cards})


class RazzModel(GradedModel):
    luck = (44, 40, 34, 26, 0)
    first_round_yield = 0.84

    def __init__(self, view: PokerView, random: Random) -> None:
        super().__init__(view, random)
        seen = view.seen
        self._deck = [1 << card.low - 1 for card in DECK if card not in seen]
        self._holdings: dict[int, list[int]] = {}

    def place(self) -> float:
        """Dead cards that would have helped count against a hand, and those that pair it for it."""
        view, ranks = self.view, rank_bits(self.view.cards)
        grade = _EXPECTED[0][ranks]
        for seat, (door, *_) in enumerate(view.up_cards):
            if seat != self.seat:
                grade += 0.7 if ranks >> door.low - 1 & 1 else -1.2 if door.low <= 8 else 0.7
        return _place(grade)

    def threat(self, seat: int, other: int) -> float:
        own, theirs = (max(self.view.up_cards[s][0].low, 6) for s in (seat, other))
        return _THREATS[min(max(theirs - own + 3, 0), len(_THREATS) - 1)]

    def dealt(self, seat: int) -> Weights:
        left = self._left(seat)
        self._holdings[seat] = [low | high for low, high in _HOLES]
        return scaled(
            [left[a] * left[b] if a != b else left[a] * (left[a] - 1) / 2 for a, b in _HOLES]
        )

    def places(self, seat: int) -> Sequence[float]:
        door = rank_bits(self.view.up_cards[seat][:1])
        return [_PLACES[door | hole] for hole in self._holdings[seat]]

    def advance(self, seat: int, street: int, ranges: list[Weights]) -> list[Weights]:
        """Holdings that the new card makes alike become one, which keeps the work small."""
        view = self.view
        showing = rank_bits(view.up_cards[seat][: street + 1])
        if street == _SEVENTH and not view.board:
            cards = list(self._left(seat).items())
        else:
            cards = [(showing | rank_bits(view.board if street == _SEVENTH else ()), 1)]
        places: dict[int, int] = {}
        steps = [
            (old, places.setdefault(_LOWEST[ranks | card], len(places)), count)
            for old, ranks in enumerate(self._holdings[seat])
            if ranges[0][old]
            for card, count in cards
        ]
        self._holdings[seat] = list(places)
        merged: list[Weights] = []
        for weights in ranges:
            after = [0.0] * len(places)
            for old, new, count in steps:
                after[new] += weights[old] * count
            merged.append(after)
        return merged

    def grade(self, seat: int, street: int) -> list[int]:
        door, expected = rank_bits(self.view.up_cards[seat][:1]), _EXPECTED[street]
        return [int(expected[_LOWEST[ranks | door]]) for ranks in self._holdings[seat]]

    def showdown(self, ranges: Ranges) -> Showdown:
        view, to_come = self.view, _SEVENTH - self.view.street
        self.random.shuffle(self._deck)
        count = (1, len(self._deck), _SAMPLES)[min(to_come, 2)]
        own = Counter(self._played_out([rank_bits((*view.cards, *view.board))] * count, to_come))
        mine = {strength: times / count for strength, times in own.items()}
        theirs = {seat: self._finals(seat, weights, to_come) for seat, weights in ranges.items()}
        return lambda stays: face_off(mine, theirs, stays)

    def is_beaten(self) -> bool:
        view = self.view
        if view.street < _SEVENTH:
            return False
        own, seen = ace_to_five.strength([*view.cards, *view.board]), view.seen
        unseen = {card.low: card for card in DECK if card not in seen}
        left = Counter(self._deck)
        for seat in set(view.live) - {self.seat}:
            showing = view.up_cards[seat] + view.board
            # The likeliest ways to be behind come first: pairs, then high cards.
            paired = {card.low for card in showing}
            order = sorted(unseen, key=lambda low: (low not in paired, -low))
            if all(
                ace_to_five.strength(showing + [unseen[low] for low in hole]) > own
                for hole in combinations_with_replacement(order, 7 - len(showing))
                if all(hole.count(low) <= left[1 << low - 1] for low in hole)
            ):
                return True
        return False

    def _left(self, seat: int) -> Counter[int]:
        """The cards that a seat may hold. The others cannot rule out this seat's own."""
        left = Counter(self._deck)
        if seat == self.seat:
            showing = self.view.up_cards[seat]
            left.update(1 << card.low - 1 for card in self.view.cards if card not in showing)
        return left

    def _finals(self, seat: int, weights: Weights, to_come: int) -> Finals:
        holdings, door = self._holdings[seat], rank_bits(self.view.up_cards[seat][:1])
        if not to_come:
            return finals([STRENGTH[ranks] for ranks in holdings], range(len(holdings)), weights)
        picks = spread(weights, _SAMPLES, self.random)
        return finals(self._played_out([holdings[i] | door for i in picks], to_come), picks)

    def _played_out(self, hands: list[int], to_come: int) -> list[int]:
        """Each hand with its last cards. Cuts of one shuffled deck use every card evenly."""
        size, twice = len(self._deck), self._deck * 2
        cuts = [self.random.sample(range(size), to_come) for _ in range(0, len(hands), size)]
        for street in range(to_come):
            cards = [card for cut in cuts for card in twice[cut[street] : cut[street] + size]]
            hands = list(map(or_, hands, cards))
        return [STRENGTH[ranks] for ranks in hands]


Model = RazzModel
