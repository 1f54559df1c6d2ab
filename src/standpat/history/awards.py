"""Who won the pots that unknown cards leave undecided, going by what the file says was paid."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from standpat.core.cards import UNKNOWN
from standpat.history.limits import MOST_AWARDS_TRIED
from standpat.history.script import Amount, HistoryError
from standpat.poker.pots import halved, split
from standpat.poker.recorded import RecordedState
from standpat.poker.variant import Half

_Seats = tuple[int, ...]
_Award = tuple[_Seats, ...]  # A pot's winners, for each half.
_NONE_FOUND = (
    "Too many hands at the showdown are unknown: of the limit of "
    f"{MOST_AWARDS_TRIED:,} ways to share the pots, none pays what is recorded."
)


def award_as_claimed(state: RecordedState, won: Sequence[Amount]) -> None:
    """Of all the ways that the hands could rank, take the one that pays closest to ``won``."""
    awards = _Search(state, won).closest()
    while state.waits:
        state.award(*awards[len(awards) - len(state.unpaid)])


class _Search:
    """Branch and bound over the pots, for the least that the claims are left short by."""

    def __init__(self, state: RecordedState, won: Sequence[Amount]) -> None:
        self._state, self._won = state, won
        self._pots = [(pot.amount, state.contenders(pot)) for pot in state.unpaid]
        self._rake = sum(state.chips.won) + sum(pot.amount for pot in state.unpaid) - sum(won)
        self._best: tuple[Amount, list[_Award]] | None = None
        self._tried = 0

    def closest(self) -> list[_Award]:
        self._extend([], self._state.chips.won)
        assert self._best
        return self._best[1]

    def _extend(self, awards: list[_Award], paid: Sequence[int]) -> None:
        place = len(awards)
        still_in = self._pots[place][1] if place < len(self._pots) else ()
        owed = [due - got for due, got in zip(self._won, paid, strict=True)]
        short = max(
            sum(each for seat, each in enumerate(owed) if each > 0 and seat not in still_in),
            -sum(each for each in owed if each < 0) - self._rake,
        )
        if self._best and short >= self._best[0]:
            return
        if place == len(self._pots):
            self._best = short, awards
            return
        amount, seats = self._pots[place]
        halves = enumerate(self._state.setup.variant.halves)
        ways = [self._winners(seats, h, awards[-1][n] if awards else None) for n, h in halves]
        for award in product(*ways):
            if self._best and self._best[0] <= max(0, -self._rake):
                return
            self._tried += 1
            if self._tried > MOST_AWARDS_TRIED:
                raise HistoryError(_NONE_FOUND)
            self._extend([*awards, award], _after(paid, amount, award))

    def _winners(self, seats: list[int], half: Half, ahead: _Seats | None) -> Iterator[_Seats]:
        """``ahead`` won this half of the pot before, and so win this one too if they are in it."""
        still_in = tuple(seat for seat in ahead or () if seat in seats)
        if still_in or ahead == ():
            yield still_in
            return
        hands = self._state.layout.hands
        unknown = [seat for seat in seats if UNKNOWN in hands[seat]]
        best = tuple(self._state.best_of([seat for seat in seats if seat not in unknown], half))
        if best or half.qualifier:
            yield best
        # Any of the unknown hands that were paid, with or without the best of the known ones.
        paid = [seat for seat in unknown if self._won[seat]] or unknown[:1]
        for size in range(1, len(paid) + 1):
            for some in combinations(paid, size):
                yield some
                if best:
                    yield some + best


def _after(paid: Sequence[int], amount: int, award: _Award) -> list[int]:
    totals, winners = list(paid), [seats for seats in award if seats]
    for seats, part in zip(winners, halved(amount) if winners[1:] else (amount,), strict=True):
        for seat, share in split(part, seats):
            totals[seat] += share
    return totals
