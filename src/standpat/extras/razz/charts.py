"""Razz's starting hands, for one door card."""

from collections import defaultdict
from itertools import combinations_with_replacement
from math import comb
from random import Random
from typing import NamedTuple

from standpat.coach.charts.opening import TABLE_SIZES, give, hand_after
from standpat.coach.charts.sheet import (
    CALL,
    FOLD,
    Form,
    Grid,
    Play,
    Row,
    Sheet,
    Weighed,
    cell_of,
    low_name,
    share_played,
)
from standpat.core.cards import DECK, Card
from standpat.kernels.limit_engine import hand as record
from standpat.solver.strategies import shipped_network

_DEALS = 24
_LOW = 8
_RANKS = range(1, 14)


class Third(NamedTuple):
    """Seat 0 brings it in, and the rest act in order. ``completer`` is a door's rank, or 0."""

    players: int
    seat: int
    door: int
    completer: int
    lows_behind: int

    @property
    def before(self) -> range:
        return range(1, self.seat or self.players)

    @property
    def behind(self) -> range:
        return range(self.before.stop + 1, self.players)


def starting_hands(form: Form) -> Sheet:
    third = _third_from(form)
    holes = _holes(third)

    def name(low: int, high: int) -> str:
        return f"({low_name(high)}-{low_name(low)}) {low_name(third.door)}"

    rows = [
        Row(low_name(high), [cell_of(name(low, high), holes[low, high]) for low in _RANKS])
        for high in _RANKS
    ]
    title = f"Hole cards, with {_a(third.door)} showing"
    about = "Down, the higher hole card. Across, the lower."
    grid = Grid(title, about, "Higher card", [*map(low_name, _RANKS)], rows)
    more = "Raise" if third.completer else "Complete"
    everything = (part for parts in holes.values() for part in parts)
    summary = share_played(everything, "its hands with this door card", f"{more.lower()}s")
    notes = [
        "Fixed limit at 10/20, with an ante of 2, a bring-in of 5 and deep stacks.",
        f"Each square is the average over {_DEALS} deals of the other door cards, drawn at random "
        "from a fixed seed to fit your choices. At the table, dead cards move the close hands.",
    ]
    plays = [FOLD, CALL, Play(more, "R", "bold")]
    return Sheet(summary, [grid], notes, plays, [_story(third)])


def _third_from(form: Form) -> Third:
    players = form.choose("players", "Players", TABLE_SIZES, 6)
    seats = {str(left): f"Bring-in + {left}" for left in range(players - 2, 0, -1)}
    seats |= {"0": "Bring-in only", "bring-in": "You bring in"}
    behind = form.choose("behind", "Still to act after you", seats, "2")
    seat = 0 if behind == "bring-in" else players - 1 - int(behind)
    counts = {n: str(n or "None") for n in range(players - seat if seat else 1)}
    lows = form.choose("lows", "Of those, 8 or lower", counts, 1)
    # The bring-in's card is the highest, so the deck must have enough lower ones.
    doors = {rank: low_name(rank) for rank in _RANKS if seat or 4 * rank >= players}
    door = form.choose("door", "Your door card", doors, 5 if seat else 13)
    before = {0: "Nobody is in"} if seat else {}
    if seat != 1:
        ranks = (rank for rank in _RANKS if seat or rank <= door)
        before |= {rank: f"{low_name(rank)} completes" for rank in ranks}
    completer = form.choose("completer", "Before you", before, 0 if seat else 5)
    return Third(players, seat, door, completer, lows)


def _holes(third: Third) -> defaultdict[tuple[int, int], list[Weighed]]:
    """By the ranks of the hole cards: what each deal does, and its ways to hold them."""
    network, chance = shipped_network("razz", third.players), Random(0)
    holes: defaultdict[tuple[int, int], list[Weighed]] = defaultdict(list)
    for _ in range(_DEALS):
        completer = chance.choice(third.before) if third.completer else None
        while not (doors := _doors(third, completer, chance)):
            pass
        choices = [
            record.CALL,
            *(record.RAISE if s == completer else record.FOLD for s in third.before),
        ]
        hand = hand_after("razz", [()] * third.players, [[door] for door in doors], choices)
        assert hand.turn == third.seat
        left = {rank: [c for c in DECK if c.low == rank and c not in doors] for rank in _RANKS}
        for low, high in combinations_with_replacement(_RANKS, 2):
            ways = comb(len(left[low]), 2) if low == high else len(left[low]) * len(left[high])
            if ways:
                shares = network.shares(give(hand, [left[low][0], left[high][-1]]))
                holes[low, high].append(Weighed(ways, shares[:3]))
    return holes


def _doors(third: Third, completer: int | None, chance: Random) -> list[Card] | None:
    """None if the deal runs out of cards that fit."""
    lows = chance.sample(third.behind, third.lows_behind)
    ranks = {third.seat: range(third.door, third.door + 1)}
    if completer:
        ranks[completer] = range(third.completer, third.completer + 1)
    ranks |= {seat: _RANKS[:_LOW] if seat in lows else _RANKS[_LOW:] for seat in third.behind}
    ranks |= {seat: _RANKS for seat in (*third.before, 0) if seat not in ranks}
    doors: dict[int, Card] = {}
    for seat, wanted in ranks.items():
        free = [card for card in DECK if card.low in wanted and card not in doors.values()]
        if 0 in doors:
            free = [card for card in free if _height(card) < _height(doors[0])]
        elif not seat and doors:
            highest = max(map(_height, doors.values()))
            free = [card for card in free if _height(card) > highest]
        if not free:
            return None
        doors[seat] = chance.choice(free)
    return [doors[seat] for seat in range(third.players)]


def _height(card: Card) -> tuple[int, int]:
    return card.low, card.code


def _a(rank: int) -> str:
    named = {1: "an ace", 8: "an 8", 10: "a ten", 11: "a jack", 12: "a queen", 13: "a king"}
    return named.get(rank, f"a {rank}")


def _story(third: Third) -> str:
    start = "A higher card brings it in" if third.seat else "You bring it in"
    if third.completer:
        start += f", {_a(third.completer)} completes"
    if len(third.before) > bool(third.completer):
        start += f", and {'the others' if third.completer else 'all'} before you fold"
    if not third.seat:
        return f"{start}."
    if not (left := len(third.behind)):
        return f"{start}. Only the bring-in is behind you."
    lows = f"{third.lows_behind or 'none'} showing an 8 or lower"
    return f"{start}. Behind you are the bring-in and {left} more, {lows}."


CHARTS = {"starting": ("Starting hands", starting_hands)}
