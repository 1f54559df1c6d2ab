"""Heads-up Badugi's public tree, and where a hand of real cards stands in it."""

from collections.abc import Iterable, Sequence

from standpat.core.errors import InputError, quoted
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.extras.badugi.trained.values import discards
from standpat.kernels.tabular.layout import BET, DRAW
from standpat.poker import events as ev
from standpat.poker.setup import Post, Setup
from standpat.poker.view import PokerView
from standpat.solver.tabular.tree import Node, Round, Tree

PublicMove = str | int  # A betting move by its name, or a number of cards drawn.

KEY = "badugi"
SMALL_BET = 10
DRAWS = (3, 2, 2)
_ROUNDS = (Round(10, opener=1, blinds=(10, 5)), Round(10), Round(20), Round(20))
_MOST_CARDS = 4


def badugi_tree(draws: Sequence[int] = DRAWS) -> Tree:
    """With fewer than three draws, a shorter game for trials."""
    if not 1 <= len(draws) <= 3 or any(type(n) is not int or not 0 <= n <= 4 for n in draws):
        raise InputError(f"Give one to three draws of 0 to 4 cards each, not {list(draws)}.")
    return Tree(_ROUNDS[: len(draws) + 1], draws)


def is_this_game(tree: Tree, view: PokerView) -> bool:
    raises = [sum(act.action in RAISES for act in acts) for acts in view.actions]
    stacks = [stack + bet for stack, bet in zip(view.stacks, view.bets, strict=True)]
    return fits(tree, view.setup, view.street, stacks, max(raises[0] + 1, *raises))


def fits(tree: Tree, setup: Setup, street: int, stacks: Sequence[int], most_bets: int) -> bool:
    """Two seats, the usual stakes at any size, and stacks that will seldom matter.

    Each must cover this round's cap, and a bet and a raise in every later round. ``stacks`` are as
    the round began, and ``most_bets`` is the most that any round has had.
    """
    stakes, unit = setup.stakes, setup.stakes.small_bet
    if setup.variant.id != KEY or len(setup.stacks) != 2 or len(tree.rounds) != 4:
        return False
    if (stakes.limit, stakes.big_bet, stakes.cap) != ("fixed", 2 * unit, tree.rounds[0].cap):
        return False
    blinds = {Post(1, "small blind", unit // 2), Post(0, "big blind", unit)}
    if unit % 2 or len(setup.posts) != 2 or set(setup.posts) != blinds:
        return False
    if most_bets > tree.rounds[0].cap:  # Only in another room's history.
        return False
    now, *later = tree.rounds[street:]
    to_come = (now.cap * now.bet + sum(2 * each.bet for each in later)) * unit // SMALL_BET
    return min(stacks) >= to_come


def public_history(view: PokerView) -> list[PublicMove]:
    return [
        event.action if isinstance(event, ev.Acted) else len(event.discards)
        for event in view.events
        if isinstance(event, ev.Acted | ev.Drew)
    ]


def follow(tree: Tree, history: Iterable[PublicMove]) -> tuple[int, Node]:
    """The spot and node of the decision that comes next."""
    spot, node = 0, tree.nodes[tree.root[0]]
    for step in history:
        spot, node = tree.after(spot, node, move_number(tree, node, step))
    if not node.moves:
        raise InputError("The hand is over, so there is no move to make.")
    return spot, node


def steps_at(tree: Tree, node: Node) -> list[PublicMove]:
    """The node's moves, in order."""
    if node.kind == DRAW:
        return list(range(node.moves))
    raising = "raise" if node.street == 0 or tree.faces_bet(node) else "bet"
    steps: list[PublicMove] = (
        ["fold", "call", raising] if tree.faces_bet(node) else ["check", raising]
    )
    return steps[: node.moves]


def move_number(tree: Tree, node: Node, step: PublicMove) -> int:
    """A draw that is too large for the tree counts as the largest in it."""
    steps = steps_at(tree, node)
    if node.kind == DRAW and isinstance(step, int) and 0 <= step <= _MOST_CARDS:
        return min(step, node.moves - 1)
    if node.kind == BET and step in RAISES and steps[-1] in RAISES:
        return node.moves - 1
    if step not in steps:
        due = ", ".join(map(str, steps)) or "nothing, as the hand is over"
        raise InputError(f"{quoted(step)} cannot come next in this hand. The choice is: {due}.")
    return steps.index(step)


def move_for(view: PokerView, step: PublicMove) -> Move:
    if isinstance(step, int):
        return Move("discard", None, discards(view.cards, step)) if step else STAND_PAT
    return next(move for move in view.legal_moves if move.action == step)
