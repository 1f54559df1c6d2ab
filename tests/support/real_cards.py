"""What a study's strategy is worth, by listing real cards and playing them in the real engine."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from bench.redealing import deck_with, down_cards, replayed, unseen_cards


def name_of(game, cards):
    if game == "razz":
        return "".join(card.rank for card in sorted(cards, key=lambda card: card.low))
    return "".join(sorted(cards, key=lambda card: card.code, reverse=True))


def real_downs(hand, seat):
    """Every set of down cards that a watcher could put the seat on."""
    view, unseen, size = hand.view(None), unseen_cards(hand), len(down_cards(hand, seat))
    bad = view.board[1].rank if hand.game == "gbu" and len(view.board) > 1 else None
    later = view.round == "Last card"
    downs = combinations(unseen, size)
    return [down for down in downs if sum(card.rank == bad for card in down) <= later]


def meetings(hand, downs):
    """For two seats' lists of down cards: which can be dealt together, and who wins."""
    view, strengths, bits = hand.view(None), [], []
    for seat, listed in downs.items():
        showing = (*view.up_cards[seat], *view.shared)
        values = (view.setup.variant.value((*down, *showing), view.wild) for down in listed)
        strengths.append(np.array([value.strength for value in values]))
        bits.append(np.array([sum(1 << card.code for card in down) for down in listed]))
    together = (bits[0][:, None] & bits[1] == 0).astype(float)
    return together, together * np.sign(strengths[0][:, None] - strengths[1])


class Node(NamedTuple):
    stage: int  # 1 once the last card has been dealt here.
    seat: int | None
    chances: np.ndarray | None
    children: list
    chips: dict  # At an ending, what each seat wins from the root if it has the better or worse.


class RealCards:
    """``ranges`` has weights by seat and holding. Keep them narrow: the matrices are dense."""

    def __init__(self, hand, study, ranges):
        self.hand, self.seats, view = hand, sorted(ranges), hand.view(None)
        downs = {
            seat: [d for d in real_downs(hand, seat) if name_of(hand.game, d) in ranges[seat]]
            for seat in self.seats
        }
        stages, self.sources = [downs], {}
        if view.street == 3:
            unseen = unseen_cards(hand)
            stages.append(
                {s: [(*d, c) for d in downs[s] for c in unseen if c not in d] for s in downs}
            )
            for seat, listed in downs.items():
                self.sources[seat] = np.arange(len(listed)).repeat(len(unseen) - len(listed[0]))
        self.names = [
            {s: [name_of(hand.game, d) for d in each[s]] for s in each} for each in stages
        ]
        self.weights = {s: np.array([ranges[s][n] for n in self.names[0][s]]) for s in self.seats}
        self.meetings = [meetings(hand, each) for each in stages]
        self.last_cards = self.meetings[-1][0].sum() / self.meetings[0][0].sum()
        edges, self.decks = self.meetings[-1][1], []
        for sign in (1, -1):
            places = np.argwhere(edges == sign)[0]
            cards = {s: stages[-1][s][p] for s, p in zip(self.seats, places, strict=True)}
            self.decks.append(deck_with(hand, cards))
        self.root = self._node(study, [])

    def values(self):
        """For the seat to act, by holding and move."""
        seat = self.root.seat
        rows = np.column_stack([self._worths(child, seat, 0) for child in self.root.children])
        return dict(zip(self.names[0][seat], rows / self._met(seat)[:, None], strict=True))

    def value(self, seat, *, responds=False):
        worths = self._worths(self.root, seat, 0, responds=responds)
        return self.weights[seat] @ worths / (self.weights[seat] @ self._met(seat))

    def exploitability(self):
        return np.mean([self.value(s, responds=True) - self.value(s) for s in self.seats])

    def _met(self, seat):
        together = self.meetings[0][0] if seat == self.seats[0] else self.meetings[0][0].T
        return together @ self.weights[sum(self.seats) - seat]

    def _node(self, study, moves):
        hands = [replayed(self.hand, deck) for deck in self.decks]
        for move in moves:
            for hand in hands:
                hand.play(move)
        now = hands[0]
        assert (study.is_over, study.seat, study.moves) == (now.is_over, now.turn, now.legal_moves)
        stage = int(len(now.dealer.dealt) > len(self.hand.dealer.dealt))
        if now.is_over:
            chips = {s: [h.stacks[s] - self.hand.stacks[s] for h in hands] for s in self.seats}
            return Node(stage, None, None, [], chips)
        strategy = study.strategy()
        chances = np.array([strategy[name] for name in self.names[stage][now.turn]])
        children = [self._node(study.play(move), [*moves, move]) for move in study.moves]
        return Node(stage, now.turn, chances, children, {})

    def _worths(self, node, seat, stage, reach=None, *, responds=False):
        other = sum(self.seats) - seat
        reach = self.weights[other] if reach is None else reach
        if node.stage > stage:
            later = self._worths(node, seat, 1, reach[self.sources[other]], responds=responds)
            return np.bincount(self.sources[seat], later) / self.last_cards
        if node.seat is None:
            (first_wins, first_loses), is_first = node.chips[seat], seat == self.seats[0]
            total, edge = (
                each @ reach if is_first else reach @ each for each in self.meetings[stage]
            )
            return (first_wins + first_loses) / 2 * total + (first_wins - first_loses) / 2 * edge
        reaches = reach * node.chances.T if node.seat == other else [reach] * len(node.children)
        worths = np.column_stack([
            self._worths(child, seat, stage, each, responds=responds)
            for child, each in zip(node.children, reaches, strict=True)
        ])  # fmt: skip
        if node.seat == other:
            return worths.sum(1)
        return worths.max(1) if responds else (worths * node.chances).sum(1)
