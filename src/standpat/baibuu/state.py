"""A hand of Bai Buu as a machine that says what it waits for, and takes one answer at a time."""

from collections.abc import Sequence
from typing import Literal

from standpat.baibuu import events as ev
from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import settings
from standpat.baibuu.settlement import judge, payoff
from standpat.baibuu.setup import HOUSE_SPOT, SPOTS, BaiBuuSetup, first_spot
from standpat.core.cards import UNKNOWN, Card, repeated
from standpat.core.dealer import Dice
from standpat.core.errors import IllegalMoveError
from standpat.core.moves import Move
from standpat.rankings.baibuu import natural

Phase = Literal["wager", "stack", "offer", "dice", "set", "over"]

_DUE: dict[Phase, str] = {
    "wager": "It is time to wager.",
    "stack": "The stacks are still to be laid out.",
    "offer": "The dice are on offer: shake or pass.",
    "dice": "The dice are still to be shaken.",
    "set": "It is time to set the hands.",
    "over": "The hand is over.",
}


class BaiBuuState:
    """``waiting_for`` is the seats yet to decide in this ``phase``."""

    def __init__(self, setup: BaiBuuSetup) -> None:
        self.setup = setup
        self.events: list[ev.Event] = []
        self.phase: Phase = "wager"
        self.stacks = list(setup.stacks)
        self.waiting_for = list(range(len(self.stacks)))
        self._wagers = [0] * len(self.stacks)
        self._cards: tuple[Card, ...] = ()
        self._shaker: int | None = None
        self._hands: list[tuple[Card, ...]] = []
        self._house: tuple[Card, ...] = ()

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.waiting_for:
            return ()
        if self.phase == "wager":
            return tuple(Move("wager", amount) for amount in sorted(set(self._limits(seat))))
        if self.phase == "offer":
            return Move("shake"), Move("pass")
        held = self._hands[seat]
        # A natural is not set, but its owner still answers: a silent seat would give it away.
        return (
            (Move("set", None, held),)
            if UNKNOWN in held or natural(held)
            else tuple(way.move for way in settings(held))
        )

    def play(self, seat: int, move: Move) -> Move:
        if move.action == "wager":
            return self._wager(seat, move.amount)
        if move.action == "set":
            return self._set(seat, move.cards)
        if move.action not in ("shake", "pass"):
            raise IllegalMoveError(f"You can't {move.action} in Bai Buu. {_DUE[self.phase]}")
        self._expect("offer", seat, "The dice are on offer to another player.")
        self._shaker = seat if move.action == "shake" else None
        self.phase, self.waiting_for = "dice", []
        return move

    def lay_out(self, cards: Sequence[Card]) -> None:
        """Seven stacks of four, in order. Those that go to empty spots may be unknown."""
        self._expect("stack")
        if len(cards) != 4 * SPOTS:
            raise IllegalMoveError(f"Seven stacks take 28 cards, not {len(cards)}.")
        if twice := repeated(cards):
            raise IllegalMoveError(f"{twice} is dealt twice.")
        self._cards = tuple(cards)
        self.events.append(ev.Stacked())
        if self.setup.shaker is None:
            self.phase = "dice"
        else:
            self.phase, self.waiting_for = "offer", [self.setup.shaker]

    def roll(self, dice: Dice) -> None:
        self._expect("dice")
        if len(dice) != 3 or not all(1 <= die <= 6 for die in dice):
            raise IllegalMoveError("A roll is three dice, each from 1 to 6.")
        places = [(spot - first_spot(dice)) % SPOTS for spot in (HOUSE_SPOT, *self.setup.spots)]
        house, *hands = [self._cards[4 * place : 4 * place + 4] for place in places]
        # An unfinished history has not opened the house's hand, and need not name the others.
        if UNKNOWN not in house and any(UNKNOWN in hand for hand in hands):
            raise IllegalMoveError("A hand that is opened can't hold an unknown card.")
        self._house, self._hands = house, hands
        self.events.append(ev.Shaken(self._shaker, dice))
        seats = range(len(hands))
        self.events += [ev.Dealt(s, hands[s]) for s in sorted(seats, key=lambda s: places[s + 1])]
        self.phase, self.waiting_for = "set", list(seats)

    def _expect(self, phase: Phase, seat: int | None = None, why_not: str = "") -> None:
        if self.phase != phase:
            raise IllegalMoveError(_DUE[self.phase])
        if seat is not None and seat not in self.waiting_for:
            raise IllegalMoveError(why_not)

    def _limits(self, seat: int) -> tuple[int, int]:
        return self.setup.stakes.min_wager, min(self.setup.stakes.max_wager, self.stacks[seat])

    def _wager(self, seat: int, amount: int | None) -> Move:
        self._expect("wager", seat, "You have already wagered.")
        least, most = self._limits(seat)
        amount = least if amount is None else amount
        if not least <= amount <= most:
            raise IllegalMoveError(f"You can wager {least:,} to {most:,}, not {amount:,}.")
        self._wagers[seat] = amount
        self.stacks[seat] -= amount
        self.events.append(ev.Wagered(seat, amount))
        self.waiting_for.remove(seat)
        if not self.waiting_for:
            self.phase = "stack"
        return Move("wager", amount)

    def _set(self, seat: int, cards: tuple[Card, ...]) -> Move:
        self._expect("set", seat, "You have already set your hand.")
        held = self._hands[seat]
        if len(cards) == 2:
            cards += tuple(card for card in held if card not in cards)
        if sorted(cards) != sorted(held):
            raise IllegalMoveError(
                "Set your own four cards: name the High hand's two, then the Low hand's."
            )
        self._hands[seat] = cards
        self.events.append(ev.Set(seat, cards))
        self.waiting_for.remove(seat)
        if not self.waiting_for and UNKNOWN not in self._house:
            self._settle()
        return Move("set", None, cards)

    def _settle(self) -> None:
        way = house_way(self._house)
        house = way.setting.cards if way else self._house
        self.events.append(ev.HouseOpened(house, way.rule if way else None))
        for seat, cards in enumerate(self._hands):
            verdict = judge(cards, house, self.setup.stakes.ties)
            net = payoff(verdict.outcome, self._wagers[seat], self.setup.stakes)
            self.stacks[seat] += self._wagers[seat] + net
            self.events.append(ev.Settled(seat, cards, verdict, net))
        self.events.append(ev.Ended())
        self.phase = "over"
