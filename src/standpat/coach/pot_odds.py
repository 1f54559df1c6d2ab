"""What can be said with no strategy: the pot odds, and the equity against unseen hands."""

from typing import NamedTuple

from standpat.poker.view import PokerView


class PotOdds(NamedTuple):
    """``pot`` is only the part that the caller can win."""

    call: int
    pot: int

    @property
    def needed(self) -> float:
        return self.call / (self.pot + self.call)


def pot_odds(view: PokerView) -> PotOdds:
    assert view.seat is not None
    staked = view.chips.put_in[view.seat] + view.to_call
    return PotOdds(view.to_call, sum(min(chips, staked) for chips in view.chips.put_in))
