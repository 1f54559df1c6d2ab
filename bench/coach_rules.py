"""The rules that a poker review must keep, checked from what a reader is shown."""

import re
from collections.abc import Iterator
from math import hypot

from bench.coach_figures import Check, Figure, near, share_of
from standpat import Advice, Decision, Option
from standpat.core.moves import RAISES
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView
from standpat.rankings.badugi import counting_cards

_SHARE = r"(\d+%|under 1%|over 99%)"
_AMOUNT = r"(−?\d[\d,]*(?:\.\d+)?)"
_DOING = (
    r"(folding|checking|calling|bringing it in|betting|raising|completing|standing pat|drawing \w+)"
)
_ACTIONS = {
    **{f"{verb.removesuffix('e')}ing": verb for verb in ("fold", "check", "call", *RAISES)},
    "betting": "bet",
    "bringing it in": "bring in",
    "standing pat": "stand pat",
}
_NUMBERS = ("none", "one", "two", "three", "four")
# Cards, hands, seats and numbers of players, which are not figures.
_NAMES = r"[2-9TJQKA][♣♦♥♠]|\b[2-9TJQKA](-[2-9TJQKA])+\b|draw to \d(?!-)|(Seat |p)\d|the \d players"


def faults_of(view: PokerView, decision: Decision, *, recount: bool) -> list[str]:
    """With ``recount``, the figures that rest on an opponent's range are worked out afresh."""
    advice = decision.advice
    if advice is None:
        return [f"not judged: {decision.why_not}"]
    return [
        *_in_the_table(view, advice),
        *_in_the_mark(view, decision, advice),
        *_in_the_words(view, advice),
        *_in_the_figures(view, advice, Check(view, advice) if recount else None),
    ]


def _margin(one: Option, other: Option) -> float:
    return 2 * hypot(one.stderr, other.stderr) + 1e-9


def _in_the_table(view: PokerView, advice: Advice) -> Iterator[str]:
    assert view.seat is not None
    best, bet = advice.best, view.stakes.small_bet
    for option in advice.options:
        move = option.move
        cost = (move.amount or 0) - view.bets[view.seat] * (move.action in RAISES)
        if option.ev < -cost or (move.action == "fold" and option.ev):
            yield f"{option.label} loses more than it costs"
        if option.ev - best.ev > max(_margin(option, best), bet / 10):
            yield f"{option.label} is clearly better than the suggestion"
    if abs(sum(option.probability for option in advice.options) - 1) > 1e-4:
        yield "the mix does not add up"


def _in_the_mark(view: PokerView, decision: Decision, advice: Advice) -> Iterator[str]:
    (played,) = (option for option in advice.options if option.move == decision.move)
    surely = max(o.ev - played.ev - _margin(o, played) for o in advice.options)
    bets = surely / view.stakes.small_bet
    due = "blunder" if bets >= 1 - 1e-9 else "inaccurate" if bets > 0.1 else "good"
    if decision.mark != due:
        yield f"marked {decision.mark}, where it surely gives up {surely:.1f}"
    gaps = [option.ev - played.ev for option in advice.options] if due != "good" else [0]
    if not any(abs(gap - decision.lost) < 1e-9 for gap in gaps):
        yield "the loss is not in the table"


def _in_the_words(view: PokerView, advice: Advice) -> Iterator[str]:
    assert advice.equity is not None
    best, reason, equity = advice.best.move, advice.reason, advice.equity
    crowd = re.search(r"the (\d) players", reason)
    shares = equity * (1 + (int(crowd[1]) if crowd else 1))
    may_raise = any(move.action in RAISES for move in view.legal_moves)
    is_last = view.street == len(view.setup.variant.steps_of(Bet)) - 1
    folds = re.search(rf"better hands fold\D+{_SHARE}", reason)
    if folds and (not is_last or share_of(folds[1]) <= equity):
        yield "no better hand need fold"
    if not reason.startswith(advice.best.label):
        yield "the reason is for another play"
    if re.search(r"\bahead\b|\blead\b", reason):
        yield "it speaks of a lead"
    if best.action in RAISES and "side pot" not in reason:
        if (shares < 0.85) != ("bluff" in reason):
            yield "a bluff is not called one, or another bet is"
        if "for value" in reason and shares < 1:
            yield "it bets for value with less than its share"
    is_slow = best.action in ("check", "call") and may_raise and "trap" not in reason
    if is_slow and equity > 0.9 and (equity == 1 or not is_last):
        yield "a great hand is played slowly, and not called a trap"
    if best.action in ("discard", "stand pat"):
        kept = [card for card in view.cards if card not in best.cards]
        if (len(counting_cards(kept)) < len(kept)) != ("bluff" in reason):
            yield "a snow or a hopeless draw is not called a bluff, or another draw is"


