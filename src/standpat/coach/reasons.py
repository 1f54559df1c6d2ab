"""The reason for a poker play. Each sentence is one template, and its figures are the table's."""

from standpat.coach.choosing import CLOSE
from standpat.coach.equity import pot_odds
from standpat.coach.findings import BLUFFS, LEAST, USUAL, Findings
from standpat.coach.wording import about, percent
from standpat.core.cards import pretty, rank_name
from standpat.core.moves import RAISES, Move
from standpat.history.money import spoken
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence

_PLAYS = {
    "plain": "{play}.",
    "close": "{play}, though it is close.",
    "value": "{play} for value.",
    "thin": "{play}, though it is thin.",
    "forces out": "{play}, as better hands fold: the pot is yours at once {at_once} of the time.",
    "trap": "{play} as a trap, with a hand that is strong enough to {raising}.",
    "bluff": "{play} as a bluff.",
    "bluff that works": "{play} as a bluff: the pot is yours at once {at_once} of the time.",
    "semi-bluff": "{play} as a semi-bluff.",
    "semi-bluff that works": (
        "{play} as a semi-bluff: the pot is yours at once {at_once} of the time."
    ),
    "steal": "{play} as a bluff, to steal the pot: it is yours at once {at_once} of the time.",
}
_EQUITY = "With {hand}, you have {equity} equity {against}."
_EQUITY_AND_PRICE = (
    "With {hand}, you have {equity} equity {against}, and paying {call} into {pot} needs {needed}."
)
_VALUES = {
    "same": "{Doing} is worth about the same.",
    "less": "{Doing} gives up about {amount}.",
    "loses": "{Doing} loses about {amount}.",
    "loses later": "With the betting still to come, {doing} loses about {amount}.",
    "loses in all": "All told, {doing} loses about {amount}.",
    "gains later": "With the betting still to come, {doing} gains about {amount}.",
    "gains in all": "All told, {doing} gains about {amount}.",
}
_ASSUMED = {
    "never-bluffs": "This takes the others never to bluff.",
    "calls-too-much": "This takes the others to call too much.",
    "bluffs-too-much": "This takes the others to bluff too much.",
}
_ONLY_READ = "In an estimate, the type changes how their play so far is read, not how they play on."
_MEDIAN = "{rival}'s typical hand here is {hand}."
_PASSED_OVER = "“{play}” comes out higher as a {aim}, but by less than its error."
_OVERRULED = (
    "The trained strategy's usual play is “{play}”, but it is not solved for this spot and takes "
    "no account of these values."
)
_LOOSER = (
    "If {share} of {rival}'s range were bluffs with any hand, {doing} would be worth {amount}."
)
_DOING = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bring in": "bringing it in",
    "bet": "betting",
    "raise": "raising",
    "complete": "completing",
    "stand pat": "standing pat",
}
_OFTEN = 0.05
_LIVE = 0.5  # Of a fair share of the pot, for a bluff to be a semi-bluff.


