"""Fold, call or raise: one way of thinking for every poker game."""

from math import prod
from operator import mul

from standpat.bots import action_model
from standpat.bots.model import Model, Outlook, equity, two_handed
from standpat.bots.reading import Reading
from standpat.bots.sizing import chips_at_risk, later_bets, sized_raise
from standpat.bots.styles import Style
from standpat.bots.turns import Decision
from standpat.core.moves import CHECK, FOLD, RAISES, Move
from standpat.poker.steps import Bet

TRIVIAL_PRICE = 0.04  # Any live hand calls for this share of the pot.
_HOPELESS = 0.22  # On the end, a hand with less chance than this loses little by bluffing.
# By rounds left: the part of its share of the pot that a hand wins if it gives up unimproved.
_FREE_SHARE = (1.0, 0.7, 0.6, 0.52, 0.48)
_PREMIUM = (0.005, 0.04)  # The starting hands that never fold: at big bets, and at fixed limit.
_TRAPS = 0.3  # How often a strong hand checks to the last round's bettor.


def bet(model: Model, past: list[Decision], now: Decision, style: Style) -> Move:
    is_settled = now.last and now.owed  # Then it is a matter of who wins, whatever the round.
    if (
        now.unopened
        and (move := _open(model, now, style))
        and (move.action in RAISES or not is_settled)
    ):
        return move
    return _Choice(model, past, now, style).move()


def _open(model: Model, now: Decision, style: Style) -> Move | None:
    """Starting hands by position. None where the price makes it a matter of pot odds."""
    view = model.view
    passive = next(move for move in view.legal_moves if move.action != "fold")
    if view.legal_moves[0].action == "bring in":
        return passive  # Completing with the worst card showing would give a good hand away.
    raise_ = sized_raise(view, now)
    if not raise_:
        return None if now.owed else passive
    width = action_model.opening_width(model, now)
    place = model.place() * model.random.uniform(0.9, 1.1)
    played = width * style.entry
    raised = played * style.raising * (0.65 if now.entered else 1.0)
    if place < raised:
        return raise_
    if passive == CHECK:
        return CHECK
    if now.owed and (now.price < 0.15 or now.owed == view.stacks[now.seat]):
        return None
    # Limpers and a blind already posted make a call cheap. First in, it is raise or fold.
    cheap = bool(now.entered) or (0 < now.owed < view.stakes.big_blind and view.bets[now.seat] > 0)
    if cheap:
        played *= max(1.0, 0.33 / max(now.price, 0.1))
    return passive if place < played else FOLD


