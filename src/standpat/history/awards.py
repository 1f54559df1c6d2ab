"""Who won the pots that unknown cards leave undecided, going by what the file says was paid."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from standpat.core.cards import UNKNOWN
from standpat.history.script import Amount
from standpat.poker.pots import Pot, split
from standpat.poker.recorded import RecordedState

_Winners = tuple[tuple[int, ...], ...]  # Of each pot.


def award_as_claimed(state: RecordedState, won: Sequence[Amount]) -> None:
    """Of all the ways that the hands could rank, take the one that pays closest to ``won``."""
    pots = list(state.unpaid)

    def distance(way: _Winners) -> Amount:
        paid = list(state.chips.won)
        for pot, winners in zip(pots, way, strict=True):
            for seat, share in split(pot.amount, winners):
                paid[seat] += share
        return sum(max(a - b, b - a) for a, b in zip(paid, won, strict=True))

    way = min(_ways(state, pots, (), _strengths(state)), key=distance)
    while state.waits:
        state.award(way[len(pots) - len(state.unpaid)])


def _strengths(state: RecordedState) -> dict[int, int]:
    layout, value = state.layout, state.setup.variant.value
    return {
        seat: value(layout.hands[seat] + layout.shared, state.wild).strength
        for seat in state.live
        if UNKNOWN not in layout.hands[seat]
    }


def _ways(
    state: RecordedState, pots: Sequence[Pot], ahead: tuple[int, ...], known: dict[int, int]
) -> Iterator[_Winners]:
    """``ahead`` won the pot before, and so win this one too if they are in it."""
    if not pots:
        yield ()
        return
    seats = state.contenders(pots[0])
    still_in = tuple(seat for seat in ahead if seat in seats)
    for winners in [still_in] if still_in else _possible_winners(seats, known):
        for rest in _ways(state, pots[1:], winners, known):
            yield (winners, *rest)


def _possible_winners(seats: list[int], known: dict[int, int]) -> Iterator[tuple[int, ...]]:
    """Any of the unknown hands, with or without the best of the known ones."""
    unknown = [seat for seat in seats if seat not in known]
    top = max((known[seat] for seat in seats if seat in known), default=None)
    best = tuple(seat for seat in seats if seat in known and known[seat] == top)
    for size in range(len(unknown) + 1):
        for some in combinations(unknown, size):
            if some:
                yield some
            if best:
                yield some + best
