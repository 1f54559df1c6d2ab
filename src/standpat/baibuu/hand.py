"""A live hand of Bai Buu: the state, with a dealer who answers all but the players' decisions."""

from standpat.baibuu.events import told
from standpat.baibuu.setup import SPOTS, BaiBuuSetup
from standpat.baibuu.state import BaiBuuState
from standpat.baibuu.view import BaiBuuView
from standpat.core.dealer import Dealer
from standpat.core.hand import Hand
from standpat.core.moves import Move


class BaiBuuHand(Hand[BaiBuuView]):
    def __init__(self, setup: BaiBuuSetup, dealer: Dealer) -> None:
        super().__init__("baibuu", setup.stacks, dealer)
        self.state = BaiBuuState(setup)
        self._waiting_for = tuple(self.state.waiting_for)

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self.state.stacks)

    def _legal_moves(self, seat: int) -> tuple[Move, ...]:
        return self.state.legal_moves(seat)

    def _play(self, seat: int, move: Move) -> Move:
        played = self.state.play(seat, move)
        if self.state.phase == "stack":
            self.state.lay_out(self.dealer.cards(4 * SPOTS, frozenset()))
        if self.state.phase == "dice":
            self.state.roll(self.dealer.dice())
        self._waiting_for = tuple(self.state.waiting_for)
        return played

    def _view(self, seat: int | None) -> BaiBuuView:
        view = BaiBuuView(self.state.setup, seat, told(self.state.events, seat))
        if seat is not None:
            view.legal_moves = self.state.legal_moves(seat)
        return view
