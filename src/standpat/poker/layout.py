"""Where every card is, as far as that is known."""

from collections.abc import Sequence

from standpat.core.cards import DECK, UNKNOWN, Card, repeated
from standpat.core.errors import IllegalMoveError
from standpat.poker.referee import Departure, Referee

_BURNS = 3  # A room that burns a card before each draw runs out this much sooner.
STUD_BURNS = 6  # One before each street, and the last card is never dealt.


def without(held: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    """What is left of a hand, where a card that was not known to be in it is an unknown one."""
    left = list(held)
    for card in sorted(cards, key=lambda card: card is UNKNOWN):
        if card not in left and UNKNOWN not in left:
            left = [UNKNOWN] * len(left)  # One of them went, and nobody saw which.
        left.remove(card if card in left else UNKNOWN)
    return left


def filled_in(held: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    """A hand in its own order, with newly seen cards in place of unknown ones."""
    news = iter([card for card in cards if card is not UNKNOWN and card not in held])
    return [next(news, UNKNOWN) if card is UNKNOWN else card for card in held]


def with_rank(wild: str | None, card: Card) -> str:
    """The wild ranks, once a table card has added its own."""
    return wild if wild and card.rank in wild else (wild or "") + card.rank


class Layout:
    """``out`` is the known cards that are not in the deck, and ``left`` the size of the deck."""

    def __init__(self, live: list[int], referee: Referee) -> None:
        self._live, self._referee = live, referee
        self.hands: list[list[Card]] = [[] for _ in live]
        self.up: list[list[Card]] = [[] for _ in live]
        self.discarded: list[set[Card]] = [set() for _ in live]
        self.board: list[Card] = []
        self.shared: list[Card] = []  # The table cards that play.
        self.was_reshuffled = False
        self.out: set[Card] = set()
        self.left = len(DECK)
        # Cards that a seat held before a discard that nobody saw.
        self._maybe_held: dict[int, set[Card]] = {}

    def in_play(self) -> set[Card]:
        """The known cards in live hands and on the table."""
        return {card for seat in self._live for card in self.hands[seat]}.union(self.board) - {
            UNKNOWN
        }

    def face_down(self, seat: int) -> list[Card]:
        hand, up = self.hands[seat], self.up[seat]
        return [card for card in hand if card not in up] if up else hand

    def left_for(self, seat: int) -> int:
        """Cards in the deck that the seat may get: its own discards are passed over."""
        return self.left - len(self.discarded[seat] - self.out)

    def deal(self, seat: int, cards: Sequence[Card], up: int) -> None:
        self._take(cards, self.hands[seat])
        if up:
            self.up[seat] += cards[-up:]

    def turn(self, card: Card, *, plays: bool) -> None:
        self._take((card,), self.board)
        if plays:
            self.shared.append(card)

    def replace(self, seat: int, cards: Sequence[Card]) -> bool:
        """Deal a draw's replacements, and say whether the deck had to be reshuffled."""
        if (
            len(cards) <= self.left
            and self.discarded[seat] <= self.out
            and self.out.isdisjoint(cards)
        ):
            self._take(cards, self.hands[seat])
            return False
        short = len(cards) - self.left_for(seat)
        again = self.out.intersection(cards)
        own = self.discarded[seat].intersection(cards)
        reshuffle = short > 0 or (bool(again) and short + _BURNS > 0)
        _refuse_repeats(cards, self.in_play() if reshuffle else self.out)
        if own:
            why = f"{min(own)} can't come back to the player who discarded it."
            self._referee.object(Departure.RESHUFFLE, why)
        if len(again) > max(short, 0):
            why = f"{min(again)} is dealt again before the deck has run out."
            self._referee.object(Departure.RESHUFFLE, why)
        if reshuffle:
            self.reshuffle()
        self._take(cards, self.hands[seat])
        return reshuffle

    def reshuffle(self) -> None:
        self.was_reshuffled = True
        self.out = self.in_play()
        self.left = len(DECK) - len(self.board) - sum(len(self.hands[s]) for s in self._live)

    def could_run_out(self, most_drawn: int) -> bool:
        """Whether the next round of draws might empty the deck of a room that burns cards."""
        return self.left - _BURNS < most_drawn * len(self._live)

    def discard(self, seat: int, cards: Sequence[Card]) -> None:
        kept = [card for card in self.hands[seat] if card not in cards]
        if UNKNOWN in cards or len(kept) + len(cards) != len(self.hands[seat]):
            kept = self._keep_unseen(seat, cards)
        self.hands[seat] = kept
        if self.up[seat]:
            self.up[seat] = [card for card in self.up[seat] if card not in cards]
        self.discarded[seat].update(cards)
        self.discarded[seat].discard(UNKNOWN)

    def _keep_unseen(self, seat: int, cards: Sequence[Card]) -> list[Card]:
        """What is left after a discard of cards that are not plainly in the hand."""
        self.reveal(seat, cards)
        held = self.hands[seat]
        if cards.count(UNKNOWN) > held.count(UNKNOWN):
            self._maybe_held.setdefault(seat, set()).update(set(held) - set(cards))
        return without(held, cards)

    def reveal(self, seat: int, cards: Sequence[Card]) -> None:
        """Learn that the seat holds these cards, or refuse if it cannot."""
        held = self.hands[seat]
        if twice := repeated(cards):
            raise IllegalMoveError(f"{twice} is named twice.")
        if len(cards) > len(held):
            raise IllegalMoveError(f"That is {len(cards)} cards, and the hand has {len(held)}.")
        news = [card for card in cards if card is not UNKNOWN and card not in held]
        if not news:
            return
        if len(news) > held.count(UNKNOWN):
            raise IllegalMoveError(f"{news[-1]} is not in the hand.")
        maybe = self._maybe_held.get(seat, set())
        _refuse_repeats(news, (self.out - maybe) | self.in_play())
        self.out.update(news)
        maybe.difference_update(news)
        self.hands[seat] = filled_in(held, news)

    def _take(self, cards: Sequence[Card], into: list[Card]) -> None:
        out, new = self.out, {*cards}
        if len(new) < len(cards) or not out.isdisjoint(new):
            _refuse_repeats(cards, out)
        out |= new
        out.discard(UNKNOWN)
        self.left -= len(cards)
        into += cards


def _refuse_repeats(cards: Sequence[Card], gone: set[Card]) -> None:
    if twice := repeated(cards):
        raise IllegalMoveError(f"{twice} is dealt twice.")
    if not gone.isdisjoint(cards):
        raise IllegalMoveError(f"{min(gone.intersection(cards))} is dealt twice.")
