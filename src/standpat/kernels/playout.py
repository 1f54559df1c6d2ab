"""Playing any game to its showdown, for a vector of deals at a time.

The game comes as a *script*, with a row of numbers for each thing to be done, so one compiled
kernel serves every game. ``state`` has a row for each fact about the table and about each seat.
"""

from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.discards import Rule, append, discard
from standpat.kernels.elementwise import Each, any_of, count, larger, narrow, row, set_row, where
from standpat.kernels.strengths import (
    ACE_TO_FIVE,
    EVERY_CARD,
    EVERY_SUIT,
    LEAST_LIVE,
    strength,
    unpaired_low,
)
from standpat.kernels.vectors import LANES, admit_elementwise, lane_numbers, load, store

admit_elementwise()

# The first rows of the state. SHARED is the table cards that play.
WILD, SHARED, BOARD, DECK, WAS_RESHUFFLED, SEATS = range(6)
# A seat's rows. FOLDED is the number of the card that put it out, and OWED the cards due to it.
# SEEN is all that it has held. With draws to play, each face-down card has a row from DOWN.
HAND, UP, FOLDED, OWED, SEEN, DOWN = range(6)

# What a line of the script starts with, and then holds. A seat is given as its first row.
GIVE = 0  # A seat, the batch's row, and HAND or UP. For when nothing depends on the deck or order.
DEAL = 1  # A seat, the batch's row or FROM_DECK, HAND or UP, and how many must be owed.
TURN = 2  # An effect, the batch's row or FROM_DECK, whether it plays, and its number.
DRAW = 3  # A seat, its face-down cards, and a Rule.
REMOVE = 4  # Nothing, and a row of the batch to take out of the deck.
REFILL = 5  # Cards for each seat, cards for the table, and the most that a seat has drawn.
COMMON = 6  # Turn a common card if there is not one each. Otherwise each seat is owed one.
LINE = 3 + len(Rule._fields)
FROM_DECK = -1
PLAIN, MAKES_WILD, DISCARDS, FOLDS = range(4)

_STEP = 0x9E37_79B9_7F4A_7C15 - 2**64


@inlined
def _scrambled(state: Each) -> Each:
    """As in ``chance``."""
    state = (state ^ state >> 30) * (0xBF58_476D_1CE4_E5B9 - 2**64)
    state = (state ^ state >> 27) * (0x94D0_49BB_1331_11EB - 2**64)
    return state ^ state >> 31


@inlined
def _word(codes: Each) -> Each:
    return 4 << ((codes & 3) << 4 | codes >> 2)


@inlined
def _add(state: Ints, place: int, cards: Each) -> None:
    set_row(state, place, row(state, place) | cards)


@called
def _reshuffle(state: Ints, stride: int, wanted: Each) -> None:
    held = row(state, BOARD)
    for seat in range(SEATS, len(state), stride):
        held = held | where(row(state, seat + FOLDED) == 0, row(state, seat + HAND), 0)
    set_row(state, DECK, where(wanted > 0, held ^ EVERY_CARD, row(state, DECK)))
    _add(state, WAS_RESHUFFLED, wanted)


@called
def _from_deck(state: Ints, stride: int, barred: Each, wanted: Each, chance: Each) -> Each:
    """A card where ``wanted`` is 1, passing over those that are ``barred``."""
    has_run_out = row(state, DECK) & ~barred == 0
    if any_of(has_run_out):
        _reshuffle(state, stride, where(has_run_out, wanted, 0))
    cards = row(state, DECK) & ~barred
    skipped, place = (_scrambled(chance) >> 32) * count(cards) >> 32, cards & 0
    for level in range(6):
        width = 32 >> level
        passed = count(cards >> place & (1 << width) - 1)
        place = where(skipped >= passed, place + width, place)
        skipped = where(skipped >= passed, skipped - passed, skipped)
    card = wanted << place & cards
    set_row(state, DECK, row(state, DECK) ^ card)
    return card


@inlined
def _live(state: Ints, stride: int) -> Each:
    live = row(state, WILD) & 0
    for seat in range(SEATS, len(state), stride):
        live = live + (row(state, seat + FOLDED) == 0)
    return live


@inlined
def _turn(state: Ints, stride: int, card: Each, effect: int, number: int) -> None:
    rank = card | card >> 32
    alike = ((rank | rank >> 16) & 0xFFFF) * EVERY_SUIT
    if effect == MAKES_WILD:
        _add(state, WILD, alike)
    for seat in range(SEATS, len(state), stride):
        if effect == DISCARDS:
            for place in range(stride):
                if place <= UP or place >= DOWN:
                    set_row(state, seat + place, row(state, seat + place) & ~alike)
        elif effect == FOLDS:
            is_hit = (row(state, seat + UP) & alike > 0) & (row(state, seat + FOLDED) == 0)
            _add(state, seat + FOLDED, where(is_hit, number, 0))


