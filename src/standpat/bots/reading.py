"""Hand reading: every live seat's range, narrowed by each thing that it has done."""

from collections.abc import Sequence
from operator import mul

from standpat.bots import action_model
from standpat.bots.model import Model, Ranges, Weights, scaled
from standpat.bots.turns import Decision

_WORTH_A_DOUBT = 0.025
_MOST_TURNS = 12  # Read in one round. A raising war adds work long after it stops adding news.


class Reading:
    """``ranges`` includes the reader's own, which is what the others can tell about its hand."""

    def __init__(self, model: Model, past: list[Decision], now: Decision) -> None:
        self._model, self._now = model, now
        view = model.view
        # Those still to speak in the first round will mostly fold, so they are left out.
        entered = [seat for seat in now.entered if not now.street]
        all_in = [seat for seat in view.live if not view.stacks[seat]]
        self.opponents = sorted({*entered, *all_in} if entered else set(view.live) - {now.seat})
        self.ranges = {seat: model.dealt(seat) for seat in (now.seat, *self.opponents)}
        # The chance that an opponent bets whatever they hold, and their range if they do.
        doubts = {seat: action_model.recklessness(seat, past) for seat in self.opponents}
        self.reckless = {seat: share for seat, share in doubts.items() if share > _WORTH_A_DOUBT}
        self._unread = {seat: self.ranges[seat] for seat in self.reckless}
        self._hurdles: dict[int, Sequence[float]] = {}
        for street in range(now.street + 1):
            self._street = street
            for seat in self.ranges if street else ():
                self._advance(seat)
            turns = [turn for turn in past if turn.street == street and turn.seat in self.ranges]
            for turn in _telling(turns) if model.reads(street) else ():
                self._read(turn)
        for seat, share in self.reckless.items():
            pairs = zip(self.ranges[seat], self._unread[seat], strict=True)
            self._narrow(seat, [(1 - share) * sound + share * any_ for sound, any_ in pairs])

    @property
    def theirs(self) -> Ranges:
        return {seat: self.ranges[seat] for seat in self.opponents}

    def chances(self, seat: int, mine: Sequence[float] | None = None) -> list[float]:
        """Each of a seat's holdings against the rest, with ``mine`` for the reader's hurdle."""
        hurdles = [
            mine if mine and other == self._now.seat else self._hurdle(other)
            for other in self.ranges
            if other != seat
        ]
        return self._model.chances(seat, self._street, hurdles)

    def stays(self, extra: int, own_chances: Sequence[float]) -> Ranges:
        """For each opponent with chips, how often each holding would stay for this much more."""
        now, view = self._now, self._model.view
        weights = self.ranges[now.seat]
        bets = action_model.betting(now, extra / (now.pot + now.owed), own_chances, weights)
        mine = self._model.hurdle(now.seat, now.street, scaled(list(map(mul, weights, bets))))
        level = view.bets[now.seat] + now.owed + extra
        stays = {}
        for seat in self.opponents:
            if (owed := min(level - view.bets[seat], view.stacks[seat])) > 0:
                price = owed / (now.pot + now.owed + min(extra, owed) + owed)
                stays[seat] = action_model.staying(now, price, self.chances(seat, mine))
        return stays

    def _hurdle(self, seat: int) -> Sequence[float]:
        if seat not in self._hurdles:
            self._hurdles[seat] = self._model.hurdle(seat, self._street, self.ranges[seat])
        return self._hurdles[seat]

    def _advance(self, seat: int) -> None:
        views = [self.ranges[seat], *([self._unread[seat]] if seat in self._unread else [])]
        weights, *unread = self._model.advance(seat, self._street, views)
        self._narrow(seat, weights)
        if unread:
            self._unread[seat] = scaled(unread[0])

    def _read(self, turn: Decision) -> None:
        weights = self.ranges[turn.seat]
        likely: Weights
        if turn.action == "bring in":
            return
        if turn.unopened:
            likely = action_model.opening(self._model, turn)
        else:
            likely = action_model.likelihoods(self._model, turn, self.chances(turn.seat), weights)
        self._narrow(turn.seat, list(map(mul, weights, likely)))

    def _narrow(self, seat: int, weights: Weights) -> None:
        self.ranges[seat] = scaled(weights)
        self._hurdles.pop(seat, None)


def _telling(turns: list[Decision]) -> list[Decision]:
    """Of a long round, just the first few and the last few bets and raises."""
    if len(turns) <= _MOST_TURNS // 2:
        return turns
    if len(turns) > _MOST_TURNS:
        turns = [turn for turn in turns if turn.extra]
    raises = [turn for turn in turns if turn.extra]
    return turns if len(raises) <= 5 else raises[:3] + raises[-2:]
