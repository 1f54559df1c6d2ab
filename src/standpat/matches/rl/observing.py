"""A seat's view as numbers, in named parts. Rows for seats start with the observer's own."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import UNKNOWN, Card
from standpat.kernels.limit_engine.converting import choice_of
from standpat.kernels.limit_engine.hand import RAISE
from standpat.matches.rl.actions import in_order
from standpat.poker import events as ev
from standpat.poker.steps import Bet, Deal, Draw, Effect, Turn
from standpat.poker.view import PokerView

Numbers = NDArray[np.float32]
_MOST_BETS = 8  # That a round has rows for.
CHIPS_TO_ONE = 100  # Keeps a usual pot near 1, like the other numbers.


def parts_of(view: PokerView | BaiBuuView) -> dict[str, Numbers]:
    """Their shapes depend only on the game and the number of players."""
    if isinstance(view, BaiBuuView):
        return {"hand": _one_each(in_order(view.cards), 4)}
    parts = {**_cards(view), **_play(view)}
    return {name: part for name, part in parts.items() if part.size}


def _zeros(*shape: int) -> Numbers:
    return np.zeros(shape, np.float32)


def _codes(cards: Iterable[Card]) -> list[int]:
    return [card.code for card in cards if card is not UNKNOWN]


def _one_each(cards: Iterable[Card], places: int) -> Numbers:
    rows, codes = _zeros(places, 52), _codes(cards)
    rows[range(len(codes)), codes] = 1
    return rows


def _count(view: PokerView, kind: type) -> int:
    return sum(isinstance(step, kind) for step in view.setup.variant.steps)


def _seats(view: PokerView) -> list[int]:
    assert view.seat is not None
    return [*range(view.seat, len(view.hands)), *range(view.seat)]


def _cards(view: PokerView) -> dict[str, Numbers]:
    seats, draws, turns = _seats(view), _count(view, Draw), _count(view, Turn)
    variant = view.setup.variant
    held = variant.own_cards
    common = held * len(seats) + turns > 52  # A full stud table can run out of cards.
    after_betting = not isinstance(variant.steps[-2], Bet)  # Cards fall after the last round.
    dealt, discards = _zeros(_count(view, Bet) + after_betting, 52), _zeros(draws, 52)
    can_lose = any(turn.effect is Effect.DISCARD for turn in variant.steps_of(Turn))
    lost = _zeros(len(seats) if can_lose else 0, 52)
    ups: list[list[Card]] = [[] for _ in seats]
    street = drawn = 0
    for event in view.events:
        match event:
            case ev.Collected():
                street += 1
            case ev.Dealt(seat, down, up):
                ups[seat] += up
                if seat == view.seat:
                    dealt[street, _codes(down + up)] = 1
            case ev.Drew(seat, cards) if seat == view.seat:
                discards[drawn, _codes(cards)] = 1
                drawn += 1
            case ev.Lost(seat, cards) if cards:
                lost[seats.index(seat), _codes(cards)] = 1
    face_up = sum(step.up for step in variant.steps_of(Deal))
    return {
        "hand": _one_each(in_order(view.cards), held),
        "dealt": dealt,
        "discards": discards,
        "up_cards": np.stack([_one_each(ups[seat], face_up) for seat in seats]),
        "board": _one_each(view.board, turns + common),
        "lost": lost,
    }


def _play(view: PokerView) -> dict[str, Numbers]:
    seats, rounds, cap = (
        _seats(view),
        _count(view, Bet),
        min(view.stakes.cap or _MOST_BETS, _MOST_BETS),
    )
    # A seat acts once between raises. All but one may add a short all-in to the capped bets.
    betting = _zeros(rounds, cap + len(seats), len(seats), RAISE + 1)
    for street, actions in enumerate(view.actions):
        raises = 0
        for acted in actions:
            action = choice_of(acted)
            betting[street, raises, seats.index(acted.seat), action] = 1
            # The last row holds all that go past it.
            raises = min(raises + (action == RAISE), cap + len(seats) - 1)
    limits = [step.up_to for step in view.setup.variant.steps_of(Draw)]
    draws = _zeros(len(seats), len(limits), max(limits, default=0) + 1)
    for row, seat in enumerate(seats):
        draws[row, range(len(view.draws[seat])), view.draws[seat]] = 1
    chips = np.array([view.stacks, view.bets, view.chips.put_in])[:, seats]
    parts = {
        "draws": draws,
        "betting": betting,
        "street": np.arange(rounds) == view.street,
        "position": np.arange(len(seats)) == view.seat,
        "live": [seat in view.live for seat in seats],
        "chips": chips / CHIPS_TO_ONE,
        "pot": np.array([view.pot, view.to_call]) / CHIPS_TO_ONE,
    }
    return {name: np.asarray(part, np.float32) for name, part in parts.items()}
