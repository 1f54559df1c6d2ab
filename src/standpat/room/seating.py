"""Who sits where, and who has the button."""

import random
from collections.abc import Sequence

from standpat.bots.roster import LEVELS
from standpat.poker.betting import clockwise
from standpat.room import names
from standpat.room.errors import RefusedError
from standpat.room.ledger import Ledger
from standpat.room.state import Member, TableState

MOST_MEMBERS = 100


def playing_order(places: Sequence[int], last_big_blind: int) -> tuple[list[int], int]:
    """The places from the button's left, and the big blind's, which moves on one live seat."""
    big_blind, *others = clockwise(sorted(places), last_big_blind + 1)
    if len(others) == 1:
        return [big_blind, *others], big_blind
    return [others[-1], big_blind, *others[:-1]], big_blind


class Seating:
    def __init__(self, state: TableState, ledger: Ledger, chance: random.Random) -> None:
        self._state, self._ledger, self._chance = state, ledger, chance

    def sit(self, person: str, name: str, wanted: int | None) -> None:
        """Seat a person. One who comes back has the chips that they left with."""
        state = self._state
        member = state.member_for(person)
        if member and member.has_place:
            member.leaving = member.sitting_out = False
            return
        if state.kind == "home":
            name = self._free_name(name, member)
        place = self._place_for_a_person(wanted)
        member = member or self._enrol(Member(0, name, person, time_bank=state.evening.time_bank))
        member.name, member.waiting_for = name, place
        member.sitting_out, member.time_outs = False, 0
        if not member.stack:
            self._ledger.top_up(member)
        state.say(f"{name} joins the table.")
        self.rearrange()

    def leave(self, member: Member) -> None:
        member.leaving, member.waiting_for, member.claim = True, None, None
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
                    state.say(f"{member.name} tops up by {amount:,}.")
        for member in [member for member in state.members if member.waiting_for is not None]:
            holder = state.seated().get(member.waiting_for or 0)
            if holder and state.seat_in_hand(holder) is None:
                self._stand(holder)
            elif holder:
                continue
            member.place, member.waiting_for = member.waiting_for, None
        if state.hand is None:
            self._seat_computers()

    def _stand(self, member: Member) -> None:
        if member.style is not None:
            self._ledger.retire(member)
            return
        member.place, member.leaving, member.topping_up = None, False, False
        self._state.say(f"{member.name} leaves the table.")

    def _seat_computers(self) -> None:
        state = self._state
        styles = LEVELS[state.evening.level].styles
        computers = [member for member in state.seated().values() if member.style]
        for index, computer in enumerate(computers):
            broke = computer.stack < state.settings.least_stack(state.game)
            if broke or index >= state.evening.computers or computer.style not in styles:
                self._stand(computer)
        seated = state.seated()
        wanted = state.evening.computers - sum(bool(member.style) for member in seated.values())
        taken = [member.name for member in state.members]
        spare = [n for n in names.COMPUTERS if not any(names.same_name(n, t) for t in taken)]
        for place in [place for place in range(state.size) if place not in seated][:wanted]:
            name = spare.pop(self._chance.randrange(len(spare))) if spare else f"Seat {place + 1}"
            present = [member.style for member in state.seated().values()]
            # The style furthest below its share of the level, so that a table has the whole mix.
            style = min(
                self._chance.sample(list(styles), len(styles)),
                key=lambda style: present.count(style) / styles.count(style),
            )
            self._ledger.top_up(self._enrol(Member(0, name, style=style, place=place)))

    def _enrol(self, member: Member) -> Member:
        state = self._state
        if member.person and len(state.members) >= MOST_MEMBERS:
            raise RefusedError(f"This table's ledger is full, at {MOST_MEMBERS} players.")
        state.members_ever += 1
        member.id = state.members_ever
        state.members.append(member)
        return member

    def _free_name(self, name: str, member: Member | None) -> str:
        name = names.tidied(name, "A name", names.LONGEST_NAME)
        taken = [other.name for other in self._state.members if other is not member]
        if any(names.same_name(name, other) for other in (*taken, *names.RESERVED)):
            raise RefusedError(f"The name “{name}” is taken at this table. Choose another.")
        return name

    def _place_for_a_person(self, wanted: int | None) -> int:
        """An empty place if there is one, or else a computer's."""
        state = self._state
        seated = state.seated()
        promised = {member.waiting_for for member in state.members}
        places = [place for place in range(state.size) if place not in seated]
        places += [place for place, member in seated.items() if member.style]
        places = [place for place in places if place not in promised]
        if not places:
            raise RefusedError("The table is full. You can watch until a seat comes free.")
        if wanted is not None and wanted not in places:
            raise RefusedError("That seat is not free.")
        return places[0] if wanted is None else wanted
