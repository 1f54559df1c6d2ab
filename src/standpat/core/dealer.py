"""The one source of chance. The games hold no deck order and no random generator."""

import random
from collections.abc import Iterable, Set

from standpat.core.cards import DECK, Card

Dice = tuple[int, int, int]
_SYSTEM = random.SystemRandom()  # Not kept in a dealer, which could then not be copied.


class Dealer:
    """Deals any ``stacked`` cards and ``rolls`` first, then at random, and remembers them all.

    Without a seed it uses the system's randomness. A new dealer stacked with another's ``dealt``
    and ``rolled`` deals the same hand again, which is how a saved hand is restored.
    """

    def __init__(
        self, seed: int | None = None, stacked: Iterable[Card] = (), rolls: Iterable[Dice] = ()
    ) -> None:
        self._random = None if seed is None else random.Random(seed)
        self.stack(stacked, rolls)
        self.dealt: list[Card] = []
        self.rolled: list[Dice] = []

    def stack(self, cards: Iterable[Card], rolls: Iterable[Dice] = ()) -> None:
        self._stacked = list(cards)[::-1]
        self._rolls = list(rolls)[::-1]

    def source(self, seat: int | None) -> random.Random:
        """Where a seat's cards come from. Duplicate play gives each seat its own."""
        return self._random or _SYSTEM

    def cards(self, count: int, barred: Set[Card], seat: int | None = None) -> list[Card]:
        """Distinct cards, each as likely as any other that is not barred."""
        if count + len(barred) > 52:
            raise RuntimeError("The deck has too few cards.")
        cards: list[Card] = []
        while count and self._stacked:
            cards.append(self._stacked.pop())
            count -= 1
        bits = self.source(seat).getrandbits
        while count:
            # Trying again, rather than taking a remainder, keeps the choice exactly even.
            code = bits(6)
            if code < 52 and (card := DECK[code]) not in barred and card not in cards:
                cards.append(card)
                count -= 1
        self.dealt += cards
        return cards

    def dice(self) -> Dice:
        roll = self.source(None).randint
        dice = self._rolls.pop() if self._rolls else (roll(1, 6), roll(1, 6), roll(1, 6))
        self.rolled.append(dice)
        return dice
