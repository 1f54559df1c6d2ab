"""Bai Buu, judged exactly: the house's hand is any four of the 48 unseen cards."""

from standpat.baibuu.game import BAI_BUU
from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import as_set
from standpat.baibuu.view import BaiBuuView
from standpat.coach.mistakes import kind_words
from standpat.coach.results import Advice, Decision, Mark, Option
from standpat.coach.wording import about, action_of, label_of, percent
from standpat.core.cards import UNKNOWN, pretty
from standpat.core.moves import Move
from standpat.odds.baibuu import Way, best_for_wager, chips_for, strengths_of, ways_to_set
from standpat.odds.rounding import adding_up
from standpat.rankings.baibuu import natural
from standpat.solver.refusals import cannot_judge

BLUNDER = 0.1  # Of the wager.


def advise_setting(view: BaiBuuView) -> Advice:
    if not any(move.action == "set" for move in view.legal_moves) or view.seat is None:
        raise cannot_judge("not-a-setting", BAI_BUU)
    if UNKNOWN in view.cards:
        raise cannot_judge("unknown-cards", BAI_BUU, view.setup.names[view.seat])
    wager, ways = view.bets[view.seat], ways_to_set(view.cards, view.stakes)
    best, options = best_for_wager(ways, view.stakes, wager), []
    usual = house_way(view.cards)
    for move in view.legal_moves:
        way = _way_of(move, ways)
        ev = chips_for(way, view.stakes, wager) if way else -float(wager)
        chosen = best.setting is None or _same(move, best.setting.move)
        is_usual = usual is not None and _same(move, usual.setting.move)
        note = "House way" if is_usual else None if way else "Foul"
        options.append(Option(move, action_of(move), label_of(move), float(chosen), ev, 0.0, note))
    options.sort(key=lambda option: (-option.probability, -option.ev))
    return Advice(view.seat, "exact", tuple(options), options[0], _reason(view, options, best))


def judge_setting(view: BaiBuuView, move: Move) -> Decision:
    advice = advise_setting(view)
    played = next((o for o in advice.options if _same(o.move, move)), advice.options[0])
    lost = max(advice.best.ev - played.ev, 0)
    share, label = lost / view.bets[advice.seat], label_of(move)
    if not lost:
        return Decision("Setting", move, label, "good", advice=advice)
    mark: Mark = "blunder" if share >= BLUNDER else "inaccurate"
    kind = _kind(move, advice.best.move)
    words = kind_words(BAI_BUU, kind)
    return Decision("Setting", move, label, mark, lost, share, words, advice, kind_id=kind)


def _same(one: Move, other: Move) -> bool:
    return set(one.cards[:2]) == set(other.cards[:2]) or natural(one.cards) is not None


def _way_of(move: Move, ways: list[Way]) -> Way | None:
    """None for a foul."""
    wanted = strengths_of(move.cards, None if natural(move.cards) else as_set(move.cards))
    return next((way for way in ways if strengths_of(move.cards, way.setting) == wanted), None)


def _reason(view: BaiBuuView, options: list[Option], best: Way) -> str:
    if (usual := house_way(view.cards)) is None:
        return f"Claim the natural: it wins {percent(best.win)} of the time."
    win, push, lose = map(percent, adding_up((best.win, best.push, best.lose)))
    odds = f"wins {win}, pushes {push} and loses {lose}"
    house = next(option for option in options if _same(option.move, usual.setting.move))
    if (cost := options[0].ev - house.ev) <= 0:
        return f"{options[0].label}: that {odds}. It is the house way too."
    high, low = (pretty(hand.plays) for hand in usual.setting)
    return (
        f"{options[0].label}: that {odds}. "
        f"The house way gives up {about(cost)} on this wager, with {high} High and {low} Low."
    )


def _kind(played: Move, best: Move) -> str:
    ours, better = as_set(played.cards), as_set(best.cards)
    if ours.foul:
        return "foul"
    if ours.high > better.high:
        return "weak-low"
    if ours.low > better.low:
        return "weak-high"
    return "weak-both"
