"""A table dealing one hand after another."""

import random
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.house_way import house_way
from standpat.baibuu.view import BaiBuuView
from standpat.core.dealer import Dealer
from standpat.core.hand import MOST_CHIPS
from standpat.core.moves import CHECK, FOLD, RAISES, STAND_PAT, Move
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.room.definitions import Definition
from standpat.room.errors import RefusedError
from standpat.room.format import Format
from standpat.room.ledger import Ledger
from standpat.room.notices import NO_NOTICE, Notice
from standpat.room.saved_hand import Entrant, LiveHand, SavedHand
from standpat.room.state import Member, TableState

# With no cap, least raises could go on for a billion chips, and each move costs more than the last.
# A hand capped at four bets stays well short of this.
MOVES_BEFORE_CAP = 300
CAPPED = f"This hand has passed {MOVES_BEFORE_CAP} moves, so a bet can no longer be raised."


class World(NamedTuple):
    """Time and chance, passed in so that a simulation can repeat."""

    now: Callable[[], float]  # Steady, so that a laptop's sleep times nobody out.
    date: Callable[[], float]
    new_dealer: Callable[[], Dealer]
    chance: random.Random


class Table:
    """Changes only memory. The room saves ``state``, the ledger, ``finished`` and ``files``."""

    def __init__(self, state: TableState, world: World, format: Format) -> None:
        self.state, self.world, self.format = state, world, format
        self.ledger = Ledger(state)
        self.hand: LiveHand | None = state.hand.restore(world.new_dealer()) if state.hand else None
        self.finished: list[SavedHand] = []
        self.files: dict[str, str] = {}  # Of house games, by id.

    @property
    def in_play(self) -> bool:
        return self.hand is not None and not self.hand.is_over

    @property
    def status(self) -> Notice:
        return NO_NOTICE if self.in_play else self.format.why_no_deal(self)

    def waiting_for(self) -> dict[int, Member]:
        """By seat in the hand."""
        if not self.hand or not self.state.hand:
            return {}
        entrants = self.state.hand.entrants
        return {seat: self.state.member(entrants[seat].member) for seat in self.hand.waiting_for}

    def turn_of(self, seat: int) -> str:
        """Names a seat's next decision. Other seats' moves leave it alone, as Bai Buu needs."""
        moves = self.hand.moves if self.hand else ()
        return f"{self.state.hands_dealt}.{sum(mover == seat for mover, _ in moves)}"

    def turn_for(self, person: str) -> str | None:
        """The decision that the hand is waiting for this person to make."""
        seats = (seat for seat, member in self.waiting_for().items() if member.person == person)
        return next(map(self.turn_of, seats), None)

    def latest_round(self) -> ev.Began:
        events = self.hand.state.events if self.hand else ()
        return next((e for e in reversed(events) if isinstance(e, ev.Began)), ev.Began("", 0))

    def round_id(self) -> str:
        """Not its name, which two of a game's steps may share."""
        return str(self.latest_round().step)

    @property
    def is_capped(self) -> bool:
        """Whether the rules would allow a raise that the hand has grown too long for."""
        hand = self.hand
        if not isinstance(hand, PokerHand) or hand.is_over or len(hand.moves) < MOVES_BEFORE_CAP:
            return False
        return any(move.action == "raise" for move in hand.legal_moves)

    def forbids(self, move: Move | str) -> bool:
        if not self.is_capped:
            return False
        action = (Move.parse(move) if isinstance(move, str) else move).action
        return action in RAISES or action == "all in"

    def view(self, seat: int) -> PokerView | BaiBuuView:
        assert self.hand
        view = self.hand.view(seat)
        if self.is_capped:
            view.legal_moves = tuple(move for move in view.legal_moves if move.action != "raise")
        return view

    def move_on(self) -> None:
        """Clear the finished hand away, make the changes that waited for it, and deal."""
        self.state.hand = self.hand = None
        self.state.take_up_timing()
        self.format.between_hands(self)
        if self.format.why_no_deal(self) is NO_NOTICE:
            self.deal()

    def deal(self) -> None:
        state, saved = self.state, self.format.next_hand(self)
        for member in state.members:
            member.check_fold = None
        state.hands_dealt, state.transfers_since_deal = saved.number, 0
        self._begin(saved)

    def new_hand(
        self, number: int, order: Sequence[int], posting: Collection[int] = ()
    ) -> SavedHand:
        """For the places in ``order``, from the button's left, at the present game and stakes."""
        state, game, seated = self.state, self.state.current_game, self.state.seated()
        entrants = [
            Entrant(m.id, m.person, m.name, place, min(m.stack, MOST_CHIPS), place in posting)
            for place, m in ((place, seated[place]) for place in order)
        ]
        saved = SavedHand(number, game.id, state.size, state.settings, entrants, self.world.date())
        saved.definition = Definition.of(game) if isinstance(game, Variant) else None
        return saved

    def place_or_any(self, place: int | None) -> int:
        return self.world.chance.randrange(self.state.size) if place is None else place

    def play(self, member: Member, turn: str, move: Move | str) -> None:
        seat = self.state.seat_in_hand(member)
        if seat is None or not self.hand:
            raise RefusedError("You are not in this hand.")
        if turn != self.turn_of(seat):
            raise RefusedError("The hand has moved on, so that move was not made.")
        if seat in self.hand.waiting_for and self.forbids(move):
            raise RefusedError(CAPPED)
        self.hand.play(move, seat=seat)
        member.check_fold = None
        made = self.hand.moves[-1][1]
        if made.action == "wager":
            member.last_wager = made.amount or 0
        self._record()

    def play_for(self, seat: int, member: Member) -> None:
        """The least that an absent player can do."""
        if self.hand is None or self.excuse(member):
            return
        view = self.hand.view(seat)
        moves = view.legal_moves
        move = next((m for m in (CHECK, FOLD, STAND_PAT, Move("pass")) if m in moves), moves[0])
        if move.action == "set" and (way := house_way(view.cards)):
            move = way.setting.move
        self.play(member, self.turn_of(seat), move)

    def excuse(self, member: Member) -> bool:
        """Take a player who has not wagered out of a Bai Buu hand, rather than bet for them."""
        state, hand = self.state, self.hand
        seat = state.seat_in_hand(member)
        if not isinstance(hand, BaiBuuHand) or not state.hand or seat is None:
            return False
        if hand.state.phase != "wager" or seat not in hand.waiting_for:
            return False
        member.sitting_out |= not state.is_handed_over(member)
        saved = state.hand.without(seat)
        if any(entrant.person for entrant in saved.entrants):
            self._begin(saved)
        else:
            state.hand = self.hand = None
        self.format.rearrange(self)
        return True

    def can_show(self, seat: int) -> bool:
        hand = self.hand
        return (
            isinstance(hand, PokerHand)
            and hand.is_over
            and hand.state.live == [seat]
            and not hand.state.has_shown(seat)
        )

    def show(self, member: Member) -> None:
        seat, saved = self.state.seat_seen_by(member), self.state.hand
        if seat is None or saved is None or not self.can_show(seat):
            raise RefusedError("You can show your cards only just after winning with them unseen.")
        saved.shown.append(seat)
        self.hand = saved.restore()
        self.finished.append(saved)

    def carry_on(self) -> None:
        """Do all that needs no waiting: deal if idle, and move for those who asked or have gone."""
        if self.hand is None:
            self.move_on()
        while self._move_for_someone():
            if self.hand is None:
                self.move_on()

    def _move_for_someone(self) -> bool:
        for seat, member in self.waiting_for().items():
            asked = member.check_fold == self.round_id() and self._can_check_or_fold()
            if self.format.is_absent(member) or asked or self.state.is_handed_over(member):
                self.play_for(seat, member)
                return True
        return False

    def _can_check_or_fold(self) -> bool:
        return self.hand is not None and self.hand.legal_moves[0] in (CHECK, FOLD)

    def _begin(self, saved: SavedHand) -> None:
        self.state.hand, self.hand = saved, saved.restore(self.world.new_dealer())
        self._record()

    def _record(self) -> None:
        hand, saved = self.hand, self.state.hand
        if hand and saved:
            saved.catch_up(hand)
            if hand.is_over:
                self.ledger.settle(saved, hand.payoffs)
                self.finished.append(saved)
                self.format.after_hand(self, saved)