@called
def _draw(state: Ints, script: Ints, line: int) -> None:
    seat, places, of = script[line, 1], script[line, 2], script[line, 3:]
    rule = Rule(of[0], of[1], of[2], of[3], of[4], of[5], of[6], of[7])
    fixed = row(state, seat + UP) | row(state, SHARED)
    thrown = discard(state, seat + DOWN, places, fixed, row(state, WILD), rule)
    set_row(state, seat + HAND, row(state, seat + HAND) ^ thrown)
    set_row(state, seat + OWED, count(thrown))


@inlined
def _play(state: Ints, stride: int, script: Ints, cards: Cards, start: int, seed: Each) -> None:
    for line in range(len(script)):
        action, seat, source = script[line, 0], script[line, 1], script[line, 2]
        if action == GIVE:
            card = _word(load(cards, source, start))
            _add(state, seat + HAND, card)
            if script[line, 3] == UP:
                _add(state, seat + UP, card)
            continue
        chance = seed + line * _STEP
        if action == DEAL:
            is_due = (row(state, seat + OWED) >= script[line, 4]) & (row(state, seat + FOLDED) == 0)
            if not any_of(is_due):
                continue
            if source == FROM_DECK:
                due = chance & 0 | is_due
                card = _from_deck(state, stride, row(state, seat + SEEN), due, chance)
            else:
                card = where(is_due, _word(load(cards, source, start)), 0)
            _add(state, seat + HAND, card)
            _add(state, seat + SEEN, card)
            if script[line, 3] == UP:
                _add(state, seat + UP, card)
            else:
                append(state, seat + DOWN, stride - DOWN, card)
        elif action == TURN:
            if source == FROM_DECK:
                card = _from_deck(state, stride, chance & 0, chance & 0 | 1, chance)
            else:
                card = _word(load(cards, source, start))
            _add(state, BOARD, card)
            _add(state, SHARED, card * script[line, 3])
            _turn(state, stride, card, script[line, 1], script[line, 4])
        elif action == DRAW:
            _draw(state, script, line)
        elif action == REMOVE:
            set_row(state, DECK, row(state, DECK) & ~_word(load(cards, source, start)))
        elif action == REFILL:
            needed = _live(state, stride) * script[line, 1] + script[line, 2]
            needed = needed + row(state, WAS_RESHUFFLED) * script[line, 3]
            _reshuffle(state, stride, chance & 0 | (count(row(state, DECK)) < needed))
        else:
            is_short = chance & 0 | (count(row(state, DECK)) < _live(state, stride))
            _add(state, SHARED, _from_deck(state, stride, chance & 0, is_short, chance))
            for seat in range(SEATS, len(state), stride):
                set_row(state, seat + OWED, is_short ^ 1)


@kernel
def play_out(
    cards: Cards,
    script: Ints,
    opening: Ints,
    stride: int,
    halves: Ints,
    key: int,
    first: int,
    state: Ints,
    out: Strengths,
) -> None:
    """Fill a row of ``out`` for each half and seat, for at least ``LANES`` deals.

    ``opening`` is the state that each deal starts from, and ``stride`` the rows of a seat.
    ``halves`` has each ranking's number and the least strength that qualifies; the rest get 0.
    """
    deals = cards.shape[1]
    for block in range(0, deals, LANES):
        start = min(block, deals - LANES)  # A deal that is played twice comes out the same.
        for place in range(len(opening)):
            set_row(state, place, opening[place])
        chance = lane_numbers() + (first + start)
        if stride > DOWN:  # Otherwise every card is in the batch.
            chance = _scrambled(chance * _STEP + key)
        _play(state, stride, script, cards, start, chance)
        place = 0
        for half in range(len(halves)):
            ranking, floor = halves[half, 0], halves[half, 1]
            for seat in range(SEATS, len(state), stride):
                hand = row(state, seat + HAND) | row(state, SHARED)
                if floor and ranking == ACE_TO_FIVE:
                    made = unpaired_low(hand)
                else:
                    made = larger(strength(ranking, hand, row(state, WILD)), LEAST_LIVE)
                folded = narrow(row(state, seat + FOLDED))
                made = where(folded > 0, folded, made)
                store(out, place, start, where(made >= floor, made, 0))
                place += 1