class Reasons:
    """A game's ``coach`` extra gives a subclass as ``REASONS``, with what is particular to it."""

    def __init__(self, findings: Findings, best: Move) -> None:
        self._findings, self._best, self._showdown = findings, best, findings.showdown
        self._spot, self._view = findings.spot, findings.spot.view
        self._equity = findings.showdown.equity(best)
        self._rival = self._view.setup.names[self._spot.rival]

    def text(self) -> str:
        read = None if self._spot.is_unopened else self._read()
        sentences = self._play(), self._standing(), self._comparison(), read, self._outlook()
        assumed = self._spot.opponent and _ASSUMED[self._spot.opponent]
        return " ".join(filter(None, (*sentences, assumed)))

    def cautions(self) -> list[str]:
        """Where the table alone would seem to contradict the suggestion or a mark."""
        findings, close = self._findings, CLOSE * self._view.stakes.small_bet
        notes = [
            _PASSED_OVER.format(
                play=self._spot.label(move), aim="thin bet" if aim == "thin" else aim
            )
            for move, aim in findings.aims.items()
            if move not in findings.plain and findings.gap(move, self._best) > close
        ]
        notes += [
            _OVERRULED.format(play=self._spot.label(move))
            for move, chance in self._spot.mix.items()
            if chance >= USUAL
            and self._spot.study.basis == "estimate"
            and findings.gap(self._best, move) > close
        ]
        if self._spot.opponent and self._spot.study.basis == "estimate":
            notes.append(_ONLY_READ)
        return notes + [
            _LOOSER.format(
                share=f"another {BLUFFS:.0%}",
                rival=self._rival,
                doing=self._doing(move),
                amount=f"about {'−' * (chips < 0)}{self._money(chips)}",
            )
            for move, chips in findings.looser.items()
            if chips - findings.worths[move].chips > close
        ]

    def _own_hand(self) -> str:
        value = self._view.value(self._spot.seat)
        assert value
        return self._named(value)

    def _named(self, value: HandValue) -> str:
        return in_a_sentence(value)

    def _doing(self, move: Move) -> str:
        return _DOING[move.action]

    def _read(self) -> str | None:
        """What the rival's play points to. With cards to come, a hand's name would mislead."""
        if not self._spot.is_last_round:
            return None
        view, likely = self._view, self._showdown.likely()
        cards = (*likely[len(likely) // 2], *view.up_cards[self._spot.rival], *view.board)
        median = self._named(view.setup.variant.value(cards, view.wild))
        return _MEDIAN.format(rival=self._rival, hand=median)

    def _outlook(self) -> str | None:
        """The cards to come that help or hurt."""
        return None

    def _play(self) -> str:
        best, spot = self._best, self._spot
        kind: str = self._findings.aims[best]
        at_once = self._findings.worths[best].at_once
        if kind == "bluff" and spot.is_unopened and at_once >= _OFTEN:
            kind = "steal"
        elif kind == "bluff":
            is_live = not spot.is_last_round and self._equity * (len(spot.against) + 1) >= _LIVE
            kind = "semi-" * is_live + "bluff" + " that works" * (at_once >= _OFTEN)
        elif kind in ("value", "thin") and spot.is_last_round and at_once > self._equity + _OFTEN:
            kind = "forces out"  # More hands fold than it beats, so no worse one calls.
        elif kind in ("value", "thin") and not self._view.street:
            kind = "plain"
        elif (other := self._other()) and {best.action, other.action} == {"call", "fold"}:
            kind = "close" if self._is_level(other) else kind
        raising = next((m.action for m in self._view.legal_moves if m.action in RAISES), "")
        return _PLAYS[kind].format(play=spot.label(best), at_once=percent(at_once), raising=raising)

    def _standing(self) -> str:
        facts = {"hand": self._own_hand(), "equity": percent(self._equity)}
        if not self._has_price():
            return _EQUITY.format(**facts, against=self._against())
        price = pot_odds(self._view)
        call, pot = (spoken(c, self._view.setup.decimals, self._spot.currency) for c in price)
        return _EQUITY_AND_PRICE.format(
            **facts, against=self._against(), call=call, pot=pot, needed=percent(price.needed)
        )

    def _has_price(self) -> bool:
        """Not where the equity is for another pot, or against only one of those to come."""
        spot, is_priced = self._spot, self._best.action in ("call", "fold")
        is_aside = spot.is_unopened or spot.for_side_pot
        return bool(self._view.to_call) and is_priced and not is_aside and not self._is_trap()

    def _is_trap(self) -> bool:
        return self._findings.aims[self._best] == "trap"

    def _against(self) -> str:
        spot, name = self._spot, self._rival
        if spot.is_unopened:
            if not (up := self._view.up_cards[spot.rival]):
                return "against one random hand"
            # Where suits do not matter they may have been made up, for a hand given in bare ranks.
            shown = pretty(up) if self._view.setup.variant.suits_matter else rank_name(up[0].rank)
            return f"against {name}'s {shown}"
        if spot.for_side_pot:
            return "for the side pot"
        if len(spot.against) == 1:
            return f"against {name}'s likely hands"
        return f"against the {len(spot.against)} players in the pot"

    def _other(self) -> Move | None:
        """The play that a reader would weigh against this one."""
        findings = self._findings
        others = [move for move in self._spot.sensible_moves() if move != self._best]
        if self._best.action == "fold" or self._is_short_of_the_price():
            others = [move for move in others if move.action not in RAISES]
        elif self._is_trap():
            others = [move for move in others if move.action in RAISES]
        # A doubted play that seems better has a caution of its own.
        close = CLOSE * self._view.stakes.small_bet
        others = [move for move in others if findings.gap(move, self._best) <= close]
        return findings.richest(others) if others else None

    def _is_short_of_the_price(self) -> bool:
        return self._has_price() and self._equity < pot_odds(self._view).needed

    def _is_level(self, other: Move) -> bool:
        gap, bet = self._findings.gap(self._best, other), self._view.stakes.small_bet
        is_clear = (
            self._findings.is_better(self._best, other) or self._best not in self._findings.plain
        )
        return gap <= LEAST * bet or (gap <= CLOSE * bet and not is_clear)

    def _comparison(self) -> str | None:
        if not (other := self._other()):
            return None
        when, subject = "in all" if self._spot.is_last_round else "later", other
        if self._is_level(other):
            kind = "same"
        elif self._best.action == "fold":
            kind = "loses" if self._is_short_of_the_price() else f"loses {when}"
        elif self._is_short_of_the_price():
            kind, subject = f"gains {when}", self._best
        else:
            kind = "less"
        doing, amount = self._doing(subject), self._money(self._findings.gap(self._best, other))
        return _VALUES[kind].format(doing=doing, Doing=doing[0].upper() + doing[1:], amount=amount)

    def _money(self, chips: float) -> str:
        return about(abs(chips) / 10**self._view.setup.decimals, self._spot.currency)
