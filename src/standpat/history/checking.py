"""Comparing the pots and winners that the engine computed with those that a file records."""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple, NoReturn

from standpat.core.cards import UNKNOWN
from standpat.core.errors import IllegalMoveError
from standpat.history.history import History
from standpat.history.money import spoken
from standpat.history.script import Amount, Claim, HistoryError, Script
from standpat.poker import events as ev
from standpat.poker.pots import split
from standpat.poker.referee import Departure
from standpat.poker.state import PokerState


class Payout(NamedTuple):
    won: Sequence[Amount]
    rake: Amount


def claimed_winnings(state: PokerState, claim: Claim) -> list[Amount] | None:
    """What the file says each seat took from the pots, or None if it does not say."""
    if claim.won is not None:
        return list(claim.won)
    if claim.stacks is None or all(stack is None for stack in claim.stacks):
        return None
    seats = zip(claim.stacks, state.chips.stacks, state.chips.won, strict=True)
    return [won if end is None else end - (ours - won) for end, ours, won in seats]


def check_result(
    state: PokerState, script: Script, idle_bets: Sequence[int], history: History
) -> Payout | None:
    """What was paid, after rake. None if the text is cut off before it has said."""
    claim = script.claim
    won = claimed_winnings(state, claim) if claim else None
    if claim is None or won is None:
        return None if script.cut_off else Payout(state.chips.won, 0)
    return _Check(state, claim, won, history).run(idle_bets, cut_off=script.cut_off)


