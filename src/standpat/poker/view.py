"""A hand of poker as one seat knows it, built only from what that seat was told."""

from collections.abc import Iterable
from functools import lru_cache

from standpat.core.cards import UNKNOWN, Card
from standpat.core.hand import require_seat, view_repr
from standpat.core.moves import Move
from standpat.poker import events as ev
from standpat.poker.chips import Chips
from standpat.poker.layout import filled_in, with_rank, without
from standpat.poker.pots import Pot, build_pots
from standpat.poker.setup import Setup
from standpat.poker.steps import Effect, Turn
from standpat.poker.variant import Variant
from standpat.rankings.value import HandValue


@lru_cache(maxsize=4096)  # A page names the same hand in scene after scene.
def _value(variant: Variant, cards: tuple[Card, ...], wild: str | None) -> HandValue:
    return variant.value(cards, wild)


class PokerView:
    """Lists are by seat. ``hands`` has ``??`` for each card that this seat has not seen."""

    def __init__(self, setup: Setup, seat: int | None, told: Iterable[ev.Event] = ()) -> None:
        seats = range(len(setup.stacks))
        self.setup = setup
        self.game = setup.variant.key
        self.stakes = setup.stakes
        self.seat = seat
        self.legal_moves: tuple[Move, ...] = ()
        self.round = ""
        self.street = 0  # Rounds of betting completed.
        self.live = list(seats)
        self.hands: list[list[Card]] = [[] for _ in seats]
        self.up_cards: list[list[Card]] = [[] for _ in seats]
        self.draws: list[list[int]] = [[] for _ in seats]
        self.board: list[Card] = []
        self.shared: list[Card] = []  # The table cards that play.
        self.wild = setup.variant.wild or None  # The wild ranks.
        self.step = 0  # The place of the latest deal, draw or table card among the steps.
        self.discards: list[Card] = []  # Those seen: one's own, and any lost to a table card.
        self.actions: list[list[ev.Acted]] = [[]]  # By round of betting.
        self.shown: set[int] = set()
        self.forced_out: dict[int, int] = {}  # The step at which each was.
        self.chips = Chips(setup.stacks)
        self.events: list[ev.Event] = []
        for event in told:
            self.tell(event)

    @property
    def cards(self) -> tuple[Card, ...]:
        """This seat's own cards, those face up included."""
        return () if self.seat is None else tuple(self.hands[self.seat])

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self.chips.stacks)

    @property
    def bets(self) -> list[int]:
        return self.chips.bets

    @property
    def pot(self) -> int:
        """Everything put in so far, this round's bets too."""
        return self.chips.pot

    @property
    def to_call(self) -> int:
        """What a call would cost, when it is this seat's turn."""
        return next((move.amount or 0 for move in self.legal_moves if move.action == "call"), 0)

    @property
    def seen(self) -> set[Card]:
        """Every card that this seat has seen, in play or not."""
        return set(self.board).union(self.discards, *self.hands) - {UNKNOWN}

    def __repr__(self) -> str:
        hands = ", ".join(f"{seat}: {' '.join(self.hands[seat])}" for seat in self.live)
        board = f"board {' '.join(self.board)}" * bool(self.board)
        return view_repr(self, [self.round, f"pot {self.pot}", hands, board])

    def pots(self) -> list[Pot]:
        """The chips in the middle, without this round's bets."""
        chips = self.chips
        collected = [total - bet for total, bet in zip(chips.put_in, chips.bets, strict=True)]
        return build_pots(collected, self.live, self.forced_out, chips.dead)

    def value(self, seat: int) -> HandValue | None:
        """What a seat holds, if all its cards are known."""
        cards = (*self.hands[require_seat(seat, len(self.hands))], *self.shared)
        if not cards or UNKNOWN in cards:
            return None
        return _value(self.setup.variant, cards, self.wild)

    def tell(self, event: ev.Event) -> None:
        self.events.append(event)
        match event:
            case ev.Acted(seat, action, paid, _):
                self.actions[-1].append(event)
                self.chips.bet(seat, paid)
                if action == "fold":
                    self.live.remove(seat)
            case ev.Posted(seat, kind, amount):
                self.chips.post(seat, kind, amount)
            case ev.Began(name, step):
                self.round, self.step = name, step
            case ev.Collected():
                self.chips.collect()
                self.street += 1
                self.actions.append([])
            case ev.Returned(seat, amount):
                self.chips.give_back(seat, amount)
            case ev.ForcedOut(seat):
                self.live.remove(seat)
                self.forced_out[seat] = self.step
            case ev.Won(_, shares, _):
                for seat, amount in shares:
                    self.chips.pay(seat, amount)
            case _:
                self._move_cards(event)

    def _move_cards(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(seat, down, up):
                self.hands[seat] += down + up
                self.up_cards[seat] += up
            case ev.Drew(seat, cards):
                self.draws[seat].append(len(cards))
                self._discard(seat, cards)
            case ev.Lost(seat, cards):
                self._discard(seat, cards)
            case ev.Turned(card, effect):
                self.board.append(card)
                step = self.setup.variant.steps[self.step]
                if not isinstance(step, Turn) or step.plays:
                    self.shared.append(card)
                if effect is Effect.WILD:
                    self.wild = with_rank(self.wild, card)
            case ev.Shown(seat, cards):
                self.hands[seat] = filled_in(self.hands[seat], cards)
                self.shown.add(seat)

    def _discard(self, seat: int, cards: tuple[Card, ...]) -> None:
        if cards:
            self.hands[seat] = without(self.hands[seat], cards)
            self.up_cards[seat] = [card for card in self.up_cards[seat] if card not in cards]
            self.discards += [card for card in cards if card is not UNKNOWN]
