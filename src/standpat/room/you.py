"""What a page is told about its own person's place at the table."""

from standpat.room.format import SeatStatus
from standpat.room.messages import You
from standpat.room.state import Member
from standpat.room.table import Table


def about_you(table: Table, person: str, seat: int | None, status: SeatStatus) -> You:
    """``seat`` is the one in the hand whose cards the person sees."""
    state = table.state
    known, watcher = state.member_for(person), state.watcher_for(person)
    member = known or Member(0, watcher.name if watcher else "")
    playing = table.in_play and seat is not None
    return {
        "seat": member.place,
        "name": member.name,
        "host": person in state.hosts,
        "stack": member.stack if known else None,
        "awaiting_seat": member.waiting_for is not None,
        "leaving": member.leaving,
        "playing": playing,
        "check_fold": playing and bool(member.check_fold) and member.check_fold == table.round_id(),
        "can_show": state.kind == "home" and seat is not None and table.can_show(seat),
        "top_up": status.top_up,
        "busted": status.busted,
        "missed_blind": status.missed_blind,
        "posting": member.posting,
        "note": status.note.text,
        "note_id": status.note.id,
    }
