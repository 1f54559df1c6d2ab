"""A hand as it is stored: its cards and moves, from which the engine plays it again."""

from dataclasses import dataclass, field, replace

from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.setup import HOUSE_SPOT, BaiBuuSetup
from standpat.core.cards import parse_cards
from standpat.core.dealer import Dealer, Dice
from standpat.core.game import Game
from standpat.games.catalog import shipped_game
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Post, usual_setup
from standpat.poker.variant import Variant
from standpat.room.definitions import Definition
from standpat.room.settings import Settings
from standpat.scenes.stage import Stage

LiveHand = PokerHand | BaiBuuHand


@dataclass(slots=True)
class Entrant:
    """Someone dealt in. ``person`` is None for a computer, and ``place`` is at the table."""

    member: int
    person: str | None
    name: str
    place: int
    stack: int
    posts: bool = False  # A live big blind, for one that they missed.


@dataclass(slots=True)
class SavedHand:
    """``entrants`` are in the hand's seat order. ``started`` is in Unix seconds."""

    number: int
    game: str
    size: int
    settings: Settings
    entrants: list[Entrant]
    started: float
    shaker: int | None = None
    cards: str = ""
    dice: list[Dice] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)
    shown: list[int] = field(default_factory=list)  # Winners who chose to show afterwards.
    definition: Definition | None = None  # Of a poker game. The first release stored none.
    level: int | None = None  # Of its tournament, from 1.

    @property
    def played_game(self) -> Game:
        return self.definition.variant if self.definition else shipped_game(self.game)

    @property
    def stage(self) -> Stage:
        return Stage(self.number, self.size, tuple(entrant.place for entrant in self.entrants))

    def seat_of(self, person: str) -> int | None:
        return next((seat for seat, e in enumerate(self.entrants) if e.person == person), None)

    def restore(self, dealer: Dealer | None = None) -> LiveHand:
        """The hand as it stood. ``dealer`` deals whatever is still to come."""
        dealer = dealer or Dealer()
        if self.cards:
            dealer.stack(parse_cards(self.cards), self.dice)
        hand = self._deal(dealer)
        for seat, move in self.moves:
            hand.play(move, seat=seat)
        if isinstance(hand, PokerHand):
            for seat in self.shown:
                hand.state.show(seat, hand.state.layout.hands[seat])
        return hand

    def catch_up(self, hand: LiveHand) -> None:
        self.cards = "".join(hand.dealer.dealt)
        self.dice = list(hand.dealer.rolled)
        self.moves += [(seat, str(move)) for seat, move in hand.moves[len(self.moves) :]]

    def without(self, seat: int) -> "SavedHand":
        """The same Bai Buu hand, less a player who has not wagered."""
        shaker = self.shaker
        return replace(
            self,
            entrants=self.entrants[:seat] + self.entrants[seat + 1 :],
            moves=[(mover - (mover > seat), move) for mover, move in self.moves],
            shaker=None if shaker is None or shaker == seat else shaker - (shaker > seat),
        )

    def _deal(self, dealer: Dealer) -> LiveHand:
        stacks = tuple(entrant.stack for entrant in self.entrants)
        names = tuple(entrant.name for entrant in self.entrants)
        if isinstance(game := self.played_game, Variant):
            stakes = self.settings.poker_stakes(game)
            usual = usual_setup(game, stakes, stacks, names)
            seats = [seat for seat, entrant in enumerate(self.entrants) if entrant.posts]
            extra = [Post(seat, "extra blind", stakes.big_blind) for seat in seats]
            return PokerHand(replace(usual, posts=(*usual.posts, *extra)), dealer)
        spots = tuple(HOUSE_SPOT + 1 + entrant.place for entrant in self.entrants)
        setup = BaiBuuSetup(self.settings.baibuu_stakes(), stacks, spots, names, self.shaker)
        return BaiBuuHand(setup, dealer)