class _Check:
    def __init__(
        self, state: PokerState, claim: Claim, won: list[Amount], history: History
    ) -> None:
        self._state, self._claim, self._won, self._history = state, claim, won, history
        self._gross = state.chips.won
        self._pot = sum(self._gross)
        self._pots = [event for event in state.events if type(event) is ev.Won]  # Or their halves.
        self._sizes: dict[int, int] = {}
        for pot in self._pots:
            self._sizes[pot.pot] = self._sizes.get(pot.pot, 0) + sum(s for _, s in pot.shares)

    def run(self, idle_bets: Sequence[int], *, cut_off: bool) -> Payout | None:
        claim, won = self._claim, self._won
        self._check_pot(self._take_out_uncalled_bets(idle_bets))
        rake = claim.rake or 0
        missing = self._pot - sum(won)
        # PHH's winnings are after any rake, and it has no field that says how much that was.
        if claim.rake is None and (claim.won is not None or claim.may_be_raked) and missing > 0:
            if missing * 10 <= self._pot and missing == int(missing):
                rake = missing
                self._history.notes.append(f"{self._money(rake)} unpaid is taken to be the rake.")
            elif cut_off:
                return None
        if rake or won != self._gross:
            self._check_shares(rake)
        self._check_stacks()
        self._check_named_winners()
        return Payout(won, rake)

    def _take_out_uncalled_bets(self, idle_bets: Sequence[int]) -> int:
        """Some files leave an uncalled bet in the pot, for its owner to win. Returns how much."""
        claim, won = self._claim, self._won
        if claim.won is None:
            return 0
        back = list(idle_bets)
        for event in self._state.events:
            if type(event) is ev.Returned:
                back[event.seat] += event.amount
        said = claim.returned or [0] * len(back)
        kept = [ours - theirs for ours, theirs in zip(back, said, strict=True)]
        if not any(kept):
            return 0
        if min(kept) >= 0 and sum(won) + (claim.rake or 0) == self._pot + sum(kept):
            won[:] = [amount - own for amount, own in zip(won, kept, strict=True)]
            return sum(kept)
        if any(said) or any(idle_bets):
            self._refuse(f"It returns {self._list(said)} uncalled, but {self._list(back)} is due.")
        return 0

    def _check_pot(self, uncalled: int) -> None:
        claim, money = self._claim, self._money
        if claim.total is not None and claim.total - uncalled != self._pot:
            self._refuse(
                f"It records a pot of {money(claim.total)}, but {money(self._pot)} went in."
            )
        if len(claim.pots) == len(self._sizes) and not uncalled:
            for place, (said, ours) in enumerate(
                zip(claim.pots, self._sizes.values(), strict=True)
            ):
                if not ours - (claim.rake or 0) <= said <= ours:
                    name = f"side pot {place}" if place else "the main pot"
                    self._refuse(f"It records {name} as {money(said)}, but that is {money(ours)}.")

    def _check_shares(self, rake: Amount) -> None:
        """Rake may come out of any pot, and odd chips may go to either half and any winner."""
        won, chip = self._won, self._smallest_chip()
        seats = range(len(won))
        least, most = [0] * len(won), [0] * len(won)
        for pot in self._pots:
            ways = len(pot.shares) * (1 if pot.whole else 2)
            share, odd = divmod(self._sizes[pot.pot], ways * chip)
            for seat, _ in pot.shares:
                least[seat] += share * chip
                most[seat] += share * chip + odd
        fits = all(max(0, least[s] - rake) <= won[s] <= most[s] for s in seats)
        # Thirds of a pot, written as decimals, can't add up exactly.
        if not fits or round(sum(won) + rake - self._pot, 3) or not self._ties_agree(chip):
            self._refuse_payout(rake)
        if not self._is_our_split(rake):
            why = f"It pays {self._list(won)}, but odd chips go one each from the button's left."
            self._object(Departure.ODD_CHIPS, why)

    def _ties_agree(self, chip: int) -> bool:
        """Players who won the very same pots can differ only by odd chips."""
        alike: dict[tuple[int, ...], list[Amount]] = {}
        for seat, amount in enumerate(self._won):
            pots = tuple(i for i, pot in enumerate(self._pots) if seat in dict(pot.shares))
            alike.setdefault(pots, []).append(amount)
        return all(
            max(amounts) - min(amounts) <= chip * sum(len(self._pots[i].shares) - 1 for i in pots)
            for pots, amounts in alike.items()
        )

    def _is_our_split(self, rake: Amount) -> bool:
        if not rake:
            return self._won == self._gross
        if len(self._pots) > 1:
            return True  # The file does not say which pot paid the rake.
        shares = split(int(self._pot - rake), dict(self._pots[0].shares))
        return all(self._won[seat] == share for seat, share in shares)

    def _smallest_chip(self) -> int:
        """A live table may have no chip below 25, or below 25,000."""
        setup = self._state.setup
        bets = [event.paid for event in self._state.events if type(event) is ev.Acted]
        return gcd(*setup.stacks, *bets, *[post.amount for post in setup.posts])

    def _check_stacks(self) -> None:
        state = self._state
        for seat, said in enumerate(self._claim.stacks or ()):
            paid = self._claim.cash_outs.get(seat, self._won[seat])
            ours = state.chips.stacks[seat] - self._gross[seat] + paid
            if said is not None and said != ours:
                self._refuse(
                    f"It leaves {state.setup.names[seat]} with {self._money(said)}, "
                    f"but the hand leaves {self._money(ours)}."
                )

    def _check_named_winners(self) -> None:
        named = self._claim.won_at_least
        for said, paid in zip(named, self._won, strict=False):
            if said > paid or (0 < said < paid and len(self._pots) == 1):
                self._refuse(f"It pays {self._list(named)}, but the hand {self._list(self._won)}.")

    def _refuse_payout(self, rake: Amount) -> NoReturn:
        state = self._state
        raked = f", less {self._money(rake)} of rake" if rake else ""
        hands = [
            f"{state.setup.names[seat]} has {state.setup.variant.value(cards, state.wild)}"
            for seat in state.live
            if len(state.live) > 1
            and UNKNOWN not in (cards := state.layout.hands[seat] + state.layout.shared)
        ]
        shown = f" {'; '.join(hands)}." if hands else ""
        said, ours = self._list(self._won), self._list(self._gross)
        if self._claim.won is None:
            ends = zip(state.setup.names, self._claim.stacks or (), state.chips.stacks, strict=True)
            wrong = [
                f"{name} with {self._money(theirs)}, not {self._money(right)}"
                for name, theirs, right in ends
                if theirs is not None and theirs != right
            ]
            self._refuse(f"It leaves {'; '.join(wrong)}. The hand pays {ours}{raked}.{shown}")
        self._refuse(f"It pays {said}, but the hand pays {ours}{raked}.{shown}")

    def _object(self, departure: Departure, why: str) -> None:
        try:
            self._state.referee.object(departure, why)
        except IllegalMoveError:
            self._refuse(why)

    def _refuse(self, difference: str) -> NoReturn:
        raise HistoryError(f"The recorded result is wrong. {difference}", self._claim.line())

    def _money(self, amount: Amount) -> str:
        return spoken(amount, self._state.setup.decimals, self._history.details.currency)

    def _list(self, amounts: Sequence[Amount]) -> str:
        seats = zip(self._state.setup.names, amounts, strict=True)
        return " and ".join(f"{self._money(a)} to {name}" for name, a in seats if a) or "nothing"
