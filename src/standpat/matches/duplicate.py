"""Duplicate play: each deal is played once for every bot, with the bots moved round a seat.

A deal depends only on the match's seed and its own number, so any process can play any deal.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field

from standpat.bots.roster import BOTS
from standpat.core.dealer import Dealer
from standpat.core.errors import InputError, quoted
from standpat.core.moves import Move
from standpat.games.catalog import GameName, find_variant
from standpat.matches.entrants import BotError, Entrant, maker, require_fit
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Setup, usual_setup
from standpat.poker.stakes import Stakes
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView


class DuplicateDealer(Dealer):
    """Each seat has its own stream, so a fold or a draw elsewhere seldom changes its cards."""

    def __init__(self, key: str) -> None:
        super().__init__(seed=0)
        self._key = key
        self._streams: dict[int | None, random.Random] = {}

    def source(self, seat: int | None) -> random.Random:
        if seat not in self._streams:
            self._streams[seat] = random.Random(f"{self._key} cards {seat}")
        return self._streams[seat]


@dataclass(frozen=True)
class Match:
    """Every hand starts with the same ``stack`` in each seat.

    ``less_luck`` takes the luck of the later cards off the scores, and changes no hand.
    """

    game: GameName
    bots: tuple[str, ...]
    hands: int
    seed: int
    stakes: Stakes = field(default_factory=Stakes)
    stack: int = 1000
    less_luck: bool = False
    variant: Variant = field(init=False)  # Workers get this, so they never read the file.

    def __post_init__(self) -> None:
        game = find_variant(self.game, "A match")
        object.__setattr__(self, "variant", game)
        if not game.least <= len(self.bots) <= game.most:
            raise InputError(
                f"A match takes {game.least} to {game.most} bots, not {len(self.bots)}."
            )
        if self.hands < 1:
            raise InputError(f"A match needs at least one hand, not {quoted(self.hands)}.")
        self.setup()  # Refuses a limit or a stack that the game does not allow.

    @property
    def deals(self) -> int:
        return -(-self.hands // len(self.bots))

    @property
    def labels(self) -> list[str]:
        """The bots' names, numbered where the same one is entered twice."""
        bots = self.bots
        return [
            f"{name} {bots[: place + 1].count(name)}" if bots.count(name) > 1 else name
            for place, name in enumerate(bots)
        ]

    def require_entrants(self) -> None:
        """A wrong name or file is refused before any work."""
        for name in self.bots:
            maker(name)
            require_fit(name, PokerHand(self.setup(), Dealer(0)))

    def setup(self) -> Setup:
        # Bots are not told whom they face.
        return usual_setup(self.variant, self.stakes, [self.stack] * len(self.bots))


def play_deal(match: Match, deal: int) -> Iterator[tuple[list[int], PokerHand]]:
    """Each finished hand of one deal, after the list of which bot had each seat."""
    count, key = len(match.bots), f"{match.seed} {deal}"
    # A new order for each deal, since whom one sits beside matters too.
    order = random.Random(f"{key} seats").sample(range(count), count)
    for turn in range(min(count, match.hands - deal * count)):
        seating = order[turn:] + order[:turn]
        hand = PokerHand(match.setup(), DuplicateDealer(key))
        play_out(match, hand, seating, deal * count + turn + 1)
        yield seating, hand


def play_out(
    match: Match, hand: PokerHand, seating: list[int], number: int
) -> list[tuple[PokerView, Move]]:
    """Play the hand to its end, and give each move with the view that it was made from."""
    decisions = []
    seeds = random.Random(f"{match.seed} bots {number}")
    random.seed(seeds.getrandbits(64))  # For a user's bot that calls on the random module.
    entrants: dict[int, Entrant] = {}

    def entrant(seat: int) -> Entrant:
        if seat not in entrants:
            entrants[seat] = Entrant(match.bots[seating[seat]], seeds.getrandbits(64))
        return entrants[seat]

    try:
        while (seat := hand.turn) is not None:
            entrant(seat).play(hand, view := hand.view(seat))
            decisions.append((view, hand.moves[-1][1]))
        for seat, won in enumerate(hand.payoffs):
            if match.bots[seating[seat]] not in BOTS:
                entrant(seat).finish(hand.view(seat), won)
    except BotError as fault:
        label = match.labels[seating[seat or 0]]
        raise BotError(f"In hand {number} with seed {match.seed}, {label} {fault}") from None
    return decisions
