"""Ranges in any game, read from its boards, draws and table cards."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import log2
from random import Random

import numpy as np

from standpat.bots.general.cardsets import deck_without
from standpat.bots.general.forecast import Future, beats
from standpat.bots.general.holdings import Holdings
from standpat.bots.general.own_hand import OwnHand
from standpat.bots.general.prospects import prospects_of
from standpat.bots.general.runouts import Contest, outcomes, run_out
from standpat.bots.model import Model, Outlook, Ranges, Showdown, Weights
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import wild_word, word_of
from standpat.poker import events as ev
from standpat.poker.steps import Deal, Draw, Effect, Turn
from standpat.poker.view import PokerView

_SIZES = (48, 160)  # The fewest and the most holdings in a range.
_WORK = 1800  # Holdings for all seats and rounds together, which bounds a decision's time.
_ROUNDS_READ = 15  # For all seats together, beside the first. Older ones add more work than news.
_LOCK = 0.95
_HOPELESS_START = 0.76
_CARD_EVENTS = (ev.Began, ev.Dealt, ev.Drew, ev.Turned, ev.Lost)


class _Seat:
    """A seat's holdings, and how far through the hand they have been followed."""

    def __init__(self, holdings: Holdings, wild: int) -> None:
        self.holdings, self.wild, self.step = holdings, wild, 0
        self.future = Future(0)
        self._grades: list[Array] = []

    def move_on(self, future: Future) -> None:
        self.future, self._grades = future, []

    @property
    def grades(self) -> list[Array]:
        self._grades = self._grades or self.holdings.grades(self.future)
        return self._grades