class _Choice:
    def __init__(self, model: Model, past: list[Decision], now: Decision, style: Style) -> None:
        self.model, self.view, self.now, self.style = model, model.view, now, style
        self.reading = Reading(model, past, now)
        self.showdown = model.showdown(self.reading.theirs)
        self.outlook = self.showdown({})
        self.equity = equity(self.outlook)
        self.opponents = len(self.reading.opponents)
        self.chance = two_handed(self.equity, self.opponents)
        # In the first round, each player still to speak may wake up with a hand.
        unread = [seat for seat in now.waiting if seat not in self.reading.opponents]
        self.lurking = sum(min(1.0, model.threat(now.seat, seat)) for seat in unread)
        self._own_chances: list[float] = []

    @property
    def own_chances(self) -> list[float]:
        """The chance of each hand that the opponents might put this seat on."""
        self._own_chances = self._own_chances or self.reading.chances(self.now.seat)
        return self._own_chances

    def move(self) -> Move:
        now = self.now
        if now.owed and self.model.is_beaten():
            return FOLD
        raise_ = sized_raise(self.view, now)
        if raise_ and not now.unopened and self._raises(raise_):
            return raise_
        if not now.owed:
            return CHECK
        return Move("call", now.owed) if self._calls() else FOLD

    def _raises(self, move: Move) -> bool:
        view, now, style = self.view, self.now, self.style
        total = min((move.amount or 0) - view.bets[now.seat], chips_at_risk(view, now.seat))
        extra = max(1, total - now.owed)
        size = extra / (now.pot + now.owed)
        can_fold = all(view.stacks[seat] for seat in view.live)
        if self.model.is_snowing():
            return can_fold and not now.raises and not self._is_outdrawn()
        luck = self.model.random.random()
        need = self._value_needs(size) - style.boldness
        may_bluff = can_fold and now.street > 0 and luck < self._bluff_rate(size)
        if self.chance < need - 0.08 and not may_bluff:
            return False
        stays = self.reading.stays(extra, self.own_chances)
        called = equity(self.showdown(stays))
        if two_handed(called, self.opponents) > need:
            return not self._traps()
        ranges = self.reading.ranges
        folds = prod(1 - sum(map(mul, ranges[seat], stay)) for seat, stay in stays.items())
        folds *= can_fold
        pot = now.pot + now.owed
        callers = 1 + 0.6 * (self.opponents - 1)
        won = folds * pot + (1 - folds) * (called * (pot + (1 + callers) * extra) - extra)
        gain = (won - self.equity * pot) / extra
        if may_bluff:
            return gain > (-0.3 if now.last else 0.0) - style.boldness
        # With cards to come, the better hand bets so as to give no free card.
        return not now.last and not now.raises and self.chance > need and gain > 0

    def _is_outdrawn(self) -> bool:
        return any(self.view.draws[seat][-1] == 0 for seat in self.reading.opponents)

    def _value_needs(self, size: float) -> float:
        """The chance, against the hands that would stay, that makes a bet worth a re-raise."""
        now = self.now
        if not now.street:
            need = 0.525 + 0.008 * self.lurking + 0.01 * now.raises
        elif now.last:
            need = 0.6 if now.raises else 0.52 if now.waiting else 0.57
        else:
            need = 0.56 if now.raises else 0.47
        if self.view.stakes.limit == "fixed":
            return need - (0.0 if now.last else self.model.thinness)
        return need + min(size, 1.0) * (0.07 if now.street else 0.03) * (1 + min(now.raises, 1))

    def _bluff_rate(self, size: float) -> float:
        """How often this hand should bluff, for the range's bluffs to keep step with its value."""
        now = self.now
        if self.opponents > 2 or now.raises > 1 or (now.last and self.chance > _HOPELESS):
            return 0.0
        if not now.last and self.chance < (0.3 if now.raises else 0.2):
            return 0.0  # With cards to come, a bluff needs outs.
        weights, chances = self.reading.ranges[now.seat], self.own_chances
        value = sum(map(mul, action_model.for_value(now, size, chances), weights))
        if now.last:
            weak = sum([w for w, c in zip(weights, chances, strict=True) if c < _HOPELESS])
        else:
            weak = 1 - value
        rate = action_model.bluff_rate(now, size, value) / max(weak, 0.02)
        return rate * self.style.bluffing / self.opponents**2 * (0.5 if now.raises else 1.0)

    def _traps(self) -> bool:
        """Check to a bettor who seems to be ahead, so that a check is not always weakness."""
        now = self.now
        if now.raises or now.leader not in now.waiting or not self.view.stacks[now.leader or 0]:
            return False
        seems = sum(map(mul, self.reading.ranges[now.seat], self.own_chances))
        return seems < 0.52 and self.chance > 0.66 and self.model.random.random() < _TRAPS

    def _calls(self) -> bool:
        # No style folds for next to nothing, or with a hand that is likely to win.
        if self.now.price <= TRIVIAL_PRICE or self.equity > 0.55 or self.model.is_lock():
            return True
        if not self.now.street and self.model.place() < _PREMIUM[self.view.stakes.limit == "fixed"]:
            return True
        return self._return() * self.style.optimism > 1

    def _return(self) -> float:
        """What a call should bring back for each chip that it costs."""
        view, now = self.view, self.now
        level = view.bets[now.seat] + now.owed
        owing = [min(level - view.bets[s], view.stacks[s]) for s in self.reading.opponents]
        pot = now.pot + now.owed + 0.8 * sum(max(0, chips) for chips in owing)
        worth = self._worth(self.outlook, pot)
        if now.street:
            worth *= 1 + self._pride() * (1.0 if now.last else 0.5)
        elif now.owed < chips_at_risk(view, now.seat):
            worth *= self.model.first_round_yield * (0.94 if len(view.stacks) > 3 else 1.0)
        return worth * (1 - 0.035 * self.lurking) / now.owed

    def _worth(self, outlook: Outlook, pot: float) -> float:
        """The chips that a call should bring back, the later bets won and lost included."""
        view, now = self.view, self.now
        rounds = sum(isinstance(step, Bet) for step in view.setup.variant.steps)
        left = rounds - 1 - now.street
        middle, last = later_bets(view, now, left)
        callers = 1 + 0.8 * (self.opponents - 1)
        # On the end a strong hand wins a bet, a middling one pays one off, and a miss folds.
        worth = sum(
            likely
            * (wins * pot + max(-0.6 * wins * pot, last * (wins * (0.9 + callers) - 1) * 0.8))
            for likely, wins in outlook
        )
        worth += 0.55 * middle * (self.equity * (1 + callers) - 1)
        if not middle and not last:
            return worth
        strong = sum([likely * (2 * wins - 1) for likely, wins in outlook if wins > 0.5])
        one_card = _FREE_SHARE[min(left, len(_FREE_SHARE) - 1)] * (
            self.equity * pot + 0.4 * strong * (middle + last)
        )
        acts_last = view.setup.variant.has_blinds and now.seat == max(view.live)
        return max(worth, one_card) * (1.04 if acts_last else 0.98)

    def _pride(self) -> float:
        """A close call goes to the best hands that this seat could have, and no others.

        That keeps it from being run over by a player who bluffs more than we suppose.
        """
        now = self.now
        weights, chances = self.reading.ranges[now.seat], self.own_chances
        better = sum([w for w, c in zip(weights, chances, strict=True) if c > self.chance + 0.01])
        must_defend = (1 - now.owed / now.pot) / self.opponents
        return min(0.6, max(-0.2, 1.5 * (must_defend - better))) * (1 - now.price)
