"""Advice on a poker decision, and the mark for a move."""

from collections.abc import Sequence

from standpat.coach.choosing import marked, suggested
from standpat.coach.findings import Findings, findings_for
from standpat.coach.mistakes import kind_of, kind_words
from standpat.coach.reasons import Reasons
from standpat.coach.results import Advice, Decision, Option
from standpat.coach.spot import Spot, spot_of
from standpat.coach.wording import action_of
from standpat.core.moves import Move
from standpat.games.extras import extra
from standpat.poker.view import PokerView
from standpat.solver.opponents import Opponent
from standpat.solver.study import Study


def advise_poker(
    view: PokerView,
    *,
    every_draw: bool = False,
    currency: str = "",
    opponent: Opponent | None = None,
    study: Study | None = None,
) -> Advice:
    spot = spot_of(view, currency, opponent, study)
    return _advice(spot, view.legal_moves if every_draw else ())[0]


def judge_poker(
    view: PokerView,
    move: Move,
    *,
    currency: str = "",
    opponent: Opponent | None = None,
    study: Study | None = None,
) -> Decision:
    spot = spot_of(view, currency, opponent, study)
    move = spot.offered(move)
    advice, findings = _advice(spot, [move])
    facts = view.round, move, spot.label(move)
    mark, chips = marked(findings, move, advice.best.move)
    if mark == "good":
        return Decision(*facts, mark, advice=advice)
    kind = kind_of(spot, move, advice.best.move, advice.equity or 0)
    lost, bets = chips / 10**view.setup.decimals, chips / view.stakes.small_bet
    words = kind_words(view.setup.variant, kind)
    return Decision(*facts, mark, lost, bets, words, advice, kind_id=kind)


def _advice(spot: Spot, also: Sequence[Move]) -> tuple[Advice, Findings]:
    decimals = spot.view.setup.decimals
    findings = findings_for(spot, [*dict.fromkeys([*spot.sensible_moves(), *also])])
    options = {
        move: Option(
            move,
            action_of(move, decimals),
            spot.label(move),
            spot.mix.get(move, 0.0),
            worth.chips / 10**decimals,
            worth.stderr / 10**decimals,
        )
        for move, worth in findings.worths.items()
    }
    best = suggested(findings)
    reasons: Reasons = extra(spot.view.setup.variant, "coach").REASONS(findings, best)
    equity, notes = findings.showdown.equity(best), (*spot.notes, *reasons.cautions())
    listed = tuple(options.values())
    advice = Advice(spot.seat, spot.basis, listed, options[best], reasons.text(), equity, notes)
    return advice, findings
