"""A studied range as text for the odds calculator."""

from collections import Counter
from itertools import combinations

import numpy as np

from standpat.coach.studying.figures import SeatRange
from standpat.coach.studying.line import written
from standpat.coach.studying.link import Link
from standpat.coach.studying.walk import study_at
from standpat.core.cards import parse_cards
from standpat.core.errors import InputError
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.hand import DEAL, DRAW, TURN
from standpat.solver.public import live_seats
from standpat.solver.showdown import is_last_round
from standpat.solver.study import Study

_LEAST = 0.0005


def copied(link: Link, seat: int) -> dict[str, object]:
    """The seat's ``text``, and as ``odds`` the calculator's question about all the ranges."""
    study = study_at(link)
    hand, steps = study.position.hand, study.position.public.steps
    if study.seat is None or seat not in (live := live_seats(hand)):
        raise InputError("A range is copied at a decision, for a seat that is still in the hand.")
    texts = {each: _text(study, each) for each in live}
    board = [cards_of(step.card)[0] for step in steps if step.kind == TURN]
    held = sum(hand.up[each] | hand.lost[each] for each in live)
    odds = {
        "game": link.setup.variant.key,
        "hands": [*texts.values()],
        "board": "".join(board),
        "dead": written(link.setup, cards_of(hand.exposed & ~held & ~bits_of(board))),
        "draws": hand.step_kinds[hand.step :].count(DRAW) if DRAW in hand.step_kinds else "",
    }
    return {"text": texts[seat], "odds": odds}


def _text(study: Study, seat: int) -> str:
    public, names = study.position.public, study.position.holdings(seat).names
    hand, weights = public.hand, SeatRange(study, seat).weights
    listed = {names[place]: float(weights[place]) for place in np.flatnonzero(weights).tolist()}
    ups = [cards_of(s.card)[0] for s in public.steps if s.kind == DEAL and s.seat == seat]
    if not ups:
        # Choices that are all of one size would be read as cards to keep.
        return _choices(listed, also=max(reversed(names), key=len))
    if not public.setup.variant.suits_matter:
        return f"{'?' * len(names[0])}{written(public.setup, ups)}={_choices(listed)}"
    if is_last_round(hand):
        listed = _before_the_last_card(listed)
    lost = "".join(cards_of(hand.lost[seat] & ~hand.first_up[seat]))
    choices = _choices({lost + name: weight for name, weight in listed.items()})
    return f"{'?' * hand.step_firsts[0]}{''.join(ups)}={choices}"


def _before_the_last_card(weights: dict[str, float]) -> dict[str, float]:
    """With suits, there are too many holdings of three cards to write out."""
    sums = Counter[str]()
    for name, weight in weights.items():
        cards = parse_cards(name)
        for fewer in combinations(cards, len(cards) - 1):
            sums["".join(fewer)] += weight  # type: ignore[assignment]
    most = max(sums.values())
    return {name: total / most for name, total in sums.items()}


def _choices(weights: dict[str, float], also: str = "") -> str:
    percents = {
        name: f"@{100 * weight:.1f}".removesuffix(".0").replace("@100", "")
        for name, weight in weights.items()
        if weight >= _LEAST
    }
    if also and also not in percents:
        percents[also] = "@0"
    return "/".join(name + percent for name, percent in percents.items())
