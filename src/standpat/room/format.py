"""What sets a cash table apart from a tournament's: stakes, busting and who may sit."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from standpat.room.commands import FormatCommand
from standpat.room.definitions import GameFile
from standpat.room.notices import NO_NOTICE, Notice
from standpat.room.saved_hand import SavedHand
from standpat.room.state import Member

if TYPE_CHECKING:
    from standpat.room.table import Table


class SeatStatus(NamedTuple):
    """What a member's page says and offers about their seat."""

    note: Notice = NO_NOTICE
    waiting: Notice = NO_NOTICE  # In place of the table's own status.
    busted: bool = False
    top_up: int = 0
    missed_blind: int = 0


class Format(Protocol):
    @property
    def is_hurried(self) -> bool:
        """Whether nobody is watching, so that nothing waits."""

    def between_hands(self, table: "Table") -> None:
        """Set the seats, the game and the stakes for the next hand. It may be called again."""

    def why_no_deal(self, table: "Table") -> Notice: ...

    def next_hand(self, table: "Table") -> SavedHand: ...

    def after_hand(self, table: "Table", saved: SavedHand) -> None:
        """The chips have been paid, and the hand is still on show."""

    def rearrange(self, table: "Table") -> None:
        """Someone has been taken out of the hand in play."""

    def is_absent(self, member: Member) -> bool:
        """Whether the table makes the least move for them, at once."""

    def require_next(self, table: "Table", person: str) -> None:
        """Refuse if a solo table cannot deal this person's page another hand."""

    def seat_status(self, table: "Table", member: Member) -> SeatStatus: ...

    def obey(
        self,
        table: "Table",
        person: str,
        command: FormatCommand,
        present: Collection[str],
        sent: Sequence[GameFile],
    ) -> str | None:
        """Returns the claim, if the command asks for a link."""
