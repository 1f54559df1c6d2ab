"""From the moves' values to the one that is suggested, and to the mark for another."""

from standpat.coach.findings import LEAST, USUAL, Findings
from standpat.coach.results import Mark
from standpat.coach.spot import PLAYED
from standpat.core.moves import RAISES, STAND_PAT, Move

BLUNDER = 1.0  # Small bets.
CLOSE = 0.25  # The most, in small bets, that a plainer play may seem to give up.
_MARKS: tuple[Mark, ...] = ("good", "inaccurate", "blunder")


def suggested(findings: Findings) -> Move:
    """The play worth most or, among those worth the same, the plain one."""
    spot, bet = findings.spot, findings.spot.view.stakes.small_bet
    richest, top = findings.richest([*findings.worths]), findings.richest(findings.plain)
    # A bet that the strategy usually makes needs less proof. A trap or a snow is never needed.
    is_usual = richest.action in RAISES and spot.mix.get(richest, 0) >= USUAL
    if findings.is_better(richest, top) or (is_usual and findings.gap(richest, top) > LEAST * bet):
        return richest
    level = [
        move
        for move in findings.plain
        if findings.gap(top, move) <= CLOSE * bet
        and not any(findings.is_better(other, move) for other in findings.worths)
    ]
    sensible = spot.sensible_moves()

    def preference(move: Move) -> tuple[float, ...]:
        gap = findings.gap(top, move)
        is_played = spot.mix.get(move, 0) >= PLAYED and gap <= LEAST * bet
        return _is_natural(findings, move, top), is_played, move in sensible, -gap

    return max(level, key=preference, default=richest)


def _is_natural(findings: Findings, move: Move, top: Move) -> bool:
    """To bet a good hand, to raise and not limp, to bring it in, to keep a hand that wins more."""
    spot, equity = findings.spot, findings.showdown.equity
    if move == STAND_PAT:
        return move != top and equity(move) >= equity(top)
    if any(each.action == "bring in" for each in findings.worths):
        return move.action == "bring in"
    is_raise = move.action in RAISES and findings.worths[move].chips > 0
    return is_raise and (spot.is_unopened or spot.is_worth_betting(equity()))


def marked(findings: Findings, played: Move, best: Move) -> tuple[Mark, float]:
    """The mark goes by what is surely given up. The chips are what the table shows to be."""
    bet = findings.spot.view.stakes.small_bet

    def severity(other: Move) -> int:
        surely = findings.gap(other, played) - findings.margin(other, played)
        return (surely > LEAST * bet) + (surely >= BLUNDER * bet)

    better = max(findings.worths, key=lambda other: (severity(other), other == best))
    if played == best or not severity(better):
        return "good", 0.0
    return _MARKS[severity(better)], findings.gap(better, played)