class GeneralModel(Model):
    first_round_yield = 0.86

    def __init__(self, view: PokerView, random: Random) -> None:
        super().__init__(view, random)
        self.prospects = prospects_of(view.setup.variant)
        self._chance = np.random.default_rng(random.getrandbits(64))
        self._deck = deck_without(word_of(view.seen))
        self.own = OwnHand(view, self.prospects, self._deck)
        self._seats: dict[int, _Seat] = {}
        self._by_street: list[list[ev.Event]] = [[]]
        for event in view.events:
            if type(event) is ev.Collected:
                self._by_street.append([])
            elif type(event) in _CARD_EVENTS:
                self._by_street[-1].append(event)
        work = len(view.live) * (view.street + 1)
        self._size = min(max(_WORK // work, _SIZES[0]), _SIZES[1])
        self._rounds_read = _ROUNDS_READ // len(view.live)
        self._draws_read = min(3, self._rounds_read)
        if not view.street and len(self.prospects.forecasts) > 1:
            # A poor start at a split game pays every bet to win half at best.
            self.first_round_yield = 0.95 - 0.48 * self.own.place
        ahead = view.setup.variant.steps[view.step + 1 :]
        self._is_the_end = not any(isinstance(step, Deal | Draw | Turn) for step in ahead)
        # From the showdown: the chance not to lose its best half, of the main pot and the last.
        self._surest = self._likeliest = 0.5

    def place(self) -> float:
        """The very worst hands are not worth even a blind's discount."""
        return self.own.place + max(0.0, self.own.place - _HOPELESS_START)

    def reads(self, street: int) -> bool:
        return not street or self.view.street - street < self._rounds_read

    def threat(self, seat: int, other: int) -> float:
        if not self._boards:
            return 1.0
        return min(2.2, max(0.15, float(self._boards[other] / self._boards[seat]) ** 1.6))

    @cached_property
    def _boards(self) -> list[float]:
        """What each seat's first face-up cards promise, if there are any."""
        boards, count = [0] * len(self.view.hands), 0
        for event in self._by_street[0]:
            if type(event) is ev.Dealt:
                boards[event.seat] |= word_of(event.up)
                count += len(event.up) * (event.seat == self.seat)
        if not count:
            return []
        future = self.prospects.future(0, 0, wild_word(self.view.setup.variant.wild))
        future = future._replace(held=count, draws=(), to_come=future.held + future.to_come - count)
        return list((self.prospects.worth(np.array(boards), future) + 1e-3).tolist())

    def dealt(self, seat: int) -> Weights:
        view, deck = self.view, self._deck
        if seat == self.seat:  # The others cannot rule out this seat's own cards.
            lost = [event.cards for event in view.events if type(event) is ev.Lost]
            deck = deck_without(word_of(set(view.board).union(*view.up_cards, *lost)))
        holdings = Holdings(self.prospects, self._chance, deck, self._size)
        self._seats[seat] = _Seat(holdings, wild_word(view.setup.variant.wild))
        return self.advance(seat, 0, [[1.0]])[0]

    def places(self, seat: int) -> Sequence[float]:
        known = self._seats[seat]
        worth = known.holdings.worth(known.future)
        return list(self.prospects.places(worth).tolist())

    def advance(self, seat: int, street: int, ranges: list[Weights]) -> list[Weights]:
        known = self._seats[seat]
        holdings = known.holdings
        holdings.weights = np.array(ranges)
        for event in self._by_street[street]:
            self._follow(seat, known, event)
        known.move_on(self._future(known))
        return list((holdings.weights / holdings.weights.sum(1, keepdims=True)).tolist())

    def _future(self, known: _Seat, drawing: int = 0) -> Future:
        return self.prospects.future(known.step, len(known.holdings.draws) + drawing, known.wild)

    def _follow(self, seat: int, known: _Seat, event: ev.Event) -> None:
        holdings, step = known.holdings, self.view.setup.variant.steps[known.step]
        match event:
            case ev.Began(_, place):
                known.step = place
            case ev.Dealt(to, down, up) if to == seat and isinstance(step, Deal):
                holdings.showing |= word_of(up)
                if down:
                    pat = self.view.draws[seat][len(holdings.draws) :][:1] == [0]
                    holdings.deal(len(down), self._future(known), will_stand_pat=pat)
            case ev.Drew(by, cards) if by == seat and isinstance(step, Draw):
                made = len(holdings.draws)
                if made < len(self.view.draws[seat]) - self._draws_read or not len(holdings.down):
                    holdings.draws.append(len(cards))
                else:
                    futures = self._future(known), self._future(known, 1)
                    holdings.draw(len(cards), *futures, faces_pat=self.faces_pat(seat, made))
            case ev.Turned(card, effect):
                if not isinstance(step, Turn) or step.plays:
                    holdings.showing |= word_of([card])
                if effect is Effect.WILD:
                    known.wild |= wild_word(card.rank)
                elif effect is Effect.DISCARD:
                    holdings.rule_out(wild_word(card.rank))
            case ev.Lost(by, cards) if by == seat:
                holdings.lose((word_of(cards) & ~holdings.showing).bit_count())
                holdings.showing &= ~word_of(cards)

    def faces_pat(self, seat: int, draws_made: int) -> bool:
        """Whether an opponent's latest draw, when it came to this seat's turn, was to stand pat."""
        view = self.view
        return [0] in [
            view.draws[o][: draws_made + (o < seat)][-1:] for o in view.live if o != seat
        ]

    def hurdle(self, seat: int, street: int, weights: Weights) -> Sequence[float]:
        return list(np.concatenate(self._beats(seat, np.array(weights))).tolist())

    def _beats(self, seat: int, weights: Array) -> list[Array]:
        """For each half. Under a qualifier, grade 0 has the chance that the seat fails it."""
        halves = [beats(np.einsum("h,hg->g", weights, g)) for g in self._seats[seat].grades]
        if self.prospects.qualified is not None:
            halves[self.prospects.qualified][0] *= 2
        return halves

    def chances(self, seat: int, street: int, hurdles: list[Sequence[float]]) -> list[float]:
        known = self._seats[seat]
        beaten = np.split(np.prod(hurdles, axis=0), [known.grades[0].shape[1]])
        chances = np.clip(self.shares(known.grades, beaten), 0, 1) ** (1 / log2(len(hurdles) + 1))
        if (snows := known.holdings.snows) is not None and not snows.all():
            chances[snows] = np.median(chances[~snows])  # A snow is bet as a real hand is.
        return list(chances.tolist())

    def shares(self, grades: list[Array], beaten: Sequence[Array], greed: float = 1.0) -> Array:
        """Each hand's share of the pot, given how often each grade beats all the opponents."""
        wins = [
            np.einsum("hg,g->h", g, abs(b) ** greed) for g, b in zip(grades, beaten, strict=False)
        ]
        if (low := self.prospects.qualified) is None:
            return self.prospects.share(wins, 0.0)
        wins[low] = wins[low] - grades[low][:, 0] * abs(beaten[low][0]) ** greed
        return self.prospects.share(wins, wins[1 - low] * grades[low][:, 0] * beaten[low][0])

    def beaten(self, ranges: Mapping[int, Weights | Array]) -> list[Array]:
        """For each half, how often each grade beats all these ranges."""
        each = [self._beats(seat, np.asarray(weights)) for seat, weights in ranges.items()]
        return [np.prod(half, axis=0) for half in zip(*each, strict=True)]

    def showdown(self, ranges: Ranges) -> Showdown:
        weights = {seat: np.array(range_) for seat, range_ in ranges.items()}
        return self._after_draws(weights) if self.own.future.draws else self._dealt_out(weights)

    def _after_draws(self, ranges: dict[int, Array]) -> Showdown:
        beaten = self.beaten(ranges)
        plans = self.own.plans
        best = int(self.shares(plans.grades, beaten).argmax())
        grades, low = [half[best] for half in plans.grades], self.prospects.qualified
        self._surest = float(self.own.has_the_nuts)

        def outlook(stays: Ranges) -> Outlook:
            wins = self.beaten({s: w * stays.get(s, 1.0) for s, w in ranges.items()})
            if low is not None:
                wins[1 - low] *= 1 + grades[low][0] * wins[low][0]
                wins[low][0] = 0
            first, *second = map(outcomes, grades, wins)
            if not second:
                return first
            return [(p * q, (a + b) / 2) for p, a in first for q, b in second[0]]

        return outlook

    def _dealt_out(self, ranges: dict[int, Array]) -> Showdown:
        hands = {seat: (self._seats[seat].holdings.hands, w) for seat, w in ranges.items()}
        hands[self.seat] = np.array([self.own.hand]), np.ones(1)
        finals = run_out(self.view, hands, self._deck, self._chance)
        contest = Contest(self.view, self.prospects, finals.pop(self.seat), finals)
        self._surest, self._likeliest = contest.unbeaten(0), contest.unbeaten(-1)
        return contest.outlook

    def is_beaten(self) -> bool:
        return self._is_the_end and self._likeliest <= 0

    def is_lock(self) -> bool:
        return self._surest > _LOCK

    def is_snowing(self) -> bool:
        return self.own.is_snowing
