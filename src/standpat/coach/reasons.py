"""The reason for a poker play, in a sentence or two. Every number in them was measured."""

from standpat.coach.equity import pot_odds
from standpat.coach.findings import Findings
from standpat.coach.spot import Spot
from standpat.coach.wording import about, how_often, percent
from standpat.core.cards import DECK, pretty
from standpat.core.moves import RAISES, Move
from standpat.history.money import spoken
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence

_CLOSE = 0.1  # Small bets.
_OFTEN = 0.1
_NEAR = 0.04  # Of the pot, between a share of the showdown and the price.


class Reasons:
    """A game's ``coach`` extra gives a subclass as ``REASONS``, with what is particular to it."""

    def __init__(self, spot: Spot, best: Move, findings: Findings, equity: float) -> None:
        self._spot, self._view, self._best = spot, spot.view, best
        self._findings, self._equity = findings, equity
        self._play, self._rival = spot.label(best), spot.view.setup.names[spot.rival]
        self._unseen = [card for card in DECK if card not in spot.view.seen]
        self._wins = f"{self._own_hand()} wins {percent(equity)} of showdowns {self._against()}"

    def text(self) -> str:
        first, cards = self._sentence(), self._outlook()
        if not self._spot.is_unopened and (read := self._read(self._likely_hands())):
            return f"{first} {read}{f'; {cards}' if cards else ''}."
        return f"{first} {cards[0].upper()}{cards[1:]}." if cards else first

    def _own_hand(self) -> str:
        """Such as "your three-card 6-4-A"."""
        return "your hand"

    def _named(self, value: HandValue) -> str:
        return in_a_sentence(value)

    def _likely_hands(self) -> list[HandValue]:
        """The most dangerous opponent's, from worst to best."""
        view, up = self._view, self._view.up_cards[self._spot.rival]
        held = ((*down, *up, *view.board) for down in self._findings.likely)
        return sorted(view.setup.variant.value(cards, view.wild) for cards in held)

    def _read(self, hands: list[HandValue]) -> str | None:
        """What that opponent's draws, board and bets point to."""
        typical, own = self._named(hands[len(hands) // 2]), self._view.value(self._spot.seat)
        ahead = how_often("you are", "ahead of them", [own is not None and own > h for h in hands])
        return f"{self._rival}'s play points to a hand like {typical}, and {ahead}"

    def _outlook(self) -> str | None:
        """The cards to come that help or hurt."""
        return None

    def _outs(self, outs: int) -> str:
        return f"{outs or 'none'} of the {len(self._unseen)} unseen cards give{'s' * (outs == 1)}"

    def _sentence(self) -> str:
        if self._best.action in RAISES:
            return self._raise()
        if self._best.action == "fold":
            return self._fold()
        return self._call() if self._best.action == "call" else self._check()

    def _against(self) -> str:
        spot, name = self._spot, self._rival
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

    def _needed(self) -> float:
        return pot_odds(self._view).needed

    def _price(self, link: str) -> str:
        if not self._view.to_call:
            return ""
        amounts = pot_odds(self._view)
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
