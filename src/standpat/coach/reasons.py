"""The reason for a poker play, in a sentence or two. Every number in them was measured."""

from standpat.coach.findings import Findings
from standpat.coach.reads import outlook, own_hand, rival_read
from standpat.coach.spot import Spot
from standpat.coach.wording import about, percent
from standpat.core.cards import dashed, pretty
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.history.money import spoken
from standpat.rankings.badugi import counting_cards

_CLOSE = 0.1  # Small bets.
_OFTEN = 0.1
_NEAR = 0.04  # Of the pot, between a share of the showdown and the price.


def reason_for(spot: Spot, best: Move, findings: Findings, equity: float) -> str:
    first = _Reason(spot, best, findings, equity).sentence()
    read, cards = rival_read(spot, findings), outlook(spot, best)
    if read:
        return f"{first} {read}{f'; {cards}' if cards else ''}."
    return f"{first} {cards[0].upper()}{cards[1:]}." if cards else first


class _Reason:
    def __init__(self, spot: Spot, best: Move, findings: Findings, equity: float) -> None:
        self._spot, self._view, self._best = spot, spot.view, best
        self._findings, self._equity = findings, equity
        self._play = spot.label(best)
        self._wins = f"{own_hand(spot)} wins {percent(equity)} of showdowns {self._against()}"

    def sentence(self) -> str:
        if self._spot.is_draw:
            return self._draw() if self._best.cards else self._pat()
        if self._best.action in RAISES:
            return self._raise()
        if self._best.action == "fold":
            return self._fold()
        return self._call() if self._best.action == "call" else self._check()

    def _against(self) -> str:
        spot, name = self._spot, self._view.setup.names[self._spot.rival]
        if spot.is_unopened:
            up = self._view.up_cards[spot.rival]
            return f"against {name}'s {pretty(up)}" if up else "against one random hand"
        if spot.for_side_pot:
            return "for the side pot"
        if len(spot.against) == 1:
            return f"against {name}'s likely hands"
        return f"against the {len(spot.against)} players in the pot"

    def _raise(self) -> str:
        at_once = self._findings.worths[self._best].at_once
        folds = f"the pot is yours at once {percent(at_once)} of the time"
        standing = self._spot.standing(self._equity)
        if standing == "ahead" and self._equity < 0.5:
            return f"{self._play}: {self._wins}, which is more than its share."
        if standing == "ahead":
            also = f", and {folds}" if at_once >= _OFTEN and not self._view.street else ""
            return f"{self._play}{' for value' * bool(self._view.street)}: {self._wins}{also}."
        if at_once >= _OFTEN / 2 and (standing == "behind" or self._spot.is_unopened):
            aim = " as a steal" if self._spot.is_unopened else " as a bluff"
            return f"{self._play}{aim}: {folds}, and {self._wins}."
        aim = ", though it is thin" if standing == "thin" else " to take the lead"
        return f"{self._play}{aim}: {self._wins}{self._margin('check', 'call')}."

    def _fold(self) -> str:
        worths = self._findings.worths
        going_on = max(w.chips for move, w in worths.items() if move.action in ("call", "bring in"))
        is_close = going_on > -_CLOSE * self._view.stakes.small_bet
        loss = "gains next to nothing" if is_close else f"loses about {self._money(-going_on)}"
        fold, cost = f"Fold{', though it is close' * is_close}: {self._wins}", f"calling {loss}"
        if self._spot.is_unopened:
            left = len(self._view.live) - 1
            crowd = f"with {left} players to get past, " if left > 1 else ""
            return f"{fold}, and {crowd}{cost}."
        if self._spot.for_side_pot:
            return f"{fold}, and over all the pots {cost}."
        if self._equity < self._needed() - 0.01:
            return f"{fold}{self._price(', and ')}."
        if is_close and self._equity < self._needed() + _NEAR:
            return f"{fold}{self._price(', and ')}."
        return f"{fold}, but {self._in_the_end()} {cost}."

    def _call(self) -> str:
        gain = self._findings.worths[self._best].chips
        if self._spot.for_side_pot:
            worth = f"gains about {self._money(gain)}" if gain > 0 else "is close"
            return f"{self._play}: {self._wins}, and over all the pots it {worth}."
        if self._equity >= self._needed():
            return f"{self._play}: {self._wins}{self._price(', and ')}."
        if gain < _CLOSE * self._view.stakes.small_bet:
            return f"{self._play}, though it is close: {self._wins}{self._price(', and ')}."
        later = f"{self._in_the_end()} it gains about {self._money(gain)}"
        return f"{self._play}: {self._wins}, short of the price, but {later}."

    def _in_the_end(self) -> str:
        return "all told" if self._spot.is_last_round else "with the betting still to come,"

    def _check(self) -> str:
        return f"{self._play}: {self._wins}{self._margin(*RAISES)}."

    def _pat(self) -> str:
        shares = self._findings.shares
        drawing = max(share for move, share in shares.items() if move.cards)
        if not self._spot.is_snow(STAND_PAT):
            return f"Stand pat: {self._wins}, and breaking it wins {percent(drawing)}."
        if self._equity >= drawing:
            return f"Stand pat: {self._wins}, and drawing wins {percent(drawing)}."
        return (
            f"Stand pat as a snow, to bet as if you had a badugi: a draw would win "
            f"{percent(drawing)} of showdowns{self._margin('discard')}."
        )

    def _draw(self) -> str:
        kept = counting_cards(self._spot.kept(self._best))
        wins = f"wins {percent(self._equity)} of showdowns {self._against()}"
        if len(counting_cards(self._view.cards)) == 4:
            pat = percent(self._findings.shares[STAND_PAT])
            return f"{self._play} and break the badugi: that {wins}, and standing pat {pat}."
        return f"{self._play}{f' and draw to {dashed(kept)}' if kept else ''}: that {wins}."

    def _needed(self) -> float:
        return self._view.to_call / (self._winnable() + self._view.to_call)

    def _winnable(self) -> int:
        put_in = self._view.chips.put_in
        return sum(min(chips, put_in[self._spot.seat] + self._view.to_call) for chips in put_in)

    def _price(self, link: str) -> str:
        if not self._view.to_call:
            return ""
        amounts = self._view.to_call, self._winnable()
        call, pot = (
            spoken(chips, self._view.setup.decimals, self._spot.currency) for chips in amounts
        )
        return f"{link}paying {call} into {pot} needs {percent(self._needed())}"

    def _margin(self, *actions: str) -> str:
        """How the play compares with the best move of another kind, if there is one."""
        worths = self._findings.worths
        others = [move for move in self._spot.sensible_moves() if move.action in actions]
        if not others:
            return ""
        other = max(others, key=lambda move: worths[move].chips)
        gap = worths[self._best].chips - worths[other].chips
        doing = _DOING[other.action]
        if gap < -_CLOSE * self._view.stakes.small_bet:
            return ""
        if gap < _CLOSE * self._view.stakes.small_bet:
            return f", and {doing} is worth about the same"
        return f", and {doing} gives up about {self._money(gap)}"

    def _money(self, chips: float) -> str:
        return about(chips / 10**self._view.setup.decimals, self._spot.currency)


_DOING = {
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising",
    "complete": "completing",
    "discard": "taking it",
}
