"""A live hand of poker: the state, with a dealer who answers all but the players' decisions."""

from standpat.core.cards import Card
from standpat.core.dealer import Dealer
from standpat.core.hand import Hand
from standpat.core.moves import Move
from standpat.poker.events import told
from standpat.poker.setup import Setup
from standpat.poker.state import PokerState
from standpat.poker.view import PokerView


class PokerHand(Hand[PokerView]):
    def __init__(self, setup: Setup, dealer: Dealer) -> None:
        super().__init__(setup.variant.key, setup.stacks, dealer)
        self.state = PokerState(setup)
        self._deal_on()

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self.state.chips.stacks)

    def _legal_moves(self, seat: int) -> tuple[Move, ...]:
        return self.state.legal_moves(seat)

    def _play(self, seat: int, move: Move) -> Move:
        played = self.state.play(seat, move)
        self._deal_on()
        return played

    def _view(self, seat: int | None) -> PokerView:
        return view_of(self.state, seat)

    def _deal_on(self) -> None:
        state, layout = self.state, self.state.layout
        while state.waits:
            need, seat, count = state.waits[0]
            if need == "bet" or need == "draw":
                self._waiting_for = (seat,)
                return
            if need == "deal":
                own = layout.discarded[seat]
                barred = layout.out | own if layout.was_reshuffled else layout.out
                state.deal(seat, self.dealer.cards(count, barred, seat))
            elif need == "replace":
                state.deal(seat, self._replacements(seat, count))
            elif need == "turn":
                state.turn(self.dealer.cards(1, layout.out)[0])
            elif need == "disclose":
                state.disclose(seat, state.doomed(seat))
            else:
                state.show(seat, layout.hands[seat])
        self._waiting_for = ()

    def _replacements(self, seat: int, count: int) -> list[Card]:
        """What is left of the deck comes first, and then the reshuffled cards."""
        layout = self.state.layout
        own = layout.discarded[seat]
        if count <= layout.left and own <= layout.out:
            return self.dealer.cards(count, layout.out, seat)
        cards = self.dealer.cards(min(count, layout.left_for(seat)), layout.out | own, seat)
        if len(cards) < count:
            cards += self.dealer.cards(count - len(cards), layout.in_play().union(own, cards), seat)
        return cards


def view_of(state: PokerState, seat: int | None) -> PokerView:
    view = PokerView(state.setup, seat, told(state.events, seat))
    if seat is not None:
        view.legal_moves = state.legal_moves(seat)
    return view
