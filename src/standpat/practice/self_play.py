"""Hands that ``strong`` plays against itself, in which to find decisions to practise."""

from collections.abc import Iterator
from random import Random

from standpat.bots.strong import Strong
from standpat.coach.studying.table import read_table
from standpat.core.dealer import Dealer
from standpat.poker.hand import PokerHand
from standpat.poker.view import PokerView
from standpat.workers.child import report

PLAYERS = 6


def decisions_of_a_hand(game: str, rng: Random, *, solves: bool) -> Iterator[PokerView]:
    """At a table as Study would set it, so that the two share their solves."""
    report()  # In a worker, this stops a search that nobody is waiting for.
    setup = read_table({"game": game, "players": str(PLAYERS)})
    hand = PokerHand(setup, Dealer(rng.getrandbits(64)))
    strong = Strong(rng.getrandbits(64), solves=solves)
    while not hand.is_over:
        yield (view := hand.view(hand.turn))
        hand.play(strong.act(view))
