"""The order in which a table's players take the big blind, and joining it part-way round.

The big blind moves on one live seat a hand. A player from another table keeps the number of hands
that they had to go, so nobody takes it twice running or slips past it by moving.
"""

from random import Random

from standpat.room.seating import playing_order
from standpat.room.state import Member, TableState


def players_at(table: TableState) -> list[Member]:
    """Those who are still in, with any who are waiting for the hand in play to end."""
    return [member for member in table.members if member.entry is not None]


def blind_order(table: TableState) -> list[Member]:
    """Those who are seated and still in, from the next big blind to the last."""
    seated = [member for member in players_at(table) if member.place is not None]
    return sorted(seated, key=lambda member: table.blinds_way_to(member.place or 0))


def pass_big_blind(table: TableState) -> list[int]:
    """Returns the places in playing order.

    Exits and arrivals can leave whoever has just had it next in turn, and then it passes them.
    """
    order = blind_order(table)
    payer = next((member for member in order if not member.had_big_blind), order[0])
    for member in order:
        member.had_big_blind = member is payer
    places, table.big_blind = playing_order(table.seated(), (payer.place or 0) - 1)
    return places


def free_places(table: TableState) -> list[int]:
    taken = {m.waiting_for if m.place is None else m.place for m in players_at(table)}
    return [place for place in range(table.size) if place not in taken]


def worst_place(table: TableState) -> tuple[int, int]:
    """The free place that has the big blind soonest, and how many hands come before that."""
    way_to = table.blinds_way_to
    place = min(free_places(table), key=way_to)
    return place, sum(way_to(member.place or 0) < way_to(place) for member in blind_order(table))


def seat_arrivals(table: TableState, chance: Random) -> None:
    """Between hands. A new entrant takes the seat that they drew, wherever the blind is."""
    arrivals = [member for member in players_at(table) if member.place is None]
    if table.big_blind is None:
        table.big_blind = chance.randrange(table.size)
    for member in [member for member in arrivals if member.blind_due is None]:
        member.place = member.waiting_for
    movers = [member for member in arrivals if member.blind_due is not None]
    for member in sorted(movers, key=lambda member: member.blind_due or 0):
        _join(table, member, member.blind_due or 0)
    for member in arrivals:
        member.waiting_for = member.blind_due = None


def _join(table: TableState, member: Member, due: int) -> None:
    order = blind_order(table)
    due = min(due, len(order))
    place = ((order[due - 1].place or 0) + 1) % table.size if order else member.waiting_for or 0
    _make_room(table, place)
    member.place = place
    order.insert(due, member)
    table.big_blind = order[-1].place


def _make_room(table: TableState, place: int) -> None:
    """Players shift one chair to their left, which changes nobody's neighbours."""
    if holder := table.seated().get(place):
        _make_room(table, (place + 1) % table.size)
        holder.place = (place + 1) % table.size
