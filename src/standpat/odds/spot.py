"""A question for the calculator, read and checked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from standpat.core.cards import DECK, RANKS, Card, parse_cards, rank_name, require_distinct
from standpat.core.errors import InputError, quoted
from standpat.core.numbers import plain
from standpat.games.arguments import described, is_list, list_of, require_order
from standpat.kernels.arrays import Cards
from standpat.odds import notation
from standpat.odds.notation import ANY, MOST_CARDS, HighRange, Slots, Written
from standpat.odds.ranges import Ranges

RANGED = "*"  # A slot that the seat's range fills.
MOST_DRAWS = 3
MOST_LISTED = 6_000_000  # Holdings, for all the ranges together: a second or two of work.
ANY_BADUGI = (1 << 13) - 1
NO_DEAL = "The ranges need the same cards: no deal was found that fits them all."

Text = str | Iterable[str]


@dataclass(frozen=True)
class Seat:
    """Each slot is a Card, ANY or RANGED. ``holdings`` has a column for each that is RANGED."""

    text: str
    slots: Slots
    holdings: Cards | None
    worst_pats: tuple[int, ...]

    @property
    def cards(self) -> list[Card]:
        return [slot for slot in self.slots if isinstance(slot, Card)]

    @property
    def is_known(self) -> bool:
        return len(self.cards) == len(self.slots)


@dataclass(frozen=True)
class Spot:
    game: str
    seats: tuple[Seat, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    unknown_dead: int
    draws: int

    @property
    def known(self) -> list[Card]:
        return [*self.board, *self.dead, *(card for seat in self.seats for card in seat.cards)]

    @property
    def room(self) -> int:
        """The cards that are not dead."""
        return len(DECK) - len(self.dead) - self.unknown_dead


def read_spot(game: str, hands: Sequence[Text], dead: Text, board: Text, draws: int | None) -> Spot:
    key = notation.poker_game(game).key
    draws = _draws(key, plain(draws))
    written = [_hand(key, hand) for hand in hands]
    if key == "gbu":
        require_order(board, "table cards")
    gone, table = notation.read_slots(_text(dead)), notation.read_slots(_text(board))
    _check_board(key, table)
    for hand in written:
        _check_hand(key, hand, table, draws)
    groups = [gone, table, *(hand.slots for hand in written)]
    _check_deck([slot for group in groups for slot in group])
    if key == "razz":
        groups = _with_suits(groups)
    gone, table, *slots = groups
    if ANY in table:
        raise InputError("Give only the table cards that have been turned.")
    if bare := [slot for slot in gone + table if slot in set(RANKS)]:
        raise InputError(f"Give the {bare[0]} a suit, as in {bare[0]}s: suits matter in this game.")
    named = {slot for group in groups for slot in group if isinstance(slot, Card)}
    shown = parse_cards(table)
    ranges = Ranges(key, set(DECK) - named, shown)
    written = [hand._replace(slots=own) for hand, own in zip(written, slots, strict=True)]
    _check_width(written, ranges)
    seats = tuple(_seat(hand, ranges, draws) for hand in written)
    known_dead = parse_cards(slot for slot in gone if slot != ANY)
    return Spot(key, seats, shown, known_dead, gone.count(ANY), draws)


def _hand(game: str, hand: Text) -> Written:
    if isinstance(hand, str):
        return notation.read_hand(game, hand)
    if game == "gbu":
        require_order(hand, "cards, with the up-card third,")
    words = _words(hand, "a hand")
    written = notation.read_hand(game, " ".join(words))
    if not written.choices and not written.worst_pats:
        notation.require_one_hand(", ".join(words), words)
    return written


def _text(cards: Text) -> str:
    return cards if isinstance(cards, str) else " ".join(_words(cards, "cards"))


def _words(cards: Text, what: str) -> list[str]:
    if not is_list(cards):
        raise InputError(
            f"That is not {what} but {described(cards)}: write it as text, such as As2d3h."
        )
    words = []
    for card in map(plain, list_of(cards, "cards", len(DECK))):
        # A number can only be a rank: 23 may be a card's code, but it is not a deuce and a three.
        if not isinstance(card, str) and not (type(card) is int and 2 <= card <= 10):
            raise InputError(f"A card is text, such as As, not {described(card)}.")
        # In a list of cards, such as a view's, ?? is one unknown card.
        words.append(ANY if card == "??" else str(card))
    return words


def _draws(game: str, draws: int | None) -> int:
    if game != "badugi":
        if draws is not None:
            raise InputError("Only Badugi has draws.")
        return 0
    if draws is not None and (type(draws) is not int or not 0 <= draws <= MOST_DRAWS):
        raise InputError(f"There can be 0 to {MOST_DRAWS} draws to come, not {quoted(draws)}.")
    return MOST_DRAWS if draws is None else draws


def _check_board(game: str, board: Slots) -> None:
    if game == "badugi" and board:
        raise InputError("Badugi has no table cards.")
    if game == "razz" and len(board) > 1:
        raise InputError(f"Razz has at most one common card, not {len(board)}.")
    if len(board) > 3:
        raise InputError(f"There are three table cards, not {len(board)}.")


def _check_hand(game: str, hand: Written, board: Slots, draws: int) -> None:
    name, size = quoted(hand.text), len(hand.slots)
    if game == "gbu":
        if size == 4 and len(board) < 3:
            raise InputError(f"{name} has a fourth card, which comes only after the Ugly.")
        if size not in (3, 4) or hand.width not in (0, 3):
            raise InputError(
                f"{name} must be the three cards as dealt, the up-card third, then any last card."
            )
        if not board and HighRange("wild", 0) in hand.choices:
            raise InputError(f"{name} needs the Good on the table, to say what is wild.")
    ranks = [slot[0] for slot in hand.slots if slot != ANY]
    if game == "badugi" and len(set(ranks)) < len(ranks) and set(hand.slots) & set(RANKS):
        raise InputError(
            f"{name} has a pair, and bare ranks must all count: give each card a suit."
        )
    most = MOST_CARDS[game] - (len(board) if game == "razz" else 0)
    if not 1 <= size <= most:
        common = " beside a common card" if most < MOST_CARDS[game] else ""
        raise InputError(f"{name} has {size} cards, and a hand has 1 to {most}{common}.")
    if len(hand.worst_pats) not in (0, 1, draws):
        raise InputError(f"{name} needs one rule for standing pat, or one for each draw.")


def _check_deck(slots: list[str]) -> None:
    require_distinct(slot for slot in slots if isinstance(slot, Card))
    for rank in RANKS:
        if (count := sum(slot[0] == rank for slot in slots)) > 4:
            raise InputError(
                f"That is {count} {rank_name(rank, plural=True)}, and a deck has four."
            )
    if len(slots) > len(DECK):
        raise InputError(f"That is {len(slots)} cards, and a deck has {len(DECK)}.")


def _with_suits(groups: list[Slots]) -> list[Slots]:
    """Give each bare rank a suit that is free. In Razz it cannot matter which."""
    free = [card for card in DECK if not any(card in group for group in groups)]
    suits = {rank: iter([card for card in free if card.rank == rank]) for rank in RANKS}
    return [
        tuple(next(suits[slot]) if slot in suits else slot for slot in group) for group in groups
    ]


def _to_list(hand: Written, ranges: Ranges) -> list[int]:
    """The places whose holdings have to be listed, if any."""
    slots, gbu = hand.slots, ranges.game == "gbu"
    bare = [place for place, slot in enumerate(slots) if slot in set(RANKS)]
    width = hand.width or (3 if gbu else len(slots))
    if bare and bare[-1] >= width:
        raise InputError(f"Give the {slots[bare[-1]]} in {quoted(hand.text)} a suit.")
    if not (hand.choices or bare or (ranges.barred and ANY in slots[:3])):
        return []
    return [place for place in range(width) if hand.choices or gbu or slots[place] != ANY]


def _check_width(hands: list[Written], ranges: Ranges) -> None:
    cost = sum(
        ranges.cost(tuple(hand.slots[place] for place in _to_list(hand, ranges)), hand.choices)
        for hand in hands
    )
    if cost > MOST_LISTED:
        raise InputError(
            f"The ranges are too wide to list, at over {MOST_LISTED:,} holdings: "
            "use fewer, or name more cards."
        )


def _seat(hand: Written, ranges: Ranges, draws: int) -> Seat:
    slots, holdings = hand.slots, None
    pats = hand.worst_pats or (ANY_BADUGI,)
    pats = pats if len(pats) == draws else pats * draws
    if listed := _to_list(hand, ranges):
        rows = ranges.holdings(tuple(slots[place] for place in listed), hand.choices)
        if not len(rows):
            raise InputError(f"The range {quoted(hand.text)} is empty: no cards left can fit it.")
        if ranged := [place for place in listed if not isinstance(slots[place], Card)]:
            holdings = rows[:, [listed.index(place) for place in ranged]]
            slots = tuple(RANGED if place in ranged else slot for place, slot in enumerate(slots))
    return Seat(hand.text, slots, holdings, pats)
