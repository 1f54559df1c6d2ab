"""Razz's starting hands, for one door card."""

from random import Random
from typing import NamedTuple

from standpat.coach.charts.opening import TABLE_SIZES, study_after
from standpat.coach.charts.sheet import LOW_RANKS, Form, Grid, Row, Sheet, low_name
from standpat.coach.charts.starting import Hands, Starting
from standpat.core.cards import DECK, Card
from standpat.kernels.limit_engine import hand as record
from standpat.solver.study import Study

_DEALS = 24
_LOW = 8
_RANKS, _PAIRED = range(1, 14), 14
Square = tuple[int, ...]  # The ranks of the hole cards, the lower first.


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
    chance = Random(0)

    def is_as_good(one: Square, other: Square) -> bool:
        pairs = zip(_playing(one, third.door), _playing(other, third.door), strict=True)
        return all(own <= theirs for own, theirs in pairs)

    hands = Hands(_square_of, is_as_good, "hands with this door card")
    studies = [_study_of(third, chance) for _ in range(_DEALS)]
    chart = Starting(form, studies, hands, may_call=bool(third.completer))

    def name(low: int, high: int) -> str:
        return f"({low_name(high)}-{low_name(low)}) {low_name(third.door)}"

    rows = [
        Row(low_name(high), [chart.cell(name(low, high), (low, high)) for low in _RANKS])
        for high in _RANKS
    ]
    title = f"Hole cards, with {_a(third.door)} showing"
    about = (
        f"Down, the higher hole card. Across, the lower. {_a(third.door).capitalize()} pairs you."
    )
    grid = Grid(title, about, "Higher card", [*map(low_name, _RANKS)], rows)
    notes = [
        "Fixed limit at 10/20, with an ante of 2, a bring-in of 5 and deep stacks.",
        f"Each square stands for {_DEALS} deals of the other door cards, drawn at random "
        "from a fixed seed to fit your choices. At the table, dead cards move the close hands.",
    ]
    return chart.sheet([grid], notes, _story(third), "Raise" if third.completer else "Complete")


def _square_of(_study: Study, name: str) -> Square:
    return tuple(LOW_RANKS.index(rank) + 1 for rank in name)


def _playing(holes: Square, door: int) -> list[int]:
    """The three cards, lowest first. One that pairs another is worse than a king."""
    return [*sorted({*holes, door}), _PAIRED, _PAIRED][:3]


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


def _study_of(third: Third, chance: Random) -> Study:
    completer = chance.choice(third.before) if third.completer else None
    while not (doors := _doors(third, completer, chance)):
        pass
    choices = [record.RAISE if seat == completer else record.FOLD for seat in third.before]
    return study_after("razz", third.players, doors, [record.CALL, *choices])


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
