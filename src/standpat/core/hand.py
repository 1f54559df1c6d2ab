"""What a hand of any of the games can do."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from standpat.core.cards import Card
from standpat.core.dealer import Dealer
from standpat.core.errors import IllegalMoveError, InputError, quoted
from standpat.core.moves import Move, checked
from standpat.core.numbers import plain

MOST_CHIPS = 10**12  # Sums of these stay exact in a browser's numbers.


class View(Protocol):
    """A hand as one seat knows it."""

    @property
    def game(self) -> str: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def cards(self) -> tuple[Card, ...]: ...
    @property
    def legal_moves(self) -> tuple[Move, ...]: ...


ViewT = TypeVar("ViewT", bound=View, covariant=True)


class Hand(ABC, Generic[ViewT]):
    """One hand, from the deal to the payoffs. Seats count from 0, on the button's left."""

    def __init__(self, game: str, stacks: Sequence[int], dealer: Dealer) -> None:
        self.game = game
        self.starting_stacks = tuple(stacks)
        self.moves: list[tuple[int, Move]] = []
        self.dealer = dealer
        self._waiting_for: tuple[int, ...] = ()  # Each game keeps this up to date.
        self._offered: tuple[Move, ...] = ()

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now. Only Bai Buu has several at once."""
        return self._waiting_for

    @property
    @abstractmethod
    def stacks(self) -> tuple[int, ...]:
        """The chips that each seat has behind."""

    @abstractmethod
    def _legal_moves(self, seat: int) -> tuple[Move, ...]: ...

    @abstractmethod
    def _play(self, seat: int, move: Move) -> Move:
        """Make the move and whatever dealing follows, and return it with its amount filled in."""

    @abstractmethod
    def _view(self, seat: int | None) -> ViewT: ...

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the hand is over."""
        seats = self._waiting_for
        return seats[0] if seats else None

    @property
    def is_over(self) -> bool:
        return not self._waiting_for

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The moves open to ``turn``. Between two amounts of one action, any is legal."""
        seats = self._waiting_for
        moves = self._offered = self._legal_moves(seats[0]) if seats else ()
        return moves

    @property
    def payoffs(self) -> tuple[int, ...]:
        """What each seat won or lost."""
        if not self.is_over:
            raise InputError("There are no payoffs until the hand is over.")
        return tuple(
            end - start for end, start in zip(self.stacks, self.starting_stacks, strict=True)
        )

    def play(self, move: Move | str, *, seat: int | None = None) -> None:
        """Move for ``seat``, by default the one whose turn it is. A refusal changes nothing."""
        for offered in self._offered:
            if offered is move:  # One of our own is well formed.
                break
        else:
            offered = checked(move)
        seats = self._waiting_for
        if not seats:
            raise IllegalMoveError("The hand is over.")
        seat = seats[0] if seat is None else require_seat(seat, len(self.starting_stacks))
        self.moves.append((seat, self._play(seat, offered)))

    def view(self, seat: int | None) -> ViewT:
        """What ``seat`` knows now, or with None, what a watcher does."""
        return self._view(None if seat is None else require_seat(seat, len(self.starting_stacks)))

    def __repr__(self) -> str:
        """With no cards, since it ends up in logs."""
        due = f"payoffs {self.payoffs}" if self.is_over else f"seat {self.turn} to move"
        latest = "".join(f", after seat {seat}'s {move.action}" for seat, move in self.moves[-1:])
        return f"<Hand of {self.game}: stacks {self.stacks}, {due}{latest}>"


def view_repr(view: View, facts: Sequence[str]) -> str:
    whose = "a watcher" if view.seat is None else f"seat {view.seat}"
    moves = dict.fromkeys(m.action if m.cards else str(m) for m in view.legal_moves)
    facts = [*filter(None, facts), *[f"may {' / '.join(moves)}"] * bool(moves)]
    return f"<{type(view).__name__} of {view.game} for {whose}: {'; '.join(facts)}>"


def require_seat(seat: int, seats: int) -> int:
    if type(seat) is not int:
        seat = plain(seat)
    if type(seat) is not int or not 0 <= seat < seats:
        raise InputError(f"There is no seat {quoted(seat)}: the seats are 0 to {seats - 1}.")
    return seat


def require_chips(what: str, amount: object, least: int = 1) -> None:
    if type(amount) is not int:
        raise InputError(f"{what} must be a whole number, not {quoted(amount)}.")
    if amount < least:
        given = f"{amount:,}" if amount > -MOST_CHIPS else quoted(amount)
        raise InputError(f"{what} must be at least {least:,}, not {given}.")
    if amount > MOST_CHIPS:
        raise InputError(f"{what} can be at most {MOST_CHIPS:,}.")
