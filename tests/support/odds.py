"""Slow, plain ways to the same odds, sharing nothing with the calculator but the rankings."""

import random
from collections.abc import Callable, Iterable, Sequence
from math import sqrt

from standpat import Card, Move, Odds, deal
from standpat.core.cards import DECK, parse_cards
from standpat.rankings.badugi import counting_cards


def unseen(*texts: str) -> list[Card]:
    gone = parse_cards(" ".join(texts))
    return [card for card in DECK if card not in gone]


def shares(strengths: Sequence[int]) -> list[float]:
    best = max(strengths)
    return [(strength == best) / strengths.count(best) for strength in strengths]


def mean(rows: Iterable[Sequence[float]]) -> list[float]:
    return [sum(column) / len(column) for column in zip(*rows, strict=True)]


def equities(odds: Odds) -> list[float]:
    return [player.equity for player in odds.players]


def assert_near(figures: Sequence[float], sampled: Sequence[float], samples: int) -> None:
    for figure, other in zip(figures, sampled, strict=True):
        assert abs(figure - other) <= 4 * sqrt(figure * (1 - figure) / samples) + 1e-12


def assert_agrees(sampled: Odds, figures: Sequence[float]) -> None:
    assert not sampled.exact
    for player, figure in zip(sampled.players, figures, strict=True):
        assert abs(player.equity - figure) <= 4 * player.stderr + 1e-12


def discards(hand: Sequence[Card], worst: int = 13) -> tuple[Card, ...]:
    keep = counting_cards(hand)
    if len(keep) == 4 and keep[0].low > worst:
        keep = keep[1:]
    return tuple(card for card in hand if card not in keep)


def played(
    game: str, players: int, deck: str, hands: int, draw: Callable[[int, Sequence[Card]], tuple]
) -> list[list[float]]:
    """Each seat's share of the pot in hands that the real engine deals and nobody folds."""
    chance, results = random.Random(7), []
    for _ in range(hands):
        hand = deal(game, players, seed=chance.getrandbits(60), deck=deck)
        while (seat := hand.turn) is not None:
            moves = [move for move in hand.legal_moves if move.action != "fold"]
            if moves[0].action == "stand pat":
                thrown = draw(seat, hand.state.layout.hands[seat])
                moves = [Move("discard", None, thrown)] if thrown else moves
            hand.play(moves[0])
        paid = hand.state.chips.put_in
        results.append([(net + paid[0]) / sum(paid) for net in hand.payoffs])
    return results
