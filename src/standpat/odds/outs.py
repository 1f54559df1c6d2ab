"""One hand on its own: the next cards that improve it, and how it will finish."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from standpat.core.cards import DECK, SUITS, Card, rank_name
from standpat.core.errors import InputError, quoted
from standpat.games.catalog import GameName
from standpat.odds import drawing, shape
from standpat.odds.classes import class_of, classes_of
from standpat.odds.equity import Method, solve
from standpat.odds.moment import Holding
from standpat.odds.notation import ANY
from standpat.odds.results import Outs
from standpat.odds.spot import RANGED, Seat, Spot, Text, read_spot
from standpat.poker.steps import Draw, Turn
from standpat.poker.variant import Variant

# A standing by which lower is better, and what it is called.
Standing = tuple[tuple[int, ...], str]
Made = dict[str, tuple[str, ...]]

_NUMBERS = ("One", "Two", "Three", "Four")
_NOTHING: Standing = (9,), ""


def outs(
    game: GameName,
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
    (player,) = odds.players
    halves = {half.name: half.finishes for half in player.halves}
    return Outs(seat.text, *facts, player.finishes, odds.exact, odds.samples, halves)


def prospects(spot: Spot, place: int) -> dict[str, Any]:
    """A seat's ``holds`` and ``outs``, among ``unseen`` cards.

    Bare ranks get their outs as ranks, if those are the same whatever the hand's suits.
    """
    seat, holds, made = spot.seats[place], None, Made()
    unseen, needs_suits = len(DECK) - len(spot.known), False
    if seat.is_known:
        holds, made = improvements(spot, place)
    elif spot.game.suits_matter and _has_known_ranks(seat):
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
    others = [[at for at, card in enumerate(spot.known) if card.suit == suit] for suit in SUITS]
    tried = set()
    for codes in map(iter, seat.holdings.tolist()):
        slots = tuple(DECK[next(codes)] if slot == RANGED else slot for slot in seat.slots)
        # Two hands that differ only by the names of suits that nobody else holds are alike.
        own = [[at for at, card in enumerate(slots) if card[1:] == suit] for suit in SUITS]
        if (pattern := repr(sorted(zip(others, own, strict=True)))) in tried:
            continue
        tried.add(pattern)
        known = replace(seat, slots=slots, holdings=None)
        yield replace(spot, seats=(*spot.seats[:place], known, *spot.seats[place + 1 :]))


def _by_rank(holds: str, made: Made) -> tuple[str, Made]:
    return holds, {name: tuple(card[0] for card in cards) for name, cards in made.items()}


def improvements(spot: Spot, seat: int) -> tuple[str, Made]:
    """What a known hand holds, and its outs by what they make, the best first."""
    game = spot.game
    unseen = sorted(set(DECK) - set(spot.known), key=lambda card: (card.low, card.code))
    held, nexts = _outlook(spot, spot.seats[seat], unseen)
    now, names = _standings(game, held), shape.half_names(game)
    made: dict[tuple[Standing, ...], list[str]] = {}
    for card, after in zip(unseen, nexts, strict=False):
        pairs = zip(_standings(game, after), now, strict=True)
        gains = tuple(new if new[0] < old[0] else _NOTHING for new, old in pairs)
        if set(gains) != {_NOTHING}:
            made.setdefault(gains, []).append(card if game.suits_matter else card.rank)

    def label(gains: tuple[Standing, ...]) -> str:
        both = (f"{half}: {name}" for half, (_, name) in zip(names, gains, strict=True) if name)
        return " / ".join(both) if len(gains) > 1 else gains[0][1]

    if held.is_folded:
        return classes_of(game, int(bool(game.halves[0].qualifier)))[-1][0], {}
    holds = game.value(held.down + held.fixed, held.wild).name
    return holds, {label(gains): tuple(cards) for gains, cards in sorted(made.items())}


def _outlook(spot: Spot, seat: Seat, unseen: Sequence[Card]) -> tuple[Holding, list[Holding]]:
    """The hand now, and with each card that may come next, if one is to come."""
    game, moment, slots, board = spot.game, spot.moment, seat.slots, spot.board
    held = moment.holding(slots, board)
    if moment.is_drawing:
        return _drawing(spot, seat, held, unseen)
    is_common = len(board) > len(game.steps_of(Turn))
    if len(slots) < moment.most - is_common and not moment.stays_short:
        return held, [moment.holding((*slots, card), board) for card in unseen]
    if isinstance(game.steps[moment.next], Turn):
        return held, [moment.holding(slots, (*board, card)) for card in unseen]
    if moment.draws:  # The last of the deals has been written, so the draw is next after all.
        return _drawing(spot, seat, held, unseen)
    return held, []


def _drawing(
    spot: Spot, seat: Seat, held: Holding, unseen: Sequence[Card]
) -> tuple[Holding, list[Holding]]:
    game, missing = spot.game, spot.moment.missing(len(seat.slots))
    draws = zip(game.steps_of(Draw)[-spot.draws :], seat.worst_pats, strict=True)
    rule, *later = [drawing.rule_for(game, step.up_to, pat) for step, pat in draws]
    kept = held.down
    if not missing or shape.is_badugi_alone(game):
        rule = rule._replace(most=max(rule.most - missing, 0))
        (kept,) = drawing.kept_of([kept], held.fixed, held.wild, rule)
    hands = [[*kept, card] for card in unseen] if missing or kept != held.down else []
    if hands and later:
        # A card that would be thrown at the draw after is no out.
        hands = drawing.kept_of(hands, held.fixed, held.wild, later[0])
    return held._replace(down=kept), [held._replace(down=hand) for hand in hands]


def _standings(game: Variant, held: Holding) -> list[Standing]:
    halves = range(len(game.halves))
    return [_NOTHING if held.is_folded else _standing(game, half, held) for half in halves]


def _standing(game: Variant, place: int, held: Holding) -> Standing:
    half, cards, classes = game.halves[place], held.down + held.fixed, classes_of(game, place)
    ranking = half.ranking
    if ranking.takes_qualifier:
        order, size = shape.rank_order(ranking), shape.playing(game, ranking)
        ranks = {order.index(card.rank) for card in cards}
        if not (
            ranks := {rank for rank in ranks if rank <= order.index(half.qualifier or order[-1])}
        ):
            return _NOTHING
        if len(ranks) < size:
            top = rank_name(order[max(ranks)])
            name = f"{_NUMBERS[len(ranks) - 1]} to {'an' if top in ('ace', 'eight') else 'a'} {top}"
            return (size - len(ranks), max(ranks)), name
    strength = ranking.value(cards, held.wild).strength
    if (kind := class_of(classes, strength)) == len(classes):
        return _NOTHING
    if ranking.takes_qualifier and (strength < half.floor or not classes[kind][1] >> 16 & 15):
        return _NOTHING  # Five ranks that make a straight or a flush are no better than four.
    return (0, kind), classes[kind][0]
