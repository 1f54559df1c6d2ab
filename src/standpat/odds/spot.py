"""A question for the calculator, read and checked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from standpat.core.cards import DECK, RANKS, Card, parse_cards, rank_name, require_distinct
from standpat.core.errors import InputError, quoted
from standpat.core.numbers import plain
from standpat.games.arguments import described, is_list, list_of, require_order
from standpat.games.catalog import GameName
from standpat.kernels.arrays import Cards, Floats
from standpat.odds import notation, shape
from standpat.odds.moment import Moment
from standpat.odds.notation import ANY, LOST, HighRange, Slots, Written
from standpat.odds.ranges import WIDEST, Ranges
from standpat.poker.steps import Effect, Turn
from standpat.poker.variant import Variant

RANGED = "*"  # A slot that the seat's range fills.
MOST_LISTED = 6_000_000  # Holdings, for all the ranges together: a second or two of work.
ANY_BADUGI = (1 << 13) - 1
NO_DEAL = "The ranges need the same cards: no deal was found that fits them all."

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

Text = str | Iterable[str]


@dataclass(frozen=True)
class Seat:
    """Each slot is a Card, ANY, LOST or RANGED. ``holdings`` has a column for each RANGED.

    ``weights`` has one for each holding, unless all are as likely.
    """

    text: str
    slots: Slots
    holdings: Cards | None
    worst_pats: tuple[int, ...]
    weights: Floats | None = None

    @property
    def cards(self) -> list[Card]:
        return [slot for slot in self.slots if isinstance(slot, Card)]

    @property
    def is_known(self) -> bool:
        return ANY not in self.slots and RANGED not in self.slots

    @property
    def has_pairs(self) -> bool:
        """Of two cards of one rank the older is kept, so neither suit may always come first."""
        if self.holdings is None or self.holdings.shape[1] > WIDEST:
            return False
        ranks = np.sort(self.holdings >> 2, axis=1)
        return bool((ranks[:, 1:] == ranks[:, :-1]).any())


@dataclass(frozen=True)
class Spot:
    game: Variant
    seats: tuple[Seat, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    unknown_dead: int
    moment: Moment

    @property
    def draws(self) -> int:
        return len(self.moment.draws)

    @property
    def known(self) -> list[Card]:
        return [*self.board, *self.dead, *(card for seat in self.seats for card in seat.cards)]

    @property
    def room(self) -> int:
        """The cards that are not dead."""
        return len(DECK) - len(self.dead) - self.unknown_dead


def read_spot(
    game: GameName, hands: Sequence[Text], dead: Text, board: Text, draws: int | None
) -> Spot:
    game = notation.poker_game(game)
    if len(hands) > game.most:
        raise InputError(f"{game.title} is for at most {game.most} players, not {len(hands)}.")
    written = [_hand(game, hand) for hand in hands]
    if game.steps_of(Turn):
        require_order(board, "table cards")
    gone, table = notation.read_slots(_text(dead)), notation.read_slots(_text(board))
    _check_board(game, table)
    moment = Moment(game, len(table), plain(draws))
    for hand in written:
        _check_hand(game, hand, table, moment)
    groups = [gone, table, *(hand.slots for hand in written)]
    _check_deck([slot for group in groups for slot in group if slot != LOST])
    if not game.suits_matter:
        groups = _with_suits(groups)
    gone, table, *slots = groups
    if ANY in table:
        raise InputError("Give only the table cards that have been turned.")
    if bare := [slot for slot in gone + table if slot in set(RANKS)]:
        raise InputError(f"Give the {bare[0]} a suit, as in {bare[0]}s: suits matter in this game.")
    named = {slot for group in groups for slot in group if isinstance(slot, Card)}
    shown = parse_cards(table)
    wild = game.wild + moment.ranks_with(Effect.WILD, shown)
    ranges = Ranges(game, set(DECK) - named, wild, moment.ranks_with(Effect.DISCARD, shown))
    written = [hand._replace(slots=own) for hand, own in zip(written, slots, strict=True)]
    for hand in written:
        # A range's up-cards are found by their places, which a short hand shifts.
        if moment.missing(len(hand.slots)) and _to_list(hand, ranges) and _shows_cards(game):
            raise InputError(
                f"Give every card of {quoted(hand.text)} a suit, or write all its cards."
            )
    _check_width(written, ranges)
    seats = tuple(_seat(hand, ranges, len(moment.draws)) for hand in written)
    known_dead = parse_cards(slot for slot in gone if slot != ANY)
    return Spot(game, seats, shown, known_dead, gone.count(ANY), moment)


def _hand(game: Variant, hand: Text) -> Written:
    if isinstance(hand, str):
        return notation.read_hand(game, hand)
    if shape.is_ordered(game):
        require_order(hand, "cards, in the order dealt,")
    words = _words(hand, "a hand")
    written = notation.read_hand(game, " ".join(words))
    if not written.choices and not written.worst_pats:
        notation.require_one_hand(", ".join(words), words)
    return written


def _shows_cards(game: Variant) -> bool:
    return any(place.is_up for place in shape.places_of(game))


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


def _check_board(game: Variant, board: Slots) -> None:
    turns, has_common = len(game.steps_of(Turn)), shape.has_common_card(game)
    if len(board) <= turns + has_common:
        return
    cards = f"{_NUMBERS[turns]} table card{'s' * (turns != 1)}"
    if has_common:
        cards = f"{cards} and " * (turns > 0) + "at most one common card"
    raise InputError(f"{game.title} has {cards}, and the board gives {len(board)}.")


def _check_hand(game: Variant, hand: Written, board: Slots, moment: Moment) -> None:
    name, size = quoted(hand.text), len(hand.slots)
    is_common = len(board) > len(game.steps_of(Turn))
    if moment.most < size <= game.own_cards:
        step = game.step_in_a_sentence(moment.next)
        raise InputError(
            f"{name} has a {_PLACES[moment.most]} card, which comes only after {step}."
        )
    if size < moment.least > 1:
        raise InputError(_too_short(name, size, game, moment))
    most = game.own_cards - is_common
    if not 1 <= size <= most:
        common = " beside a common card" if is_common else ""
        raise InputError(
            f"{name} has {size} cards, and a hand has {moment.least} to {most}{common}."
        )
    if hand.choices and shape.is_ordered(game):
        first, places = shape.first_deal(game), shape.places_of(game)
        if hand.width > first or (hand.width < first and places[first - 1].is_up):
            raise InputError(f"A range must cover the {_NUMBERS[first]} cards as dealt: {name}.")
    wants_wild = any(isinstance(each, HighRange) and each.kind == "wild" for each in hand.choices)
    if wants_wild and not game.wild:
        if not (turns := shape.turns_with(game, Effect.WILD)):
            raise InputError(f"{game.title} has no wild cards.")
        if turns[0] > moment.last:
            card = game.step_in_a_sentence(turns[0])
            raise InputError(f"{name} needs {card} on the table, to say what is wild.")
    ranks = [slot[0] for slot in hand.slots if slot not in (ANY, LOST)]
    if shape.is_badugi_alone(game) and set(hand.slots) & set(RANKS):
        if len(set(ranks)) < len(ranks):
            raise InputError(
                f"{name} has a pair, and bare ranks must all count: give each card a suit."
            )
        if len(ranks) > 4:
            raise InputError(f"Bare ranks must all count, so give each card of {name} a suit.")
    if len(hand.worst_pats) not in (0, 1, len(moment.draws)):
        raise InputError(f"{name} needs one rule for standing pat, or one for each draw.")
    if LOST in hand.slots and not moment.has_hidden_losses:
        raise InputError(f"{name} has a lost card, but no table card took any before a draw.")


def _too_short(name: str, size: int, game: Variant, moment: Moment) -> str:
    if moment.is_drawing:
        most, draw = moment.dealt - moment.least, game.step_in_a_sentence(moment.next)
        return f"{name} keeps {size} of {moment.dealt} cards, and {draw} changes at most {most}."
    order = "each deal's up-cards last and " if shape.is_ordered(game) else ""
    cards = f"the {_NUMBERS[moment.dealt]} cards as dealt"
    return f"{name} must be {cards}, with {order}? for any that is unknown."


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
    """Give each bare rank a suit that is free. It cannot matter which."""
    free = [card for card in DECK if not any(card in group for group in groups)]
    suits = {rank: iter([card for card in free if card.rank == rank]) for rank in RANKS}
    return [
        tuple(next(suits[slot]) if slot in suits else slot for slot in group) for group in groups
    ]


def _to_list(hand: Written, ranges: Ranges) -> list[int]:
    """The places whose holdings have to be listed, if any."""
    slots, game = hand.slots, ranges.game
    is_ordered, first = shape.is_ordered(game), shape.first_deal(game)
    bare = [place for place, slot in enumerate(slots) if slot in set(RANKS)]
    width = hand.width or len(slots)
    if is_ordered and not hand.choices:
        width = min(first, width) if first <= WIDEST and LOST not in slots[:first] else 0
    if bare and bare[-1] >= width:
        raise InputError(f"Give the {slots[bare[-1]]} in {quoted(hand.text)} a suit.")
    # A few unknown cards are dealt faster from one list than from one for each.
    if not (hand.choices or bare or (ranges.barred and first <= 3 and ANY in slots[:width])):
        return []
    return [place for place in range(width) if hand.choices or is_ordered or slots[place] != ANY]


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
    slots, holdings, weights = hand.slots, None, None
    pats = hand.worst_pats or notation.usual_pats(ranges.game, draws)
    pats = pats if len(pats) == draws else pats * draws
    if listed := _to_list(hand, ranges):
        wanted = tuple(slots[place] for place in listed)
        if hand.weights:
            rows, weights = ranges.weighed(wanted, hand.choices, hand.weights)
        else:
            rows = ranges.holdings(wanted, hand.choices)
        if not len(rows):
            raise InputError(f"The range {quoted(hand.text)} is empty: no cards left can fit it.")
        if ranged := [place for place in listed if not isinstance(slots[place], Card)]:
            holdings = rows[:, [listed.index(place) for place in ranged]]
            slots = tuple(RANGED if place in ranged else slot for place, slot in enumerate(slots))
    if holdings is None or weights is None or weights.min() == weights.max():
        return Seat(hand.text, slots, holdings, pats)
    return Seat(hand.text, slots, holdings, pats, weights / weights.max())
