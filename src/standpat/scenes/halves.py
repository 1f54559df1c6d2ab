"""The two halves of a split pot: their names, each player's hands, and who was paid."""

from collections.abc import Sequence
from itertools import groupby

from standpat.poker import events as ev
from standpat.poker.pots import halved
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.rankings.value import HandValue
from standpat.scenes.messages import HalfHand, PaidHalf, SplitPot
from standpat.scenes.steps import cards_to_come


def pot_name(place: int, pots: int) -> str:
    if place == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {place}"


def _share_a_name(variant: Variant) -> bool:
    return len({half.ranking.half for half in variant.halves}) < len(variant.halves)


def half_labels(variant: Variant) -> list[str]:
    """ "High" and "Low", or for two kinds of low "A-5" and "2-7"."""
    rankings = [half.ranking for half in variant.halves]
    return [each.short or each.title if _share_a_name(variant) else each.half for each in rankings]


def half_in_a_sentence(variant: Variant, place: int) -> str:
    ranking = variant.halves[place].ranking
    return ranking.key if _share_a_name(variant) else ranking.half.lower()


def value_for(view: PokerView, seat: int, half: int | None) -> HandValue | None:
    """None if the seat's cards are not all known, or do not qualify."""
    value = view.value(seat)
    return value.halves[half] if value and half is not None else value


def half_hands(view: PokerView, seat: int, wins: Sequence[ev.Won]) -> list[HalfHand]:
    variant = view.setup.variant
    draws_left = len(view.draws[seat]) < len(variant.steps_of(Draw))
    lacking = "No {} yet" if draws_left or cards_to_come(variant, view.step) else "No {}"
    hands: list[HalfHand] = []
    for place, half in enumerate(variant.halves):
        value, none = value_for(view, seat, place), lacking.format(half.ranking.half.lower())
        hands.append({
            "name": value.name if value else none,
            "short": value.short if value else none,
            "qualifies": value is not None,
            "won": sum(dict(won.shares).get(seat, 0) for won in wins if won.half == place),
        })  # fmt: skip
    return hands


def split_pots(view: PokerView, wins: Sequence[ev.Won], places: Sequence[int]) -> list[SplitPot]:
    pots = view.pots()
    shown_down = (won for won in wins if won.half is not None)
    split: list[SplitPot] = []
    for place, group in groupby(shown_down, key=lambda won: won.pot):
        paid = {won.half: won for won in group}
        whole = any(won.whole for won in paid.values())
        halves = [
            _paid(view, paid[half], places)
            if half in paid
            else _unpaid(view, half, amount, whole=whole)
            for half, amount in enumerate(halved(pots[place].amount))
        ]
        split.append({"name": pot_name(place, len(pots)), "note": _note(halves), "halves": halves})
    return split


def _paid(view: PokerView, won: ev.Won, places: Sequence[int]) -> PaidHalf:
    value = value_for(view, won.shares[0][0], won.half)
    return {
        "amount": sum(chips for _, chips in won.shares),
        "shares": [{"seat": places[seat], "amount": chips} for seat, chips in won.shares],
        "hand": value.short if value else "",
        "board": [card for card in view.shared if value and card in value.plays],
    }


def _unpaid(view: PokerView, half: int, amount: int, *, whole: bool) -> PaidHalf:
    if whole:
        amount, why = 0, f"No {view.setup.variant.halves[half].ranking.half.lower()}"
    else:
        why = "" if amount else "No chip left"
    return {"amount": amount, "shares": [], "hand": why, "board": []}


def _note(halves: Sequence[PaidHalf]) -> str:
    winners = [{share["seat"] for share in half["shares"]} for half in halves if half["amount"]]
    if not all(winners):
        return ""
    if len(set().union(*winners)) == 1:
        return "Scoop"
    return "Quartered" if 2 in map(len, winners) and winners[0] != winners[-1] else ""
