"""How the calculator's players draw: the numbers for ``kernels.discards``, and its answers."""

from collections.abc import Sequence

import numpy as np

from standpat.core.cards import Card
from standpat.kernels.arrays import Array, Cards, Ints
from standpat.kernels.discards import NONE, Rule, discard
from standpat.kernels.strengths import CARD_WORDS, NUMBERS, wild_word, word_of
from standpat.odds import shape
from standpat.odds.notation import ALWAYS_PAT, usual_pats
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant
from standpat.rankings.value import packed

_KEPT = (
    7  # The lowest ranks are always worth keeping: up to the seven, or with aces high the eight.
)
_MOST_FOLLOWED = 20_000  # Hands, in finding out how many cards a player may come to draw.


def rule_for(game: Variant, most: int, worst_pat: int) -> Rule:
    """``worst_pat`` is as ``notation`` reads it: the ranks up to the worst hand's, as bits."""
    size, for_high = min(game.most_cards, 5), int(shape.plays_high(game))
    if worst_pat == ALWAYS_PAT:
        return Rule(0, size, 1, NONE, NONE, 0, 0, 0)
    if (half := shape.low_half(game)) is None:
        return Rule(most, size, for_high, NONE, NONE, 0, 0, 0)
    kept = (1 << _KEPT) - 1
    if shape.is_badugi(half.ranking):
        return Rule(most, size, for_high, NONE, NUMBERS[half.ranking], worst_pat << 2, kept << 2, 0)
    ranks = [rank for rank in range(12, -1, -1) if worst_pat >> rank & 1][:size]
    unpaired = 8 if shape.straights_count(half.ranking) else 5
    digits = [13 - rank for rank in ranks]
    # Such as 8-3, which is too low to finish: then the rule is every hand that is lower still.
    floor = packed([size, unpaired, *digits, *[15] * (size - len(digits))], 7)
    # A player who would stand on a jack draws one to a ten.
    close = (1 << ranks[0]) - 1 | kept
    if half.qualifier:
        kept = close = (2 << shape.rank_order(half.ranking).index(half.qualifier)) - 1
    badugis = (NUMBERS[each.ranking] for each in game.halves if shape.is_badugi(each.ranking))
    low, badugi = NUMBERS[half.ranking], next(badugis, NONE)
    return Rule(most, size, for_high, low, badugi, floor, kept << 2, close << 2)


def kept_of(
    hands: Sequence[Sequence[Card]], fixed: Sequence[Card], wild: str | None, rule: Rule
) -> list[list[Card]]:
    """What is kept of each hand's face-down cards. ``fixed`` is the other cards that play."""
    thrown = _thrown(_table(hands), fixed, wild, rule).tolist()
    pairs = zip(hands, thrown, strict=True)
    return [[card for card in hand if not word_of([card]) & gone] for hand, gone in pairs]


def cards_kept(
    game: Variant,
    down: Sequence[Card],
    fixed: Sequence[Card] = (),
    *,
    draws_left: int,
    wild: str | None = None,
) -> list[Card]:
    """By the usual rule, at the first of ``draws_left`` draws."""
    most = game.steps_of(Draw)[-draws_left].up_to
    return kept_of([down], fixed, wild, rule_for(game, most, usual_pats(game, draws_left)[0]))[0]


def usually_thrown(game: Variant, hands: Cards) -> Array:
    """For each card of hands that show nothing, whether it goes at the first draw."""
    draws = game.steps_of(Draw)
    rule = rule_for(game, draws[0].up_to, usual_pats(game, len(draws))[0])
    words = CARD_WORDS[hands]
    return np.asarray(words & _thrown(words.T.copy(), (), game.wild, rule)[:, None] != 0)


def most_drawn(
    hands: Cards, owed: int, unseen: Sequence[Card], wild: str | None, rules: list[Rule]
) -> list[int]:
    """At each of some draws in a row, for any of ``hands``, which show nothing and are first dealt
    ``owed`` cards. It follows every card that can come, for as long as that is quick."""
    size, counts = hands.shape[1] + owed, []
    if len(hands) > _MOST_FOLLOWED:
        return [min(rule.most, size) for rule in rules]
    table = np.vstack([CARD_WORDS[hands.T], np.zeros((owed, len(hands)), np.int64)])
    deck = CARD_WORDS[[card.code for card in unseen]]
    for rule in rules:
        if owed > 1 or table.shape[1] * len(deck) ** owed > _MOST_FOLLOWED:
            counts.append(min(rule.most, size))
            continue
        if owed:
            cards, table = np.tile(deck, table.shape[1]), table.repeat(len(deck), 1)
            table[-1] = np.where(table[-1], table[-1], cards)
            table = table[:, (table[:-1] != table[-1]).all(0)]
        owed = int(np.bitwise_count(_thrown(table, (), wild, rule)).max(initial=0))
        table = table[:, np.unique(table.sum(0), return_index=True)[1]]
        counts.append(owed)
    return counts


def _table(hands: Sequence[Sequence[Card]]) -> Ints:
    codes = np.array([[card.code for card in hand] for hand in hands], np.int64)
    return CARD_WORDS[codes].T.copy()


def _thrown(table: Ints, fixed: Sequence[Card], wild: str | None, rule: Rule) -> Ints:
    others = np.full(table.shape[1], word_of(fixed))
    return np.asarray(discard(table, 0, len(table), others, wild_word(wild), rule))
