"""A range in The Good, the Bad and the Ugly: by two ranks and their suits, and by the hand made."""

from functools import lru_cache

import numpy as np

from standpat.coach.studying.squares import HandClass, Shape, Square, grid_of
from standpat.core.cards import RANKS, rank_name
from standpat.extras.gbu.solving import MODEL
from standpat.kernels.arrays import Array, Ints
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.kernels.limit_engine.strengths import kind_of
from standpat.solver.position import Position
from standpat.solver.subgame.stud import Seat, possible, strengths_of

_DOWN = RANKS[::-1]
_KINDS = (
    "No pair", "One pair", "Two pair", "Three of a kind", "Straight", "Flush", "Full house",
    "Four of a kind", "Straight flush", "Five of a kind",
)  # fmt: skip


def shape(position: Position, seat: int) -> Shape:
    return _shape(MODEL.seat(position.hand, seat))


@lru_cache(8)
def _shape(seat: Seat) -> Shape:
    wild = "".join({card.rank for card in cards_of(seat.wild)})
    # A card's kind is by rank from the ace up, and here a rank is its place from the ace down.
    ranks, suits = -(seat.sets.members // 4) % 13, seat.sets.members % 4
    is_wild = ranks == _DOWN.find(wild or "?")
    about = "Suited above the pairs, and offsuit below them."
    if seat.size > 2:
        about = f"Wild cards first, then a pair, then the highest. {about}"
    if seat.size > 1:
        title = "Down cards" if seat.size == 2 else "The best two down cards"
        grid, squares = grid_of(title, about, _DOWN, _DOWN, _two_cards, wild)
        places = _best_two(ranks, suits, is_wild)
    elif seat.size:
        grid, squares = grid_of("The down card", "By rank.", [""], _DOWN, _one_card, wild)
        places = ranks[:, 0]
    else:
        none = Square("none", "–", "No down cards")
        grid, squares = grid_of("No down cards", "The Bad took them.", [""], [""], lambda *_: none)
        places = np.zeros(1, np.int64)
    kinds = np.zeros(len(places), np.int64)
    kinds[possible(seat)] = kind_of(strengths_of(seat))  # type: ignore[arg-type]
    classes = [
        HandClass(title.lower().replace(" ", ""), title, kinds == kind)
        for kind, title in reversed([*enumerate(_KINDS)])
    ]
    if wild:
        classes.append(HandClass("wild", "A wild card down", is_wild.any(1), is_total=True))
    if seat.size == 2:
        is_suited = suits[:, 0] == suits[:, 1]
        classes.append(HandClass("suited", "Suited down cards", is_suited, is_total=True))
    return Shape([grid], squares, places, classes)


def _two_cards(row: str, column: str) -> Square:
    if row == column:
        return Square(row * 2, row * 2, f"A pair of {rank_name(row, plural=True)}")
    high, low = sorted((row, column), key=_DOWN.index)
    mark, words = ("s", "suited") if high == row else ("o", "offsuit")
    return Square(high + low + mark, high + low + mark, f"{high}-{low} {words}")


def _one_card(_row: str, rank: str) -> Square:
    return Square(rank, rank, rank_name(rank).capitalize())


def _best_two(ranks: Ints, suits: Ints, is_wild: Array) -> Ints:
    is_paired = (ranks[:, :, None] == ranks[:, None]).sum(2) > 1
    best = np.argsort(ranks - 100 * is_wild - 20 * is_paired, axis=1, kind="stable")[:, :2]
    high, low = np.sort(np.take_along_axis(ranks, best, 1)).T
    one, other = np.take_along_axis(suits, best, 1).T
    places: Ints = np.where(one == other, 13 * high + low, 13 * low + high)
    return places
