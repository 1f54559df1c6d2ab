"""What a page is told about its own person's place at the table."""

from standpat.games.catalog import VARIANTS
from standpat.room.state import Member, TableState
from standpat.room.table import Table
from standpat.scenes.stage import Json


def about_you(table: Table, person: str, seat: int | None) -> Json:
    """``seat`` is the one in the hand whose cards the person sees."""
    state = table.state
    known, watcher = state.member_for(person), state.watcher_for(person)
    member = known or Member(0, watcher.name if watcher else "")
    seated, home = member.place is not None, state.kind == "home"
    dealt_in = table.in_play and state.seat_in_hand(member) is not None
    playing = dealt_in and seat is not None
    busted = seated and not dealt_in and member.stack < state.settings.least_stack(state.game)
    can_top_up = seated and home and not member.topping_up
    blind = _blind_to_post(state, member) if seated and not busted else 0
    return {
        "seat": member.place,
        "name": member.name,
        "host": person in state.hosts,
        "stack": member.stack if known else None,
        "awaiting_seat": member.waiting_for is not None,
        "leaving": member.leaving,
        "playing": playing,
        "check_fold": playing and member.check_fold == table.round_name(),
        "can_show": home and seat is not None and table.can_show(seat),
        "top_up": max(state.settings.stack - member.stack, 0) if can_top_up else 0,
        "busted": busted,
        "missed_blind": blind,
        "posting": member.posting,
        "note": _note(table, member, blind) if home and seated and not state.closed else "",
    }


def _blind_to_post(state: TableState, member: Member) -> int:
    """Nothing while the next hand is sure to have no blinds."""
    games = [state.game] if state.hands_left > 0 else state.evening.games
    has_blinds = any(game in VARIANTS and VARIANTS[game].has_blinds for game in games)
    return state.settings.big_blind if member.owes_blind and has_blinds else 0


def _note(table: Table, member: Member, blind: int) -> str:
    """Short enough for one line on a phone."""
    state = table.state
    if state.closing:
        return "This is the last hand."
    if member.leaving:
        return "You leave when this hand ends."
    if table.in_play and state.is_handed_over(member):
        return "The seat is yours from the next hand."
    if member.sitting_out and member.sat_out_by_clock:
        return "You ran out of time, and are sitting out."
    if member.sitting_out:
        dealt_in = state.seat_in_hand(member) is not None
        return "You sit out from the next hand." if dealt_in else "You are sitting out."
    if blind and member.posting:
        return f"You will post {blind:,} to come in."
    if blind:
        return "You missed the big blind. Wait for it, or post."
    return "You ran out of time on your last turn." if member.time_outs else ""
