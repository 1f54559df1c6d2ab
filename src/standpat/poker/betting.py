"""One round of betting: whose turn it is, what they may do, and why not."""

from bisect import bisect_left
from functools import lru_cache

from standpat.core.errors import IllegalMoveError
from standpat.core.moves import CHECK, FOLD, RAISES, Action, Move, known_move
from standpat.poker.chips import Chips
from standpat.poker.events import Acted
from standpat.poker.limits import BigBet, FixedLimit
from standpat.poker.referee import Departure, Referee
from standpat.poker.setup import Setup
from standpat.poker.steps import BRING_INS, Bet, Opener

_acted = lru_cache(maxsize=4096)(Acted)  # Finding one is quicker than making it.


def clockwise(seats: list[int], first: int) -> list[int]:
    """Sorted seats in playing order, from ``first`` or the nearest on its left."""
    start = bisect_left(seats, first)
    return seats[start:] + seats[:start]


class BettingRound:
    """``level`` is the total to match. ``live`` is the hand's own list, and a fold shortens it."""

    def __init__(
        self, setup: Setup, step: Bet, chips: Chips, live: list[int], referee: Referee
    ) -> None:
        self._setup, self._chips, self._live, self._referee = setup, chips, live, referee
        stakes = setup.stakes
        # A short blind does not lower what the others owe.
        blind = max(stakes.big_blind, *chips.bets) if step.opener is Opener.AFTER_BLINDS else 0
        self.level = blind
        stud = self._awaiting_bring_in = step.opener in BRING_INS
        self._opener = step.opener
        self._limit: FixedLimit | BigBet = (
            FixedLimit(
                stakes.big_bet if step.big else stakes.small_bet,
                stakes.cap,
                blind,
                bring_in=stud,
            )
            if stakes.limit == "fixed"
            else BigBet(stakes)
        )
        self._to_beat = stakes.bring_in if stud else blind
        self._word_for_raise: Action = "complete" if stud else "raise" if blind else "bet"
        self._queue: list[int] = []
        self._must_bring_in: int | None = None
        self.aggressor: int | None = None
        self.started = False

    def open_at(self, seat: int) -> None:
        self._must_bring_in = seat if self._awaiting_bring_in else None
        self._queue = self._with_chips(clockwise(self._live, seat))

    def next_seat(self) -> int | None:
        if not self._queue or len(self._live) < 2:
            return None
        seat = self._queue[0]
        stacks, bets = self._chips.stacks, self._chips.bets
        for other in self._live:
            if other != seat and (stacks[other] or bets[other] > bets[seat]):
                return seat
        return None  # The only player with chips has matched everyone.

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        chips = self._chips
        stack, bet = chips.stacks[seat], chips.bets[seat]
        owed = self._to_beat - bet
        moves: tuple[Move, ...]
        if self._awaiting_bring_in:
            moves = (FOLD, Move("bring in", min(owed, stack)))[seat == self._must_bring_in :]
        elif owed > 0:
            moves = FOLD, known_move("call", owed if owed < stack else stack)
        else:
            moves = (CHECK,)
        if stack <= owed or self._bar_to_raising(seat):
            return moves
        least, most = self._limit.bounds(self.level, seat, chips)
        if least > self._to_beat:
            moves += (known_move(self._word_for_raise, least),)
        return (*moves, Move(self._word_for_raise, most)) if most > least else moves

    def play(self, seat: int, move: Move) -> Acted:
        """Each branch does all its checking before it changes anything."""
        action, amount, _ = move
        if action == "all in":
            action, amount = self._all_in(seat)
        if action == "call":
            acted = self._call(seat, amount)
        elif action in RAISES:
            acted = self._raise(seat, amount)
        elif action == "check":
            acted = self._check(seat)
        elif action == "fold":
            acted = self._fold(seat)
        elif action == "bring in":
            acted = self._bring_in(seat, amount)
        else:
            raise IllegalMoveError(f"You can't {action} now: this is a round of betting.")
        self._limit.acted(seat, self.level)
        self.started = True
        return acted

    def _all_in(self, seat: int) -> tuple[Action, int | None]:
        total = self._chips.stacks[seat] + self._chips.bets[seat]
        if total > self._to_beat and self._most_callable(seat) > self.level:
            return "raise", total
        return "bring in" if self._awaiting_bring_in else "call", None

    def _fold(self, seat: int) -> Acted:
        if self._awaiting_bring_in:
            if seat == self._must_bring_in:
                most = "highest" if self._opener is Opener.HIGHEST_CARD else "lowest"
                raise IllegalMoveError(f"You can't fold: your card is the {most}, so bring it in.")
        elif self._chips.bets[seat] >= self.level:
            self._referee.object(Departure.OPEN_FOLD, "There is no bet to fold to: you can check.")
        self._live.remove(seat)
        del self._queue[0]
        return _acted(seat, "fold", 0, self._chips.bets[seat])

    def _check(self, seat: int) -> Acted:
        if self._awaiting_bring_in:
            why = "You can't check: nobody has brought it in yet."
            if self._must_bring_in is None or self._chips.stacks[self._must_bring_in]:
                raise IllegalMoveError(why)
            self._referee.object(Departure.ALL_IN_OPENER, why)
        bet = self._chips.bets[seat]
        if bet < self.level:
            owed = self._setup.money(self.level - bet)
            raise IllegalMoveError(f"You can't check: it is {owed} to call.")
        del self._queue[0]
        return _acted(seat, "check", 0, bet)

    def _call(self, seat: int, amount: int | None) -> Acted:
        if self._awaiting_bring_in:
            raise IllegalMoveError("There is nothing to call: nobody has brought it in yet.")
        chips = self._chips
        owed = min(self.level - chips.bets[seat], chips.stacks[seat])
        if owed <= 0:
            raise IllegalMoveError("There is nothing to call: you can check.")
        if amount is not None and amount != owed:
            why = f"It is {self._setup.money(owed)} to call, not {self._setup.money(amount)}."
            if not 0 < amount < owed or chips.bets[seat] + amount != max(chips.bets):
                raise IllegalMoveError(why)
            self._referee.object(Departure.SHORT_POST, why)
            self.level = self._to_beat = max(chips.bets)
            owed = amount
        chips.bet(seat, owed)
        del self._queue[0]
        return _acted(seat, "call", owed, chips.bets[seat])

    def _bring_in(self, seat: int, amount: int | None) -> Acted:
        if not self._awaiting_bring_in:
            raise IllegalMoveError("There is no bring-in to post now.")
        stakes, money = self._setup.stakes, self._setup.money
        owed = min(stakes.bring_in, self._chips.stacks[seat])
        if amount is not None and amount != owed:
            raise IllegalMoveError(
                f"The bring-in is {money(owed)}, not {money(amount)}. You may complete instead."
            )
        if owed == stakes.small_bet:
            self._limit.raised(0, owed)
        return self._put_up(seat, "bring in", owed, stakes.bring_in)

    def _raise(self, seat: int, total: int | None) -> Acted:
        all_in = self._chips.stacks[seat] + self._chips.bets[seat]
        if all_in <= self._to_beat:
            raise IllegalMoveError("You have too few chips to raise.")
        if total is not None and total > all_in:
            money = self._setup.money
            raise IllegalMoveError(f"You can't make it {money(total)}: you have {money(all_in)}.")
        if bar := self._bar_to_raising(seat):
            self._referee.object(*bar)
        least, most = self._limit.bounds(self.level, seat, self._chips)
        total = least if total is None else total
        if not least <= total <= most or total <= self._to_beat:
            self._object_to_size(seat, total, least, most)
        action = self._word_for_raise
        self._limit.raised(self.level, total)
        self.aggressor = seat
        return self._put_up(seat, action, total, total)

    def _put_up(self, seat: int, action: Action, total: int, level: int) -> Acted:
        paid = total - self._chips.bets[seat]
        self._chips.bet(seat, paid)
        self.level = self._to_beat = level
        self._awaiting_bring_in = False
        if self._word_for_raise == "bet" or level >= self._setup.stakes.small_bet:
            self._word_for_raise = "raise"
        place = self._live.index(seat)
        self._queue = self._with_chips(self._live[place + 1 :] + self._live[:place])
        return _acted(seat, action, paid, total)

    def _with_chips(self, seats: list[int]) -> list[int]:
        stacks = self._chips.stacks
        return seats if all(stacks) else [seat for seat in seats if stacks[seat]]

    def _most_callable(self, seat: int) -> int:
        stacks, bets = self._chips.stacks, self._chips.bets
        return max([stacks[other] + bets[other] for other in self._live if other != seat])

    def _bar_to_raising(self, seat: int) -> tuple[Departure, str] | None:
        if self._limit.capped:
            cap = self._setup.stakes.cap
            return Departure.CAP, f"You can't raise: the betting is capped at {cap} bets a round."
        if not self._limit.is_open_to(seat, self.level):
            return Departure.SHORT_ALL_IN, (
                "You can only call or fold: the all-in was too small to reopen the betting."
            )
        stacks, bets = self._chips.stacks, self._chips.bets
        for other in self._live:
            if other != seat and stacks[other] + bets[other] > self.level:
                return None
        return Departure.IDLE_RAISE, "You can't raise: nobody has the chips to call it."

    def _object_to_size(self, seat: int, total: int, least: int, most: int) -> None:
        money, limit = self._setup.money, self._limit
        sizes = money(least) if least == most else f"{money(least)} to {money(most)}"
        why = f"You can make it {sizes}, not {money(total)}."
        if total <= max(self._chips.bets):
            raise IllegalMoveError(why)
        if total < least and total == self._most_callable(seat):
            self._referee.object(Departure.CUT_RAISE, why)
        elif isinstance(limit, FixedLimit) and self._is_another_rooms_raise(seat, total, limit):
            self._referee.object(Departure.SHORT_ALL_IN, why)
        elif isinstance(limit, FixedLimit) and self._is_raise_of_bring_in(total, limit):
            self._referee.object(Departure.SHORT_COMPLETION, why)
        else:
            raise IllegalMoveError(why)

    def _is_raise_of_bring_in(self, total: int, limit: FixedLimit) -> bool:
        """Some rooms do not count a completion that adds under half a bet to the bring-in."""
        bring_in = self._setup.stakes.bring_in
        is_short = self._opener in BRING_INS and 0 < 2 * (self.level - bring_in) < limit.size
        return is_short and total == bring_in + limit.size

    def double_the_bet(self, seat: int, total: int) -> None:
        """Go on in big bets if ``total`` is one, or is all-in for more than a small one."""
        limit, big = self._limit, self._setup.stakes.big_bet
        if isinstance(limit, FixedLimit) and limit.full + limit.size < total:
            all_in = self._chips.stacks[seat] + self._chips.bets[seat]
            if total == min(limit.full + big, all_in):
                why = "An open pair does not double the bet."
                self._referee.object(Departure.DOUBLE_BET, why)
                limit.size = big

    def _is_another_rooms_raise(self, seat: int, total: int, limit: FixedLimit) -> bool:
        """After a short all-in, rooms raise to a round number of bets, or a bet above it."""
        chips = self._chips
        shorts = [
            chips.bets[other]
            for other in self._live
            if not chips.stacks[other] and chips.bets[other] % limit.size
        ]
        if not shorts or total > self.level + limit.size:
            return False
        return total == chips.stacks[seat] + chips.bets[seat] or any(
            (total - base) % limit.size == 0 for base in (0, *shorts)
        )
