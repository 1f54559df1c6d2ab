"""The tournament format: the level sets the stakes, busting is final, and the director seats."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from standpat.poker.variant import Variant
from standpat.room.commands import FormatCommand
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError
from standpat.room.format import SeatStatus
from standpat.room.notices import NO_NOTICE, Notice, notice
from standpat.room.saved_hand import SavedHand
from standpat.room.seating import playing_order
from standpat.room.state import Member
from standpat.room.table import Table
from standpat.room.tournament.blind_order import pass_big_blind
from standpat.room.tournament.seating import head_count
from standpat.room.tournament.state import TournamentState
from standpat.room.tournament.wording import why_stopped

if TYPE_CHECKING:
    from standpat.room.tournament.director import Director

_SHORT_BY = 3  # A table this far behind the fullest waits, or its blinds would come round too fast.


class TournamentFormat:
    def __init__(self, director: "Director") -> None:
        self._director, self._state = director, director.state

    @property
    def is_hurried(self) -> bool:
        return self._state.skipping

    def between_hands(self, table: Table) -> None:
        self._director.attend()
        if not self._state.is_over:
            _take_up_level(table, self._state)
        if self._state.stage == "playing":
            self._director.seating.rearrange(table)

    def why_no_deal(self, table: Table) -> Notice:
        if (stopped := why_stopped(self._state)).id:
            return stopped
        fullest = max(map(head_count, self._director.seating.tables))
        if (players := head_count(table)) < 2 or players <= fullest - _SHORT_BY:
            return notice("awaiting_balance")
        return notice("hand_for_hand") if self._state.hand_for_hand else NO_NOTICE

    def next_hand(self, table: Table) -> SavedHand:
        state, at = self._state, table.state
        _take_up_level(table, state)  # Hand for hand, another table's deal may have ended one.
        game = at.current_game
        if isinstance(game, Variant) and game.has_blinds:
            order = pass_big_blind(at)
        else:
            order, at.stud_marker = playing_order(at.seated(), table.place_or_any(at.stud_marker))
        state.hands_dealt += 1
        saved = table.new_hand(state.hands_dealt, order)
        saved.level = state.level + 1
        return saved

    def after_hand(self, table: Table, saved: SavedHand) -> None:
        self._director.attend()
        self._director.after_hand(table, saved)

    def rearrange(self, table: Table) -> None:
        """Nobody is ever taken out of a poker hand."""

    def is_absent(self, member: Member) -> bool:
        return member.sitting_out

    def require_next(self, table: Table, person: str) -> None:
        """Someone who is out may watch the computers play on."""

    def seat_status(self, table: Table, member: Member) -> SeatStatus:
        if member.entry is None or self._state.is_over:
            return SeatStatus()
        note = notice("timed_out") if member.time_outs else NO_NOTICE
        if member.sitting_out:
            note = notice("absent")
        elif table.in_play and table.state.is_handed_over(member):
            note = notice("seat_from_next_hand")
        elif member.moved:
            note = notice(member.moved)
        return SeatStatus(note, notice("awaiting_deal") if member.place is None else NO_NOTICE)

    def obey(
        self,
        table: Table,
        person: str,
        command: FormatCommand,
        present: Collection[str],
        sent: Sequence[GameFile],
    ) -> str | None:
        raise RefusedError(
            "In a tournament, the structure sets the games, the chips and the seats."
        )


def _take_up_level(table: Table, state: TournamentState) -> None:
    table.state.game = state.game_at(state.level).id
    table.state.settings = state.structure.settings(state.level)
    follow_options(table, state)


def follow_options(table: Table, state: TournamentState) -> None:
    """A hand in play keeps the clock that it began with. Against computers alone, hints are on."""
    at = table.state
    people = sum(entry.person is not None for entry in state.entries)
    options = {"games": [at.game], "hints": state.evening.hints or people <= 1}
    at.paused, at.old_timing = state.paused, at.timing
    at.evening = state.evening.model_copy(update=options)
    if not table.in_play or at.old_timing == (at.evening.clock, at.evening.time_bank):
        at.take_up_timing()
