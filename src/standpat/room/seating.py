"""Who sits where, and who has the button."""

from collections.abc import Collection

from standpat.poker.betting import clockwise
from standpat.room import names
from standpat.room.chat import free_name
from standpat.room.errors import RefusedError
from standpat.room.levels import find_level, next_style
from standpat.room.notices import notice
from standpat.room.state import Member
from standpat.room.table import Table

MOST_MEMBERS = 100


def playing_order(places: Collection[int], last_big_blind: int) -> tuple[list[int], int]:
    """The places from the button's left, and the big blind's, which moves on one live seat."""
    big_blind, *others = clockwise(sorted(places), last_big_blind + 1)
    if len(others) == 1:
        return [big_blind, *others], big_blind
    return [others[-1], big_blind, *others[:-1]], big_blind


class Seating:
    """At a cash table."""

    def __init__(self, table: Table) -> None:
        self._state, self._ledger, self._chance = table.state, table.ledger, table.world.chance

    def sit(self, person: str, name: str, wanted: int | None) -> None:
        """Seat a person. One who comes back has the chips that they left with."""
        state = self._state
        member = state.member_for(person)
        if member and member.has_place:
            member.leaving = member.sitting_out = member.sat_out_by_clock = False
            return
        if state.closing:
            raise RefusedError("The host is closing this table.")
        self._ledger.require_room()
        if state.kind == "home":
            name = free_name(state, person, name)
        place = self._place_for_a_person(wanted, member.left_from if member else None)
        member = member or self._enrol(Member(0, name, person, time_bank=state.timing.time_bank))
        state.forget_watcher(person)
        member.name, member.waiting_for = name, place
        member.sitting_out, member.sat_out_by_clock, member.time_outs = False, False, 0
        if not member.stack:
            self._ledger.top_up(member)
        state.announce(notice("joins", name=name))
        self.rearrange()

    def leave(self, member: Member) -> None:
        member.leaving, member.waiting_for, member.claim = True, None, None
        member.posting = False
        self.rearrange()

    def rearrange(self) -> None:
        """Make the changes that were asked for, except to seats that are still in a hand."""
        state = self._state
        for member in list(state.members):
            if state.seat_in_hand(member) is not None:
                continue
            if member.leaving:
                self._stand(member)
            elif member.topping_up:
                member.topping_up = False
                if amount := self._ledger.top_up(member):
                    state.announce(notice("tops_up", name=member.name, chips=amount))
        for member in [member for member in state.members if member.waiting_for is not None]:
            place = member.waiting_for or 0
            holder = state.seated().get(place)
            if holder and state.seat_in_hand(holder) is None:
                self._stand(holder)
            elif holder:
                continue
            member.owes_blind |= self._moves_from_the_blind(member.left_from, place)
            member.place, member.waiting_for = place, None
        if state.hand is None:
            self._seat_computers()

    def _moves_from_the_blind(self, old: int | None, new: int) -> bool:
        """Whether a change of place puts another player between someone and the big blind."""
        state, way_to = self._state, self._state.blinds_way_to
        if old is None or state.big_blind is None:
            return False
        return any(way_to(old) <= way_to(place) < way_to(new) for place in state.seated())

    def _stand(self, member: Member) -> None:
        if member.style is not None:
            self._ledger.retire(member)
            return
        if member.place is not None:
            member.left_from = member.place
        member.place, member.leaving, member.topping_up = None, False, False
        self._state.announce(notice("leaves", name=member.name))

    def _seat_computers(self) -> None:
        state = self._state
        styles = find_level(state.evening.level).styles
        computers = [member for member in state.seated().values() if member.style]
        most = min(state.evening.computers, state.most_players - state.people_seated)
        for index, computer in enumerate(computers):
            broke = computer.stack < state.least_stack
            if broke or index >= most or computer.style not in styles:
                self._stand(computer)
        seated = state.seated()
        wanted = max(most - sum(bool(member.style) for member in seated.values()), 0)
        for place in [place for place in range(state.size) if place not in seated][:wanted]:
            name = names.for_a_computer(state.names(), self._chance)
            present = [member.style for member in state.seated().values()]
            style = next_style(styles, present, self._chance)
            self._ledger.top_up(self._enrol(Member(0, name, style=style, place=place)))

    def _enrol(self, member: Member) -> Member:
        state = self._state
        if member.person and len(state.members) >= MOST_MEMBERS:
            raise RefusedError(f"This table's ledger is full, at {MOST_MEMBERS} players.")
        state.members_ever += 1
        member.id = state.members_ever
        state.members.append(member)
        return member

    def _place_for_a_person(self, wanted: int | None, former: int | None) -> int:
        """Their former place if it can be had, or else an empty one, or else a computer's."""
        state = self._state
        seated = state.seated()
        promised = {member.waiting_for for member in state.members}
        places = [place for place in range(state.size) if place not in seated]
        places += [place for place, member in seated.items() if member.style]
        places = [place for place in places if place not in promised]
        if not places or state.people_seated >= state.most_players:
            raise RefusedError("The table is full. You can watch until a seat comes free.")
        if wanted is not None and wanted not in places:
            raise RefusedError("That seat is not free.")
        if wanted is not None:
            return wanted
        return former if former is not None and former in places else places[0]
