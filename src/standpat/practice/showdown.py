"""What "Which hand wins?" shares in the three poker games."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from standpat.core.cards import rank_name, repeated
from standpat.practice.question import Cards, Question, Row
from standpat.rankings.value import HandValue

LABELS = ("Hand A", "Hand B")
TIE = "They tie"
_PLACES = ("highest", "second", "third", "fourth", "fifth")


class Side(NamedTuple):
    label: str
    cards: Cards
    value: HandValue


def ranked(
    rng: Random, hands: Sequence[Cards], value: Callable[[Cards], HandValue]
) -> tuple[Side, Side] | None:
    """The better hand first, and either as likely to be Hand A. None if they share a card."""
    if repeated(hands[0] + hands[1]):
        return None
    sides = (
        Side(label, cards, value(cards))
        for label, cards in zip(rng.sample(LABELS, 2), hands, strict=True)
    )
    better, worse = sorted(sides, key=lambda side: side.value, reverse=True)
    return better, worse


def which_wins(
    better: Side, worse: Side, why: str, table: Row | None = None, wild: str | None = None
) -> Question:
    rows = [Row(s.label, s.cards, s.value.name, s.value.plays) for s in sorted((better, worse))]
    right = TIE if better.value == worse.value else better.label
    shown = (table, *rows) if table else tuple(rows)
    return Question("Which hand wins?", shown, (right,), why, (*LABELS, TIE), wild=wild)


def decider(one: HandValue, other: HandValue) -> int | None:
    """In a low game, the first place at which the cards that play differ in rank."""
    ranks = zip(one.plays, other.plays, strict=False)
    return next((place for place, (a, b) in enumerate(ranks) if a.rank != b.rank), None)


def lower_card(better: HandValue, worse: HandValue) -> str:
    """The end of a sentence, for two low hands of one shape."""
    place = decider(better, worse)
    assert place is not None
    ours, theirs = (a_rank(hand.plays[place].rank) for hand in (better, worse))
    if not place:
        return f"the highest card decides, and {ours} is lower than {theirs}"
    return f"they are level until the {_PLACES[place]} card, where {ours} is lower than {theirs}"


def a_rank(rank: str) -> str:
    return f"{'an' if rank in 'A8' else 'a'} {rank_name(rank)}"
