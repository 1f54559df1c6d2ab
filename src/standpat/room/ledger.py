"""Double-entry chips. Every change to a stack is a transfer between two accounts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from standpat.poker.variant import Variant
from standpat.room import names
from standpat.room.errors import RefusedError
from standpat.room.saved_hand import SavedHand
from standpat.room.state import Member, TableState

# A member's account is their id, which is never negative.
BANK, POT, HOUSE = -1, -2, -3
EARLIER_COMPUTERS = 0
MOST_BETWEEN_DEALS = 500  # Each transfer is stored for good, and costs nothing to cause.


class Transfer(NamedTuple):
    source: int
    target: int
    amount: int
    hand: int | None = None


class LedgerLine(TypedDict):
    name: str
    kind: Literal["person", "computer", "house"]
    seated: bool
    bought: int
    stack: int  # What they hold, or held when they left.
    net: int


def hand_transfers(saved: SavedHand, payoffs: Sequence[int]) -> list[Transfer]:
    other = POT if isinstance(saved.played_game, Variant) else HOUSE
    return [
        Transfer(other, entrant.member, net, saved.number)
        if net > 0
        else Transfer(entrant.member, other, -net, saved.number)
        for entrant, net in zip(saved.entrants, payoffs, strict=True)
        if net
    ]


class Ledger:
    """``unsaved`` goes into the same transaction as the state that it changed."""

    def __init__(self, state: TableState) -> None:
        self._state = state
        self.unsaved: list[Transfer] = []

    def top_up(self, member: Member) -> int:
        amount = self._state.settings.stack - member.stack
        if amount <= 0:
            return 0
        self.buy(member, amount)
        return amount

    def buy(self, member: Member, amount: int) -> None:
        member.bought += amount
        self._move(Transfer(BANK, member.id, amount))

    def start_again(self) -> None:
        """Before the first hand: give everyone the starting chips as they now are."""
        for member in self._state.members:
            if member.id == EARLIER_COMPUTERS:
                continue
            if (excess := member.stack - self._state.settings.stack) > 0:
                member.bought -= excess
                self._move(Transfer(member.id, BANK, excess))
            self.top_up(member)

    def require_room(self) -> None:
        if self._state.transfers_since_deal >= MOST_BETWEEN_DEALS:
            raise RefusedError(
                f"Chips have been bought or handed back {MOST_BETWEEN_DEALS} times with no hand"
                " dealt. Deal one first, or open a new table."
            )

    def settle(self, saved: SavedHand, payoffs: Sequence[int]) -> None:
        for transfer in hand_transfers(saved, payoffs):
            self._move(transfer)

    def retire(self, member: Member) -> None:
        """Computers and tournament players who have gone share a line, to keep the ledger short."""
        state = self._state
        if state.members[0].id != EARLIER_COMPUTERS:
            state.members.insert(0, Member(EARLIER_COMPUTERS, names.EARLIER_COMPUTERS, style=""))
        state.members[0].bought += member.bought
        if member.stack:
            self._move(Transfer(member.id, EARLIER_COMPUTERS, member.stack))
        state.members.remove(member)

    def _move(self, transfer: Transfer) -> None:
        source, target, amount, _ = transfer
        for account, change in ((source, -amount), (target, amount)):
            if account == HOUSE:
                self._state.house += change
            elif account >= 0:
                self._state.member(account).stack += change
        self._state.transfers_since_deal += 1
        self.unsaved.append(transfer)


def ledger_lines(state: TableState) -> list[LedgerLine]:
    """As of the last finished hand, so the nets always sum to zero."""
    members = sorted(state.members, key=lambda m: (m.style is not None, m.place is None))
    lines = [
        LedgerLine(
            name=member.name,
            kind="person" if member.style is None else "computer",
            seated=member.place is not None,
            bought=member.bought,
            stack=member.stack,
            net=member.stack - member.bought,
        )
        for member in members
    ]
    if state.house or not all(isinstance(game, Variant) for game in state.games):
        won = state.house
        lines.append(
            LedgerLine(name=names.HOUSE, kind="house", seated=True, bought=0, stack=won, net=won)
        )
    return lines
