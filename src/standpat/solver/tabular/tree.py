"""The public tree of a two-player limit game: every bet and every number of cards drawn.

Millions of nodes repeat a few patterns. So a *street*, which is one round of betting and the draw
after it, is stored once for each shape, and a *spot* is one history up to the start of a street.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import BET, DRAW, FOLD, NEXT, SHOWDOWN

NOBODY = 2
_POT_SIZES = (30, 50, 80)  # What each player has put in, to part pots into four sizes.


class Round(NamedTuple):
    bet: int
    cap: int = 4
    opener: int = 0
    blinds: tuple[int, int] = (0, 0)


class Start(NamedTuple):
    """For a tree that begins in the middle of a hand. A round with a cap of 0 has no betting."""

    stack: int = 1 << 62  # The most that each can have put in at the end, the ante included.
    has_acted: bool = False  # The opener's opponent has, so a check or call ends the round.
    draws: tuple[int, int] | None = None  # The most cards for each seat at the first draw.
    drawn: int | None = None  # What seat 0 has drawn already. Its only move is then to stand pat.
    least_draw: int = 1  # Anyone may take so many cards, however few they took last time.


class Node(NamedTuple):
    """A bet's children go fold, check or call, raise. A draw's go by the number of cards."""

    kind: int
    street: int
    seat: int = 0  # Who acts, or who has folded.
    first: int = 0  # The first child, or for NEXT, which of the street's exits this is.
    moves: int = 0
    chips: int = 0  # What the loser has put in during this street.
    row: int = 0  # Where the node starts in its spot, with a row for each move,
    short_row: int = 0  # and with each node's last row left out.
    after_drawing: int = -1  # For the second to draw, how many cards the first took.
    locked: bool = False


class Summary(NamedTuple):
    """What the spots of a group share. On the first street, the draws are given as 4."""

    street: int
    pot: int
    raiser: int  # Who last raised on the street before, or NOBODY.
    first_drew: int
    second_drew: int


_SUMMARIES = (4, len(_POT_SIZES) + 1, 3, 5, 5)


class _Exit(NamedTuple):
    chips: int
    raiser: int
    drew: tuple[int, ...]


@dataclass
class _Shape:
    root: int
    street: int
    limits: tuple[int, ...]  # Of each seat's draw.
    room: int  # The most that each can bet.
    exits: list[_Exit]
    end: int = 0
    rows: int = 0
    short_rows: int = 0

    def facts(self) -> tuple[int, ...]:
        return self.root, self.end, self.rows, self.short_rows, len(self.exits)


class Tree:
    """``draws`` is the most cards for each draw. Nobody takes more than last time, or than one.

    The arrays are by spot, street after street. ``group`` numbers like spots, and each group
    has one of ``summaries`` and a spot among ``samples``.
    """

    def __init__(
        self,
        rounds: Sequence[Round],
        draws: Sequence[int] = (),
        ante: int = 0,
        start: Start | None = None,
    ) -> None:
        self.rounds, self.draws, self._start = tuple(rounds), tuple(draws), start or Start()
        self.nodes: list[Node] = []
        self._shapes: dict[tuple[int, tuple[int, ...], int], _Shape] = {}
        # A spot's columns: street, chips put in by each, last raiser, and the last two draws.
        level = np.array([[0, ante, NOBODY, 4, 4]])
        levels, facts = [], []
        while len(level):
            street = int(level[0, 0])
            rules = self.rounds[street]
            rooms = np.minimum(self._start.stack - level[:, 1], rules.cap * rules.bet)
            _, sample, which = np.unique(rooms * 25 + level[:, 3] * 5 + level[:, 4], True, True)
            shapes = [self._shape(street, level[n, 3:].tolist(), int(rooms[n])) for n in sample]
            known = np.array([shape.facts() for shape in shapes])
            levels.append(level)
            facts.append(known[which])
            level = _following(level, shapes, which)
        spots = np.concatenate(levels)
        self.root, self.end, self.rows, self.short_rows, exits = np.concatenate(facts).T.copy()
        self.street, self.paid = spots[:, :2].T.copy()
        self.following = 1 + np.cumsum(exits) - exits
        pot = np.searchsorted(_POT_SIZES, self.paid, side="left")
        summary = np.ravel_multi_index((self.street, pot, *spots[:, 2:].T), _SUMMARIES)
        groups, self.samples, self.group = np.unique(summary, True, True)
        self.summaries = [
            *map(Summary._make, np.transpose(np.unravel_index(groups, _SUMMARIES)).tolist())
        ]

    def starts(self, widths: Sequence[int], *, short: bool = False) -> Ints:
        """Where each spot starts in an array whose rows have each street's width, then its end."""
        sizes = (self.short_rows if short else self.rows) * np.array(widths)[self.street]
        return np.concatenate(([0], np.cumsum(sizes)))

    def group_starts(self, widths: Sequence[int], *, short: bool = False) -> Ints:
        """The same, for an array with one spot for each group."""
        sizes = np.diff(self.starts(widths, short=short))[self.samples]
        return np.concatenate(([0], np.cumsum(sizes)))

    def after(self, spot: int, node: Node, move: int) -> tuple[int, Node]:
        spot, place = self.place_after(spot, node, move)
        return spot, self.nodes[place]

    def place_after(self, spot: int, node: Node, move: int) -> tuple[int, int]:
        """The spot, and the node's place in ``nodes``."""
        child = self.nodes[node.first + move]
        if child.kind != NEXT:
            return spot, node.first + move
        spot = int(self.following[spot]) + child.first
        return spot, int(self.root[spot])

    def decisions(self, spot: int) -> list[Node]:
        return [node for node in self.nodes[self.root[spot] : self.end[spot]] if node.moves]

    def faces_bet(self, node: Node) -> bool:
        return node.kind == BET and self.nodes[node.first].kind == FOLD

    def first_choice(self, node: Node) -> int:
        """The engine's number for a node's first move: it starts from a fold, or from pat."""
        return int(node.kind == BET and not self.faces_bet(node))

    def _shape(self, street: int, drew: list[int], room: int) -> _Shape:
        last, least = street == len(self.draws), self._start.least_draw
        limits = () if last else tuple(min(self.draws[street], max(count, least)) for count in drew)
        if limits and not street:
            limits = self._start.draws or limits
            limits = limits if self._start.drawn is None else (0, limits[1])
        if (key := (street, limits, room)) not in self._shapes:
            shape = self._shapes[key] = _Shape(self._reserve(1), *key, [])
            rules, has_acted = self.rounds[street], self._start.has_acted and not street
            if room:
                self._bet(shape, shape.root, rules.opener, rules.blinds, NOBODY, has_acted)
            else:
                self._draw(shape, shape.root, _Exit(0, NOBODY, ()))
            shape.end = len(self.nodes)
            self._number_rows(shape)
        return self._shapes[key]

    def _reserve(self, count: int) -> int:
        self.nodes += [Node(FOLD, 0)] * count
        return len(self.nodes) - count

    def _bet(
        self,
        shape: _Shape,
        place: int,
        seat: int,
        bets: tuple[int, int],
        raiser: int,
        has_acted: bool = True,  # Whether the other seat has.
    ) -> None:
        street, most = shape.street, max(bets)
        folds, raises = bets[seat] < most, most < shape.room
        child = self._reserve(1 + folds + raises)
        self.nodes[place] = Node(BET, street, seat, child, 1 + folds + raises)
        if folds:
            self.nodes[child] = Node(FOLD, street, seat, chips=bets[seat])
            child += 1
        if has_acted:
            self._draw(shape, child, _Exit(most, raiser, ()))
        else:
            self._bet(shape, child, 1 - seat, (most, most), raiser)
        if raises:
            total = min(most + self.rounds[street].bet, shape.room)
            self._bet(shape, child + 1, 1 - seat, (most, total) if seat else (total, most), seat)

    def _draw(self, shape: _Shape, place: int, leaving: _Exit) -> None:
        seat, street, limits = len(leaving.drew), shape.street, shape.limits
        if not limits:
            self.nodes[place] = Node(SHOWDOWN, street, chips=leaving.chips)
        elif seat == 2:
            self.nodes[place] = Node(NEXT, street, first=len(shape.exits))
            shape.exits.append(leaving)
        else:
            child = self._reserve(limits[seat] + 1)
            node = Node(DRAW, street, seat, child, limits[seat] + 1)
            self.nodes[place] = node._replace(after_drawing=leaving.drew[0]) if seat else node
            for count in range(limits[seat] + 1):
                shown = count if seat or street else self._start.drawn or count
                drawn = _Exit(leaving.chips, leaving.raiser, (*leaving.drew, shown))
                self._draw(shape, child + count, drawn)

    def _number_rows(self, shape: _Shape) -> None:
        """Each seat's rows lie together, since training reads and writes them together."""
        for seat in (0, 1):
            for place in range(shape.root, shape.end):
                node = self.nodes[place]
                if node.moves and node.seat == seat:
                    self.nodes[place] = node._replace(row=shape.rows, short_row=shape.short_rows)
                    shape.rows += node.moves
                    shape.short_rows += node.moves - 1


def _following(level: Ints, shapes: list[_Shape], which: Ints) -> Ints:
    """The next street's spots."""
    if not shapes[0].exits:
        return level[:0]
    exits = [np.array([(1, w.chips, w.raiser, *w.drew) for w in s.exits]) for s in shapes]
    spots: Ints = np.concatenate([exits[shape] for shape in which])
    counts = np.array([len(each) for each in exits])[which]
    spots[:, :2] += np.repeat(level[:, :2], counts, axis=0)
    return spots
