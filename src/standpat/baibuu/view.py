"""A hand of Bai Buu as one seat knows it, built only from what that seat was told."""

from collections.abc import Iterable

from standpat.baibuu import events as ev
from standpat.baibuu.setup import BaiBuuSetup
from standpat.core.cards import Card
from standpat.core.dealer import Dice
from standpat.core.hand import view_repr
from standpat.core.moves import Move


class BaiBuuView:
    """Lists are by seat. A hand that has been set lists its High cards first."""

    game = "baibuu"

    def __init__(self, setup: BaiBuuSetup, seat: int | None, told: Iterable[ev.Event] = ()) -> None:
        self.setup = setup
        self.stakes = setup.stakes
        self.seat = seat
        self.legal_moves: tuple[Move, ...] = ()
        self._stacks = list(setup.stacks)
        self.bets = [0] * len(setup.stacks)
        self.hands: list[list[Card]] = [[] for _ in setup.stacks]
        self.stacked = False
        self.dice: Dice | None = None
        self.have_set: set[int] = set()
        self.house: ev.HouseOpened | None = None
        self.settled: dict[int, ev.Settled] = {}
        self.events: list[ev.Event] = []
        for event in told:
            self.tell(event)

    @property
    def cards(self) -> tuple[Card, ...]:
        return () if self.seat is None else tuple(self.hands[self.seat])

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._stacks)

    def __repr__(self) -> str:
        return view_repr(self, [f"wagers {self.bets}", " ".join(self.cards)])

    def tell(self, event: ev.Event) -> None:
        self.events.append(event)
        match event:
            case ev.Wagered(seat, amount):
                self._stacks[seat] -= amount
                self.bets[seat] = amount
            case ev.Stacked():
                self.stacked = True
            case ev.Shaken(_, dice):
                self.dice = dice
            case ev.Dealt(seat, cards):
                self.hands[seat] = list(cards)
            case ev.Set(seat, cards):
                self.hands[seat] = list(cards)
                self.have_set.add(seat)
            case ev.HouseOpened():
                self.house = event
            case ev.Settled(seat, cards, _, net):
                self.hands[seat] = list(cards)
                self._stacks[seat] += self.bets[seat] + net
                self.bets[seat] = 0
                self.settled[seat] = event
