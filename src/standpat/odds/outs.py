"""One hand on its own: the next cards that improve it, and how it will finish."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from standpat.core.cards import DECK, Card, rank_name
from standpat.core.errors import InputError, quoted
from standpat.odds.classes import CLASSES, class_of
from standpat.odds.equity import Method, solve
from standpat.odds.notation import ANY
from standpat.odds.results import Outs
from standpat.odds.spot import RANGED, Seat, Spot, Text, read_spot
from standpat.rankings import ace_to_five, badugi, high

# What a hand is called, and a standing by which lower is better.
Standing = tuple[tuple[int, ...], str]
# A hand's full name now, its standing now, and its standing with a next card, if one is to come.
Outlook = tuple[str, Standing, Callable[[Card], Standing] | None]
Made = dict[str, tuple[str, ...]]

_NUMBERS = ("One", "Two", "Three", "Four")


def outs(
    game: str,
    hand: Text,
    *,
    dead: Text = "",
    board: Text = "",
    draws: int | None = None,
    seed: int | None = None,
) -> Outs:
    """The next cards that lift a hand to a better class, and its chance of finishing in each."""
    spot = read_spot(game, [hand], dead, board, draws)
    (seat,) = spot.seats
    method, ahead = Method(seed=seed), prospects(spot, 0)
    if ahead["needs_suits"]:
        raise InputError(
            f"The outs of {quoted(seat.text)} depend on its suits here: give each card one."
        )
    if ahead["holds"] is None:
        raise InputError(
            f"Outs need every card of the hand, and {quoted(seat.text)} leaves some open."
        )
    odds = solve(spot, method)
    facts = ahead["holds"], ahead["outs"], ahead["unseen"]
    return Outs(seat.text, *facts, odds.players[0].finishes, odds.exact, odds.samples)


def prospects(spot: Spot, place: int) -> dict[str, Any]:
    """A seat's ``holds`` and ``outs``, among ``unseen`` cards.

    Bare ranks get their outs as ranks, if those are the same whatever the hand's suits.
    """
    seat, holds, made = spot.seats[place], None, Made()
    unseen, needs_suits = len(DECK) - len(spot.known), False
    if seat.is_known:
        holds, made = improvements(spot, place)
    elif spot.game != "razz" and _has_known_ranks(seat):
        answers = (_by_rank(*improvements(each, place)) for each in _in_every_suit(spot, place))
        first = next(answers)
        needs_suits = any(answer != first for answer in answers)
        holds, made = (None, {}) if needs_suits else first
        unseen -= seat.slots.count(RANGED)
    return {"holds": holds, "outs": made, "unseen": unseen, "needs_suits": needs_suits}


def _has_known_ranks(seat: Seat) -> bool:
    if ANY in seat.slots or seat.holdings is None:
        return False
    return bool((seat.holdings >> 2 == seat.holdings[0] >> 2).all())


def _in_every_suit(spot: Spot, place: int) -> Iterator[Spot]:
    seat = spot.seats[place]
    assert seat.holdings is not None
    for codes in map(iter, seat.holdings.tolist()):
        slots = tuple(DECK[next(codes)] if slot == RANGED else slot for slot in seat.slots)
        known = replace(seat, slots=slots, holdings=None)
        yield replace(spot, seats=(*spot.seats[:place], known, *spot.seats[place + 1 :]))


def _by_rank(holds: str, made: Made) -> tuple[str, Made]:
    return holds, {name: tuple(card[0] for card in cards) for name, cards in made.items()}


def improvements(spot: Spot, seat: int) -> tuple[str, Made]:
    """What a known hand holds, and its outs by what they make, the best first."""
    outlook = {"badugi": _badugi, "razz": _razz, "gbu": _gbu}[spot.game]
    holds, now, after = outlook(spot, seat)
    made: dict[Standing, list[str]] = {}
    for card in sorted(set(DECK) - set(spot.known), key=lambda card: (card.low, card.code)):
        if after and (standing := after(card))[0] < now[0]:
            made.setdefault(standing, []).append(card.rank if spot.game == "razz" else card)
    return holds, {name: tuple(cards) for (_, name), cards in sorted(made.items())}


def _class(game: str, strength: int) -> Standing:
    place = class_of(game, strength)
    return (0, place), CLASSES[game][place][0]


def _badugi(spot: Spot, seat: int) -> Outlook:
    from standpat.odds.badugi import kept

    cards, pats = spot.seats[seat].cards, spot.seats[seat].worst_pats
    keep = kept(cards, *pats[:1])

    def after(card: Card) -> Standing:
        # A badugi that would be broken on the draw after is no out.
        return _class("badugi", badugi.value(kept([*keep, card], *pats[1:2])).strength)

    value = badugi.value(keep)
    return value.name, _class("badugi", value.strength), after if pats and len(keep) < 4 else None


def _razz(spot: Spot, seat: int) -> Outlook:
    cards = [*spot.seats[seat].cards, *spot.board]

    def standing(hand: Sequence[Card]) -> Standing:
        ranks = {card.low: card.rank for card in hand}
        if len(ranks) >= 5:
            return _class("razz", ace_to_five.strength(hand))
        top = rank_name(ranks[max(ranks)])
        name = f"{_NUMBERS[len(ranks) - 1]} to {'an' if top in ('ace', 'eight') else 'a'} {top}"
        return (5 - len(ranks), max(ranks)), name

    after = None if len(cards) == 7 else lambda card: standing([*cards, card])
    return ace_to_five.value(cards).name, standing(cards), after


def _gbu(spot: Spot, seat: int) -> Outlook:
    cards, board = spot.seats[seat].cards, spot.board

    def value(hand: Sequence[Card], table: Sequence[Card]) -> tuple[int, str]:
        good, bad, ugly = (*(card.rank for card in table), None, None, None)[:3]
        if hand[2].rank == ugly != bad:
            return 0, CLASSES["gbu"][-1][0]
        best = high.value([*(c for c in hand[:3] if c.rank != bad), *hand[3:], *table], good)
        return best.strength, best.name

    def after(card: Card) -> Standing:
        strength, _ = (
            value(cards, [*board, card]) if len(board) < 3 else value([*cards, card], board)
        )
        return _class("gbu", strength)

    strength, name = value(cards, board)
    return name, _class("gbu", strength), after if strength and len(cards) < 4 else None
