"""Best play beside the house way in Bai Buu: where it gains most, or for the hands asked for."""

import re
from collections import Counter
from functools import cache
from math import comb, prod
from typing import NamedTuple

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting, settings
from standpat.baibuu.stakes import Ties
from standpat.coach.charts.sheet import Form, Grid, Row, Sheet
from standpat.coach.wording import percent
from standpat.core.cards import Card, dashed
from standpat.core.errors import InputError, quoted
from standpat.odds.baibuu import HOUSE_DEALS, rank_hands, strengths_of
from standpat.odds.edge import results_by_hand
from standpat.odds.notation import ANY, read_slots

_LISTED = 20
_TIES = {"house": "To the house", "push": "To neither"}
_PICTURE = re.compile("[JQK]")
_COLUMNS = ["Best play", "House way", "Gain"]
_NOTES = ["Exact, with no commission. Suits never matter."]


class Comparison(NamedTuple):
    """``ways`` is best play and then the house way, or empty for a natural."""

    cards: tuple[Card, ...]
    deals: int
    gain: float = 0
    ways: tuple[Setting, ...] = ()


def departures(form: Form) -> Sheet:
    pushes = form.choose("ties", "An equal hand", _TIES) == "push"
    hands = _comparisons("push" if pushes else "house")
    if wanted := form.typed("hand", "Find a hand", "Q8A4, or just 84"):
        try:
            return _search(hands, wanted)
        except InputError as error:  # In a sheet, so that the controls come with it.
            return Sheet(str(error), [], [])
    found = [each for each in hands if each.gain]
    lines = [*dict.fromkeys(_any_picture(_written(each)) for each in found)][:_LISTED]
    grid = Grid(
        f"The {len(lines)} largest gains",
        "High comes first, then Low. P is any picture. The gain is a share of the wager.",
        "Hand",
        _COLUMNS,
        [Row(hand, [*cells]) for hand, *cells in lines],
    )
    often = sum(each.deals for each in found) / comb(52, 4)
    gain = sum(each.deals * each.gain for each in found) / comb(52, 4)
    summary = (
        f"Best play beats the house way in {percent(often)} of deals. "
        f"Over all deals that is worth {gain:.2%} of the wager."
    )
    return Sheet(summary, [grid], _NOTES)


def _search(hands: list[Comparison], text: str) -> Sheet:
    """Every hand that holds the cards or ranks typed, where P is any picture."""
    pictures = text.upper().count("P")
    try:
        slots = read_slots(re.sub("[pP]", " ", text))
    except InputError:
        raise InputError(
            f"{quoted(text)} is not a hand: type up to four ranks, as in Q8A4."
        ) from None
    if not 1 <= len(slots) + pictures <= 4:
        raise InputError(f"Type one to four cards, not {len(slots) + pictures}.")
    wanted = Counter(slot[0] for slot in slots if slot != ANY)

    def fits(hand: Comparison) -> bool:
        held = Counter(card.rank for card in hand.cards)
        return held >= wanted and sum((held - wanted)[rank] for rank in "JQK") >= pictures

    found = [*filter(fits, hands)]
    better = sum(each.gain > 0 for each in found)
    if len(found) > 1:
        summary = f"Best play beats the house way in {better:,} of these {len(found):,} hands."
    elif found[0].ways:
        summary = "Best play beats the house way here." if better else "The house way is best here."
    else:
        summary = "That is a natural, which is not set."
    about = "High comes first, then Low. The gain is a share of the wager."
    rows = [Row(hand, [*cells]) for hand, *cells in map(_written, found)]
    return Sheet(summary, [Grid("Hands found", about, "Hand", _COLUMNS, rows)], _NOTES)


@cache
def _comparisons(ties: Ties) -> list[Comparison]:
    """Every hand, the largest gains first."""
    wins, losses, columns = results_by_hand(ties)
    hands = []
    for hand, nets in zip(rank_hands(), wins - losses, strict=True):
        deals = prod(comb(4, copies) for _, copies in hand.counts)
        if not (usual := house_way(hand.cards)):
            hands.append(Comparison(hand.cards, deals))
            continue
        ways = (way for way in settings(hand.cards) if not way.foul)
        net, best = max((nets[columns[strengths_of(hand.cards, way)]], way) for way in ways)
        gain = int(net - nets[columns[hand.by_house_way]]) / HOUSE_DEALS
        both = best if gain else usual.setting, usual.setting
        hands.append(Comparison(hand.cards, deals, gain, both))
    return sorted(hands, key=lambda each: -each.gain)


def _written(hand: Comparison) -> tuple[str, ...]:
    ways = [f"{_ranks(way.high.plays)} / {_ranks(way.low.plays)}" for way in hand.ways]
    gain = f"+{hand.gain:.1%}" if hand.gain >= 0.0005 else "<0.1%" if hand.gain else "None"
    return _ranks(hand.cards), *(ways or ["Natural"] * 2), gain


def _any_picture(words: tuple[str, ...]) -> tuple[str, ...]:
    """Hands that differ only in which lone picture they hold are written alike."""
    is_lone = len(_PICTURE.findall(words[0])) == 1
    return tuple(_PICTURE.sub("P", each) for each in words) if is_lone else words


def _ranks(cards: tuple[Card, ...]) -> str:
    return dashed(sorted(cards, key=lambda card: -card.low))


CHARTS = {"setting": ("Where the house way is wrong", departures)}
