"""The betting between two players, from any decision to the end of its round or of the next.

The two are *sides* 0 and 1, in the order of their seats.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from standpat.kernels.limit_engine.betting import bet, open_betting, pass_turn
from standpat.kernels.limit_engine.hand import BET, FOLD, RAISE, SHOWDOWN, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.solver.public import choices_at, copied, live_seats

Pair = tuple[int, int]
Kind = Literal["decision", "fold", "deal", "showdown", "leaf"]

_MORE_BETS = 3  # That a tree allows for, where a round has already gone past MOST_BETS.


class Betting(NamedTuple):
    """A round as it stands, with a ``HandRecord``'s names and sides for seats."""

    turn: int
    stacks: Pair
    size: int
    cap: int
    bets: Pair = (0, 0)
    level: int = 0
    full: int = 0
    bets_made: int = 0
    acted: int = 0
    queue: int = 0b11


class Node(NamedTuple):
    kind: Kind
    round: int  # From the tree's first. A deal belongs to the round before it.
    side: int  # Who acts, or who has folded.
    paid: Pair  # Since the root.
    choices: tuple[int, ...] = ()
    children: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Tree:
    """Each node comes just before all those under it."""

    nodes: Sequence[Node]

    def place_after(self, choices: Sequence[int]) -> int:
        place = 0
        for choice in choices:
            place = self.nodes[place].children[self.nodes[place].choices.index(choice)]
        return place


class Pot(NamedTuple):
    """The chips in at the root: each side's, and those of each player who is out."""

    put_in: Pair
    dead: tuple[int, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.put_in) + sum(self.dead)

    def payoff(self, node: Node, side: int) -> tuple[float, float]:
        """What a side wins since the root, midway between winning and losing, and either's gap."""
        paid, theirs = node.paid[side], node.paid[1 - side]
        if node.kind != "showdown":
            return self.total + theirs if node.kind == "fold" and node.side != side else -paid, 0
        own, other = self.put_in[side] + paid, self.put_in[1 - side] + theirs
        contested = sum(min(chips, own, other) for chips in (own, other, *self.dead))
        unmatched = (self.total + paid + theirs - contested) * (own > other)
        return contested / 2 + unmatched - paid, contested / 2


def pot_of(hand: HandRecord) -> Pot:
    one, other = live_seats(hand)
    dead = (hand.put_in[seat] for seat in range(hand.seats) if seat not in (one, other))
    return Pot((hand.put_in[one], hand.put_in[other]), tuple(dead))


def rounds_left(hand: HandRecord) -> int:
    """This one included. Unused steps are zeros, so the count stops at the showdown."""
    kinds = hand.step_kinds
    return kinds[hand.step : kinds.index(SHOWDOWN)].count(BET)


def tree_from(hand: HandRecord, *, to_showdown: bool = True) -> Tree:
    """Otherwise it has leaves at the end of this round. The showdown must be two rounds away at
    most, and no face-up card may come before it."""
    bettings = [_betting_of(hand)]
    if to_showdown and rounds_left(hand) > 1:
        later = copied(hand)
        later.bets = [0] * len(later.bets)
        open_betting(later, hand.step_firsts[hand.step + 2], hand.step_seconds[hand.step + 2])
        later.turn = later.opener
        bettings.append(_betting_of(later)._replace(queue=0b11))
    # Deeper stacks all have one tree.
    most = sum(each.level + each.size * (each.cap + 1) for each in bettings)
    one, other = (min(stack, most) for stack in bettings[0].stacks)
    alike = tuple(each._replace(stacks=(one, other)) for each in bettings)
    return tree_of(alike, "showdown" if to_showdown else "leaf")


def _betting_of(hand: HandRecord) -> Betting:
    one, other = live_seats(hand)
    bets_made = hand.bets_made
    return Betting(
        turn=int(hand.turn == other),
        stacks=(hand.stacks[one], hand.stacks[other]),
        size=hand.size,
        cap=min(hand.cap, MOST_BETS if bets_made < MOST_BETS else bets_made + _MORE_BETS),
        bets=(hand.bets[one], hand.bets[other]),
        level=hand.level,
        full=hand.full,
        bets_made=bets_made,
        acted=hand.acted >> one & 1 | (hand.acted >> other & 1) << 1,
        queue=hand.queue >> one & 1 | (hand.queue >> other & 1) << 1,
    )


@lru_cache(maxsize=256)
def tree_of(rounds: tuple[Betting, ...], ending: Kind = "showdown") -> Tree:
    """The stacks are those of the first round."""
    nodes: list[Node] = []
    stacks = rounds[0].stacks

    def begin(number: int, paid: Pair) -> int:
        hand = HandRecord(seats=2, live=0b11)
        for name, value in rounds[number]._asdict().items():
            setattr(hand, name, list(value) if isinstance(value, tuple) else value)
        hand.stacks = [stacks[0] - paid[0], stacks[1] - paid[1]]
        hand.funded = (hand.stacks[0] > 0) | (hand.stacks[1] > 0) << 1
        hand.queue &= hand.funded
        return grow(number, hand, hand.turn)

    def grow(number: int, hand: HandRecord, first: int) -> int:
        place, paid = len(nodes), (stacks[0] - hand.stacks[0], stacks[1] - hand.stacks[1])
        nodes.append(Node(ending, number, hand.turn, paid))
        if hand.live != 0b11:
            nodes[place] = nodes[place]._replace(kind="fold")
        elif pass_turn(hand, first):
            side, choices, children = hand.turn, tuple(choices_at(hand)), []
            for choice in choices:
                bet(after := copied(hand), choice)
                children.append(grow(number, after, side + (choice != FOLD)))
            nodes[place] = Node("decision", number, side, paid, choices, tuple(children))
        elif number + 1 < len(rounds):
            nodes[place] = Node("deal", number, 0, paid, (), (begin(number + 1, paid),))
        return place

    begin(0, (0, 0))
    return Tree(nodes)


@lru_cache(maxsize=256)
def last_calls(tree: Tree, side: int) -> list[tuple[int, int, int]]:
    """Each decision at which a side may go straight to the showdown or raise, and those nodes."""
    return [
        (place, *node.children[-2:])  # type: ignore[misc]
        for place, node in enumerate(tree.nodes)
        if node.side == side
        and RAISE in node.choices
        and tree.nodes[node.children[-2]].kind == "showdown"
    ]
