"""Moving a seat to another device, by its player's link or by the host's."""

from collections.abc import Collection

from standpat.room.errors import RefusedError
from standpat.room.notices import notice
from standpat.room.state import HOST, Member, TableState
from standpat.room.tokens import digest, new_token

MOST_MOVES = 20  # Of one seat.
USED_LINK = "That link has been used or replaced. Ask its sender for another."


def own_link(member: Member) -> str:
    claim = _new_claim(member)
    member.claim = digest(claim)
    return claim


def hosts_link(state: TableState, name: str, present: Collection[str]) -> str:
    """For a player whose device has died, and who so cannot make a link of their own."""
    member = next((m for m in state.members if m.name == name and m.style is None), None)
    if member is None or member.removed:
        raise RefusedError("Nobody of that name plays at this table.")
    _require_offline(member, present)
    claim = _new_claim(member)
    member.hosts_claim = digest(claim)
    state.announce(notice("hand_over_link", name=member.name))
    return claim


def take_seat(state: TableState, person: str, claim: str, present: Collection[str]) -> None:
    """Move a seat, with its chips and any host's powers, to the device with the claim.

    Cards, of this hand or of earlier ones, go along only by the player's own link, since the host
    could open the other kind.
    """
    key, own = digest(claim), state.member_for(person)
    member = next((m for m in state.members if key in (m.claim, m.hosts_claim)), None)
    if own and (own is member or member is None):
        return  # The device that made or used the link has opened it again.
    if member is None or member.removed:
        raise RefusedError(USED_LINK)
    if own and (own.has_place or own.id == HOST):
        raise RefusedError("This device already has a place at the table.")
    if key == member.hosts_claim:
        _require_offline(member, present)
        member.handed_over_after = state.hands_dealt
        state.announce(notice("handed_over", name=member.name), alert=True)
    elif state.hand and (seat := state.seat_seen_by(member)) is not None:
        state.hand.entrants[seat].person = person
    if own:
        own.person = own.claim = own.hosts_claim = None
    state.forget_watcher(person)
    old, member.person = member.person, person
    member.claim = member.hosts_claim = None
    member.times_moved += 1
    state.forget_commands(old or "")


def _new_claim(member: Member) -> str:
    if member.times_moved >= MOST_MOVES:
        raise RefusedError(f"A seat can move to another device {MOST_MOVES} times.")
    return new_token()


def _require_offline(member: Member, present: Collection[str]) -> None:
    if member.person in present:
        raise RefusedError(
            f"{member.name} is still connected, and can move the seat from that device."
            " If it has only just died, try again in a minute."
        )
