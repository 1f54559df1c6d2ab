"""The rest of a two-handed pot as a tree. Its seats are 0 and 1, and its amounts half chips."""

from standpat.kernels.limit_engine.hand import BET, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.solver.public import live_seats
from standpat.solver.tabular.tree import Round, Start, Tree

# Steps of the game. Rounds of betting are odd, and draws even.
SECOND_ROUND, SECOND_DRAW, THIRD_ROUND, LAST_DRAW, LAST_ROUND = range(3, 8)
HALVES = 2  # Each seat is counted as having put in half of the dead money.

_FAR_DRAW = 2  # The most cards at the draw after next.


def tree_from(hand: HandRecord, draws: tuple[int, int], is_wide: bool = False) -> Tree:
    """``draws`` is the most cards that each seat takes at the next draw.

    At the one after, a seat may take two cards only if it has just taken as many, or ``is_wide``.
    """
    seats, most = live_seats(hand), _most_at_stake(hand)
    later = range(hand.step + 1 + hand.step % 2, LAST_ROUND + 1, 2)
    sizes = [hand.big_bet if hand.step_seconds[step] else hand.small_bet for step in later]
    rounds = [Round(HALVES * size, min(hand.cap, MOST_BETS)) for size in sizes]
    before = min(hand.put_in[seat] - hand.bets[seat] for seat in seats)
    first, has_acted, drawn = Round(0, cap=0), False, None
    if hand.need == BET:
        one, other = (HALVES * min(hand.bets[seat], most - before) for seat in seats)
        cap = max(min(hand.cap, max(MOST_BETS, hand.bets_made + 2)), hand.bets_made)
        first = Round(HALVES * hand.size, cap, seats.index(hand.turn), (one, other))
        has_acted = hand.queue == 1 << hand.turn
    elif hand.turn == seats[1]:
        drawn = hand.draws[seats[0]] % 6
    dead = _dead_money(hand)
    start = Start(HALVES * most + dead, has_acted, draws, drawn, _FAR_DRAW if is_wide else 1)
    return Tree([first, *rounds], [_FAR_DRAW] * len(rounds), HALVES * before + dead, start)


def in_chips(hand: HandRecord, seat: int) -> float:
    """What a seat wins from here on when it breaks even in the tree: its stake, and side pots."""
    most = _most_at_stake(hand)
    covers = hand.put_in[seat] + hand.stacks[seat] > most
    aside = sum(max(chips - most, 0) for chips in _folded(hand))
    return hand.put_in[seat] + _dead_money(hand) / HALVES + aside * covers


def _most_at_stake(hand: HandRecord) -> int:
    return min(hand.put_in[seat] + hand.stacks[seat] for seat in live_seats(hand))


def _dead_money(hand: HandRecord) -> int:
    """That both seats can win."""
    most = _most_at_stake(hand)
    return sum(min(chips, most) for chips in _folded(hand))


def _folded(hand: HandRecord) -> list[int]:
    return [hand.put_in[seat] for seat in range(hand.seats) if not hand.live >> seat & 1]