def _option(advice: Advice, doing: str) -> Option:
    """Of several draws of that many cards, the table's first."""
    if doing.startswith("drawing"):
        count = _NUMBERS.index(doing.split()[1])
        return next(option for option in advice.options if len(option.move.cards) == count)
    return next(option for option in advice.options if option.move.action == _ACTIONS[doing])


def _is_about(text: str, amount: float) -> bool:
    written = float(text.replace(",", "").replace("−", "-"))
    return abs(written - amount) <= min(0.051 * abs(amount), 0.501)


def _in_the_figures(view: PokerView, advice: Advice, check: Check | None) -> Iterator[str]:
    """Each is struck out as it is checked, and none may be left."""
    assert view.seat is not None
    assert advice.equity is not None
    best, equity, bet = advice.best, advice.equity, view.stakes.small_bet
    staked = view.chips.put_in[view.seat] + view.to_call
    pot, unseen = sum(min(chips, staked) for chips in view.chips.put_in), 52 - len(view.seen)
    up_ranks = {card.rank for card in view.up_cards[view.seat]}
    ugly = 4 * len(up_ranks) - sum(card.rank in up_ranks for card in view.seen)

    def gap(doing: str) -> float:
        return best.ev - _option(advice, doing.lower()).ev

    figures: dict[str, Figure] = {
        f"ha(?:s|ve) {_SHARE} equity": lambda share: (
            near(share, equity) and (not check or check.equity(share, best.move))
        ),
        f"and {_DOING} has {_SHARE}": lambda doing, share: (
            not check or check.equity(share, _option(advice, doing).move)
        ),
        rf"paying {_AMOUNT} into {_AMOUNT} needs {_SHARE}": lambda call, into, needed: (
            (call, into) == (f"{view.to_call:,}", f"{pot:,}")
            and near(needed, view.to_call / (view.to_call + pot))
        ),
        f"{_DOING} gives up about {_AMOUNT}": lambda doing, x: _is_about(x, gap(doing)),
        f"{_DOING} loses about {_AMOUNT}": lambda doing, x: (
            not best.ev and _is_about(x, gap(doing))
        ),
        f"{_DOING} gains about {_AMOUNT}": lambda _, x: _is_about(x, best.ev),
        f"{_DOING} is worth about the same": lambda doing: abs(gap(doing)) <= bet / 4,
        f"at once {_SHARE} of the time": lambda share: not check or check.at_once(share),
        r"(\d+) of the (\d+) unseen cards would put you out": lambda cards, among: (
            (int(cards), int(among)) == (ugly, unseen)
        ),
        r"(\d+) of the (\d+) unseen cards would make": lambda outs, among: (
            int(among) == unseen and (not check or check.outs(int(outs)))
        ),
        f"(a badugi|wild card in the hole|eight or lower) {_SHARE}": lambda what, x: (
            not check or check.holds(what, x)
        ),
    }
    rest = advice.reason.removeprefix(best.label)
    for pattern, is_true in figures.items():
        if found := re.search(pattern, rest, re.IGNORECASE):
            rest = rest.replace(found[0], "")
            if not is_true(*found.groups()):
                yield f"not true: {found[0]}"
    if re.search(r"\d", re.sub(_NAMES, "", rest)):
        yield f"a figure was not checked: {rest}"
