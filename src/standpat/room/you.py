"""What a page is told about its own person's place at the table."""

from standpat.poker.variant import Variant
from standpat.room.messages import You
from standpat.room.notices import NO_NOTICE, Notice, notice
from standpat.room.state import Member, TableState
from standpat.room.table import Table


def about_you(table: Table, person: str, seat: int | None) -> You:
    """``seat`` is the one in the hand whose cards the person sees."""
    state = table.state
    known, watcher = state.member_for(person), state.watcher_for(person)
    member = known or Member(0, watcher.name if watcher else "")
    seated, home = member.place is not None, state.kind == "home"
    dealt_in = table.in_play and state.seat_in_hand(member) is not None
    playing = dealt_in and seat is not None
    busted = seated and not dealt_in and member.stack < state.least_stack
    can_top_up = seated and home and not member.topping_up
    blind = _blind_to_post(state, member) if seated and not busted else 0
    note = _note(table, member, blind) if home and seated and not state.closed else NO_NOTICE
    return {
        "seat": member.place,
        "name": member.name,
        "host": person in state.hosts,
        "stack": member.stack if known else None,
        "awaiting_seat": member.waiting_for is not None,
        "leaving": member.leaving,
        "playing": playing,
        "check_fold": playing and bool(member.check_fold) and member.check_fold == table.round_id(),
        "can_show": home and seat is not None and table.can_show(seat),
        "top_up": max(state.settings.stack - member.stack, 0) if can_top_up else 0,
        "busted": busted,
        "missed_blind": blind,
        "posting": member.posting,
        "note": note.text,
        "note_id": note.id,
    }


def _blind_to_post(state: TableState, member: Member) -> int:
    """Nothing while the next hand is sure to have no blinds."""
    if not member.owes_blind:
        return 0
    games = [state.current_game] if state.hands_left > 0 else state.games
    has_blinds = any(isinstance(game, Variant) and game.has_blinds for game in games)
    return state.settings.big_blind if has_blinds else 0


def _note(table: Table, member: Member, blind: int) -> Notice:
    state = table.state
    if state.closing:
        return notice("last_hand")
    if member.leaving:
        return notice("leaving")
    if table.in_play and state.is_handed_over(member):
        return notice("seat_from_next_hand")
    if member.sitting_out and member.sat_out_by_clock:
        return notice("sat_out_by_clock")
    if member.sitting_out:
        dealt_in = state.seat_in_hand(member) is not None
        return notice("sitting_out_next" if dealt_in else "sitting_out")
    if blind:
        return notice("posting" if member.posting else "missed_blind", chips=blind)
    return notice("timed_out") if member.time_outs else NO_NOTICE
