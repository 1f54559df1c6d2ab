"""Ranges in The Good, the Bad and the Ugly, played out through the table cards still to turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, cycle
from math import log2, prod
from random import Random

from standpat.bots.model import Outlook, Ranges, Showdown, Weights, scaled
from standpat.bots.stud_model import GRADES, Finals, GradedModel, face_off, finals, spread
from standpat.core.cards import DECK, Card
from standpat.extras.gbu.steady import hands
from standpat.extras.gbu.steady.hands import BIT, OF_RANK, bits
from standpat.poker import events as ev
from standpat.poker.view import PokerView

_GOOD, _BAD, _UGLY, _LAST = 1, 2, 3, 4
_SAMPLES = 130  # Of each opponent's final hand.
_FORCED_OUT = -1
_START_SCALE = 100  # Grades for a whole pot's worth of starting share.


class GbuModel(GradedModel):
    luck = (90, 54, 48, 30, 0)
    first_round_yield = 0.9
    thinness = 0.04

    def __init__(self, view: PokerView, random: Random) -> None:
        super().__init__(view, random)
        dealt = [event for event in view.events if type(event) is ev.Dealt and event.up]
        self._doors = {event.seat: event.up[0] for event in dealt}
        self._lost = {event.seat: event.cards for event in view.events if type(event) is ev.Lost}
        self._wild = OF_RANK[view.wild] if view.wild else 0
        seen = view.seen
        self._deck = [card for card in DECK if card not in seen]
        self._holes: dict[int, list[tuple[Card, ...]]] = {}
        self._hands: dict[int, list[int]] = {}  # With the door card, and less any cards lost.
        self._shares: dict[int, list[float]] = {}

    def place(self) -> float:
        return hands.start_place(round(self._own_share(), 3))

    def dealt(self, seat: int) -> Weights:
        """One holding for each pair of ranks, in suits picked at random."""
        view, door = self.view, self._doors[seat]
        lost = tuple(card for card in self._lost.get(seat, ()) if card != door)
        cards = self._unseen(seat)
        if view.street >= _BAD:
            cards = [card for card in cards if card.rank != view.board[1].rank]
        holes: list[tuple[Card, ...]]
        if lost:
            holes = [(*lost, card) for card in cards] if len(lost) == 1 else [lost]
            weights = [1.0] * len(holes)
        else:
            holes, weights = self._pairs(cards)
        self._holes[seat] = holes
        self._hands[seat] = [BIT[a] | BIT[b] | BIT[door] for a, b in holes]
        return scaled(weights)

    def places(self, seat: int) -> Sequence[float]:
        return [hands.start_place(share) for share in self._start_shares(seat)]

    def advance(self, seat: int, street: int, ranges: list[Weights]) -> list[Weights]:
        held = self._hands[seat]
        if street == _BAD:
            kept = ~OF_RANK[self.view.board[1].rank]
            self._hands[seat] = [hand & kept for hand in held]
        elif street == _LAST:
            blend = [4 * first + last for first, last in zip(ranges[0], ranges[-1], strict=True)]
            picks = spread(blend, _SAMPLES, self.random)
            deck = self._last_cards(seat)
            self._hands[seat] = [held[i] | _next_card(deck, held[i]) for i in picks]
            return [[weights[i] / blend[i] for i in picks] for weights in ranges]
        return ranges

    def grade(self, seat: int, street: int) -> list[int]:
        if not street:
            return [_start_grade(share) for share in self._start_shares(seat)]
        board, wild, held = bits(self.view.board[:street]), self._wild, self._hands[seat]
        if street == _LAST:
            return [int(hands.final_grade(hands.strength(hand | board, wild))) for hand in held]
        return [min(GRADES - 1, int(hands.grade(h | board, wild, _LAST - street))) for h in held]

    def showdown(self, ranges: Ranges) -> Showdown:
        street = self.view.street
        if not street:
            return lambda stays: self._before_the_good(ranges, stays)
        runs = [self._as_dealt(ranges)] if street == _LAST else self._run_outs(ranges)
        return lambda stays: [way for run in runs for way in face_off(*run, stays)]

    def is_beaten(self) -> bool:
        view = self.view
        if view.street < _LAST:
            return False
        own = hands.strength(bits((*view.cards, *view.board)), self._wild)
        showing = (view.up_cards[seat] + view.board for seat in view.live if seat != self.seat)
        return any(hands.strength(bits(cards), self._wild) > own for cards in showing)

    def _unseen(self, seat: int | None = None) -> list[Card]:
        """The cards that a seat may hold. The others cannot rule out this seat's own."""
        own = [card for card in self.view.cards if card != self._doors[self.seat]]
        cards = self._deck + own if seat == self.seat else self._deck[:]
        self.random.shuffle(cards)
        return cards

    def _pairs(self, cards: list[Card]) -> tuple[list[tuple[Card, ...]], list[float]]:
        by_rank: dict[int, list[Card]] = {}
        for card in cards:
            by_rank.setdefault(card.high, []).append(card)
        holes: list[tuple[Card, ...]] = []
        weights: list[float] = []
        for one, other in combinations_with_replacement([by_rank[r] for r in sorted(by_rank)], 2):
            if one is not other:
                holes.append((one[other[0].high % len(one)], other[one[0].high % len(other)]))
                weights.append(len(one) * len(other))
            elif len(one) > 1:
                holes.append((one[0], one[1]))
                weights.append(len(one) * (len(one) - 1) / 2)
        return holes, weights

    def _start_shares(self, seat: int) -> list[float]:
        if seat not in self._shares:
            door = self._doors[seat]
            self._shares[seat] = [_start_share(a, b, door) for a, b in self._holes[seat]]
        return self._shares[seat]

    def _own_share(self) -> float:
        """Each of one's ranks that shows elsewhere is a wild card or a pair the fewer."""
        ranks = {card.rank for card in self.view.cards}
        dead = sum(door.rank in ranks for seat, door in self._doors.items() if seat != self.seat)
        usual = 0.16 * (len(self._doors) - 1)
        return _start_share(*self.view.cards) - 0.015 * (dead - usual)

    def _before_the_good(self, ranges: Ranges, stays: Ranges) -> Outlook:
        """So much is to come that grades are surer than a small sample would be."""
        grade, wins = _start_grade(self._own_share()), []
        for seat, weights in ranges.items():
            if seat in stays:
                weights = scaled([w * stay for w, stay in zip(weights, stays[seat], strict=True)])
            wins.append(self.hurdle(seat, 0, weights)[grade])
        share = prod(wins) ** (log2(len(wins) + 1) / len(wins))
        # The table cards mostly settle it one way or the other.
        return [(share, 0.6 + 0.4 * share), (1 - share, 0.4 * share)]

    def _as_dealt(self, ranges: Ranges) -> tuple[dict[int, float], dict[int, Finals]]:
        board, wild = bits(self.view.board), self._wild
        theirs = {}
        for seat, weights in ranges.items():
            strengths = [hands.strength(hand | board, wild) for hand in self._hands[seat]]
            theirs[seat] = finals(strengths, range(len(weights)), weights)
        return {hands.strength(bits(self.view.cards) | board, wild): 1.0}, theirs

    def _run_outs(self, ranges: Ranges) -> list[tuple[dict[int, float], dict[int, Finals]]]:
        """For each way that the table cards may come, some final hands for every seat."""
        boards = self._boards()
        each = max(3, _SAMPLES // len(boards) // (1 if len(ranges) < 3 else 2))
        count = each * len(boards)
        own = each if len(boards) > 1 else len(self._deck)
        picks = {seat: spread(weights, count, self.random) for seat, weights in ranges.items()}
        decks = {seat: self._last_cards() for seat in (self.seat, *ranges)}
        runs = []
        for place, (likely, turned) in enumerate(boards):
            mine = [bits(self.view.cards)] * own
            ends = Counter(self._ends(self.seat, mine, turned, decks[self.seat]))
            theirs = {}
            for seat, picked in picks.items():
                some = picked[place :: len(boards)]
                held = [self._hands[seat][holding] for holding in some]
                theirs[seat] = finals(self._ends(seat, held, turned, decks[seat]), some)
            runs.append(({end: likely * times / own for end, times in ends.items()}, theirs))
        return runs

    def _boards(self) -> list[tuple[float, tuple[Card, ...]]]:
        """The table cards to come, with every rank taking its turn as the next."""
        street = self.view.street
        if street == _UGLY:
            return [(1.0, ())]
        deck = self._unseen()
        left = Counter(card.rank for card in deck)
        nexts = list({card.rank: card for card in deck}.values())
        if street == _BAD:
            return [(left[card.rank] / len(deck), (card,)) for card in nexts]
        shifts = self.random.sample(range(1, len(nexts)), 2)
        pairs = [(bad, nexts[i - shift]) for shift in shifts for i, bad in enumerate(nexts)]
        likely = scaled([left[bad.rank] * left[ugly.rank] for bad, ugly in pairs])
        return list(zip(likely, pairs, strict=True))

    def _ends(
        self, seat: int, held: list[int], turned: tuple[Card, ...], deck: Iterator[int]
    ) -> list[int]:
        """The strength that each hand ends with, once these table cards have had their effects."""
        if turned and any(up.rank == turned[-1].rank for up in self.view.up_cards[seat]):
            return [_FORCED_OUT] * len(held)
        kept = ~OF_RANK[turned[0].rank] if len(turned) == 2 else -1
        board, wild = bits((*self.view.board, *turned)), self._wild
        return [
            hands.strength(hand & kept | board | _next_card(deck, hand | board), wild)
            for hand in held
        ]

    def _last_cards(self, seat: int | None = None) -> Iterator[int]:
        return cycle([BIT[card] for card in self._unseen(seat)])


def _next_card(deck: Iterator[int], taken: int) -> int:
    while (card := next(deck)) & taken:
        pass
    return card


def _start_share(a: Card, b: Card, c: Card) -> float:
    suited = 4 - len({a.suit, b.suit, c.suit})
    return hands.start_share(tuple(sorted((a.high, b.high, c.high))), suited)


def _start_grade(share: float) -> int:
    return min(GRADES - 1, round(GRADES / 2 + _START_SCALE * (share - 0.5)))
