"""Advice on a poker decision, and the mark for a move."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

from standpat.coach.findings import Findings, Worth
from standpat.coach.mistakes import kind_of, kind_words
from standpat.coach.results import Advice, Decision, Mark, Option
from standpat.coach.spot import Spot, spot_of
from standpat.coach.wording import action_of
from standpat.core.moves import Move
from standpat.games.extras import extra
from standpat.poker.view import PokerView
from standpat.solver.strategies import shipped_network

NOISE = 2.5  # Standard errors.
LEAST, BLUNDER = 0.1, 1.0  # Small bets.
_OVERRULING = 0.25


def advise_poker(view: PokerView, *, every_draw: bool = False, currency: str = "") -> Advice:
    spot = replace(spot_of(view), currency=currency)
    return _advice(spot, view.legal_moves if every_draw else ())[0]


def judge_poker(
    view: PokerView, move: Move, *, brief: bool = False, currency: str = ""
) -> Decision:
    """``brief`` gives no advice with a move that the strategy makes, which saves the work."""
    spot, unit = replace(spot_of(view), currency=currency), 10**view.setup.decimals
    move = spot.offered(move)
    if move not in view.legal_moves:  # Such as a raise past the cap, which the table lacks.
        spot = replace(spot, strategy=shipped_network(view.setup.variant, len(view.hands)))
    facts = view.round, move, spot.label(move)
    if brief and spot.is_mixed_in(move):
        return Decision(*facts, "good")
    advice, findings = _advice(spot, [move])
    best, played = findings.worths[advice.best.move], findings.worths[move]
    if spot.is_mixed_in(move) or not _is_better(best, played, LEAST * view.stakes.small_bet):
        return Decision(*facts, "good", advice=advice)
    bets = (best.chips - played.chips) / view.stakes.small_bet
    mark: Mark = "blunder" if bets >= BLUNDER else "inaccurate"
    kind = kind_of(spot, move, advice.best.move, advice.equity or 0)
    lost, words = (best.chips - played.chips) / unit, kind_words(view.setup.variant, kind)
    return Decision(*facts, mark, lost, bets, words, advice, kind_id=kind)


def _is_better(one: Worth, other: Worth, least: float) -> bool:
    return one.chips - other.chips > max(NOISE * hypot(one.stderr, other.stderr), least)


def _advice(spot: Spot, also: Sequence[Move]) -> tuple[Advice, Findings]:
    from standpat.coach.valuing import find_values  # Only now does anything have to compile.

    sensible, decimals = spot.sensible_moves(), spot.view.setup.decimals
    passive = [move for move in sensible if move.action in ("check", "call", "bring in")]
    findings = find_values(spot, [*dict.fromkeys([*sensible, *also])], passive or sensible)
    chances = {spot.offered(move): chance for move, chance in spot.mix.items()}
    options = {
        move: Option(
            move,
            action_of(move, decimals),
            spot.label(move),
            chances.get(move, 0.0),
            worth.chips / 10**decimals,
            worth.stderr / 10**decimals,
        )
        for move, worth in findings.worths.items()
    }
    best = _best(spot, sensible, chances, findings)
    equity = findings.shares[passive[0] if passive else best]
    reason = extra(spot.view.setup.variant, "coach").REASONS(spot, best, findings, equity).text()
    listed, notes = options.values(), (*spot.notes, *_passed_over(spot, sensible, best, findings))
    advice = Advice(spot.seat, spot.basis, tuple(listed), options[best], reason, equity, notes)
    return advice, findings


def _best(spot: Spot, moves: list[Move], chances: dict[Move, float], findings: Findings) -> Move:
    """The strategy's favourite, unless a move that can be trusted is clearly worth more.

    A bet, trap or snow that the strategy never makes can't be: its worth rests on how the
    strategy answers a move that it has seldom met.
    """
    worths, favourite = findings.worths, max(chances, key=chances.__getitem__)
    plain = ("fold", "discard", "call" if favourite.action == "fold" else "")
    trusted = [move for move in moves if move in chances or move.action in plain]
    richest = max(trusted, key=lambda move: worths[move].chips)
    if spot.is_snow(favourite):  # A learner is told to snow only when it is worth the most.
        return richest
    least = _OVERRULING * spot.view.stakes.small_bet
    return richest if _is_better(worths[richest], worths[favourite], least) else favourite


def _passed_over(spot: Spot, moves: list[Move], best: Move, findings: Findings) -> list[str]:
    least, worths = _OVERRULING * spot.view.stakes.small_bet, findings.worths
    return [
        f"“{spot.label(move)}” comes out higher, but that rests on how "
        "strong answers a play that it seldom meets, so it is not suggested."
        for move in moves
        if move not in spot.mix and _is_better(worths[move], worths[best], least)
    ]
