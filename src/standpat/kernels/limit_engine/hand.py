"""The record of one fixed-limit hand."""

from dataclasses import dataclass

from standpat.kernels.limit_engine.jitable import integers

SEATS = 8
STREETS = 5

# How hands are ranked.
BADUGI, ACE_TO_FIVE, HIGH = range(3)
# Kinds of step. The first four are also what a hand can be waiting for.
BET, DRAW, DEAL, TURN, SHOWDOWN = range(5)
OVER = SHOWDOWN
# Who opens, and what a table card does.
AFTER_BLINDS, LEFT_OF_BUTTON, HIGHEST_CARD, LOWEST_BOARD = range(4)
NO_EFFECT, WILD, DISCARD, FORCE_OUT = range(4)
# Betting choices. To check or bring it in is to call. In a draw, the choice is a number of cards.
FOLD, CALL, RAISE = range(3)
CHOICES = 5
# What a seat has done on a street. Raises are counted above these bits.
CHECKED, CALLED, RAISED = 1, 2, 4
NOT_DRAWN = 5


@dataclass(slots=True)
class HandRecord:
    """Compiled code gets a NumPy record with the same fields. An unknown card has no bit."""

    # The game.
    ranking: int = 0
    deck: int = 0
    step_kinds: list[int] = integers(12)
    step_firsts: list[int] = integers(12)  # Cards down, the opener, or the effect.
    step_seconds: list[int] = integers(12)  # Cards up, or whether bets are big.
    small_bet: int = 0
    big_bet: int = 0
    small_blind: int = 0
    big_blind: int = 0
    ante: int = 0
    bring_in: int = 0
    cap: int = 0
    seats: int = 0

    # Where the hand stands.
    step: int = 0
    street: int = 0
    need: int = 0
    turn: int = 0
    queue: int = 0  # Seats still to bet, draw or be dealt to.
    cards_due: int = 0
    live: int = 0
    forced_out: int = 0

    # Chips.
    pot: int = 0
    funded: int = 0  # Seats with chips behind.
    stacks: list[int] = integers(SEATS)
    bets: list[int] = integers(SEATS)
    put_in: list[int] = integers(SEATS)
    won: list[int] = integers(SEATS)

    # This round of betting, named as in ``poker.betting`` and ``poker.limits``.
    opener: int = 0
    size: int = 0
    level: int = 0
    full: int = 0
    bets_made: int = 0
    acted: int = 0
    awaiting_bring_in: int = 0
    completing: int = 0

    # Cards.
    left: int = 0  # Not known to have been dealt.
    cards_left: int = 0
    cards: list[int] = integers(SEATS)
    up: list[int] = integers(SEATS)
    thrown: list[int] = integers(SEATS)  # Discards, which only their seat has seen.
    lost: list[int] = integers(SEATS)  # Taken by a table card, for all to see.
    board: int = 0
    wild: int = 0
    barred: int = 0  # The rank that a table card has taken from every hand.
    exposed: int = 0  # Every card that has been face up.

    # The history so far. The long lists are by street, then seat.
    aggressor: int = 0
    first_up: list[int] = integers(SEATS)
    last_up: list[int] = integers(SEATS)
    street_bets: list[int] = integers(STREETS)
    lines: list[int] = integers(STREETS * SEATS)
    draws: list[int] = integers(SEATS)  # Base six, the latest draw lowest.
    # The place in a table of whole histories, which only that table's reader moves on.
    spot: int = 0
    node: int = 0
