"""Each hand's share of the pot if nobody bet again, by sampling the cards to come.

Any game is played out by ``odds.runouts``. One with the extra ``luck`` has a kernel of its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.games.extras import extra
from standpat.kernels import dealing, tally
from standpat.kernels.arrays import Cards, Ints
from standpat.odds import runouts
from standpat.poker.steps import Draw, Turn
from standpat.poker.variant import Variant

SAMPLES = 1024
WHOLE_POT = SAMPLES * runouts.POT  # Shares are whole numbers, so they add up the same anywhere.


class Position(NamedTuple):
    """``hands`` has the live seats' cards in the order dealt, with any that a table card took.

    ``step`` is the first that is still to be played, after each seat is dealt what it is ``owed``
    from a draw. ``gone`` is every card that has left the deck.
    """

    hands: list[list[Card]]
    owed: list[int]
    folded: list[bool]  # By the latest table card.
    board: list[Card]
    up: frozenset[Card]
    lost: frozenset[Card]
    gone: frozenset[Card]
    step: int


class Deals(NamedTuple):
    """Samples for a game's own kernel. ``cards`` has a row for each card, and a column a sample.

    ``rows`` names the rows of each seat's hand and then the board. Those from ``top`` are the
    deck, for the ``draws`` that are left.
    """

    cards: Cards
    rows: Ints
    top: int
    draws: int
    key: np.uint64


def shares(game: Variant, position: Position, key: int) -> list[int]:
    """Of ``WHOLE_POT``. Over all keys, the mean is the exact share."""
    if tuned := extra(game, "luck"):
        strengths = tuned.strengths(_deals(game, position, np.uint64(key)))
        sums = np.zeros((len(position.hands), 4), np.int64)
        scratch = np.empty((2, tally.TILE), np.int32)
        tally.count_results(strengths, np.empty(0, np.int32), scratch, sums)
        return list((sums[:, 2] * (runouts.POT // tally.POT)).tolist())
    seats = range(len(position.hands))
    left = [seat for seat in seats if not position.folded[seat]]
    if len(left) > 1:
        hands = [_down_and_up(position, seat) for seat in left]
        owed = [position.owed[seat] for seat in left]
        table = position.board, position.gone, position.step
        found = runouts.shares(game, hands, *table, key, owed=owed, samples=SAMPLES)
    else:
        left = left or list(seats)  # A card that folds everyone leaves them to share the pot.
        found = [WHOLE_POT // len(left)] * len(left)
    return [found[left.index(seat)] if seat in left else 0 for seat in seats]


def _down_and_up(position: Position, seat: int) -> tuple[list[Card], list[Card]]:
    held = [card for card in position.hands[seat] if card not in position.lost]
    return [c for c in held if c not in position.up], [c for c in held if c in position.up]


def _deals(game: Variant, position: Position, key: np.uint64) -> Deals:
    size, shared = game.own_cards, len(game.steps_of(Turn))
    draws = sum(isinstance(step, Draw) for step in game.steps[position.step :])
    spare = len(DECK) - len(position.gone) - sum(size - len(hand) for hand in position.hands)
    if spare < 0 or len(position.board) > shared:
        size, shared, spare = size - 1, shared + 1, 0  # Stud's last card is a common one.
    known = sorted(position.gone, key=lambda card: -card.code)
    places = {card: row for row, card in enumerate(known)}
    fresh = iter(range(len(known), len(DECK) + 1))

    def rows_of(cards: Sequence[Card], length: int) -> list[int]:
        padded = [*cards, *[UNKNOWN] * (length - len(cards))]
        return [next(fresh) if card is UNKNOWN else places[card] for card in padded]

    board = rows_of(position.board, shared)
    rows = np.array([rows_of(hand, size) + board for hand in position.hands], np.int64)
    top = next(fresh)
    cards = np.empty((top + min(spare, 3 * draws * len(rows)), SAMPLES), np.uint8)
    cards[: len(known)] = np.array([card.code for card in known])[:, None]
    dealing.random_places(cards, len(known), key, 0)
    dealing.settle(cards, len(known), len(known))
    return Deals(cards, rows, top, draws, key)
