"""Ranges over down cards, from the odds calculator's notation or from holdings by name."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

import numpy as np

from standpat.core.cards import DECK, Card, parse_cards, parse_ranks, repeated
from standpat.core.errors import InputError, quoted
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.hand import DEAL
from standpat.odds import ranges as calculator
from standpat.odds.notation import ANY, Choice, Pattern, read_choices, width_of
from standpat.odds.spot import MOST_LISTED
from standpat.solver.given_ranges import weights_by_name
from standpat.solver.public import Public
from standpat.solver.subgame.holdings import multisets, places_of
from standpat.solver.subgame.stud import StudModel, holdings_of

_PLACES = np.array([4 * (card.low - 1) + card.code % 4 for card in DECK])


def read_range(
    model: StudModel, public: Public, seat: int, given: str | Mapping[str, float]
) -> Floats:
    if not isinstance(given, str):
        names = model.holdings(public.hand, seat).names
        return weights_by_name(given, names, partial(_place_of, model, public, seat))
    if "=" in given:
        raise InputError(
            f"The up-cards are known, so write only what follows = in {quoted(given)}."
        )
    choices, shares = read_choices(model.game, given)
    if not all(map(width_of, choices)):
        raise InputError("A range has an empty choice. Write ?? for any cards.")
    weights = np.zeros(len(model.holdings(public.hand, seat).names))
    # Choices of one kind are listed together, which is far quicker for a long range.
    for _, run in groupby(zip(choices, shares, strict=True), lambda pair: _kind(pair[0])):
        alike, each = zip(*run, strict=True)
        covered = _weights(model, public, seat, alike, [1.0] * len(alike))
        weights = weights * (1 - covered) + _weights(model, public, seat, alike, each)
    return weights


def _kind(choice: Choice) -> tuple[bool, int]:
    return isinstance(choice, Pattern), width_of(choice)


def _place_of(model: StudModel, public: Public, seat: int, name: str) -> int:
    by_rank = None if model.game.suits_matter else parse_ranks(name)
    cards, size = by_rank or parse_cards(name), model.seat(public.hand, seat).size
    if len(cards) != size or repeated(cards):
        raise InputError(f"{quoted(name)} is not a holding here: that is {size} down cards.")
    return model.place_of(public.hand, seat, bits_of(cards))


def _weights(
    model: StudModel, public: Public, seat: int, choices: Sequence[Choice], shares: Sequence[float]
) -> Floats:
    """As many cards as are face down name those. Otherwise they are the first cards dealt."""
    hand, own = public.hand, model.seat(public.hand, seat)
    lost = cards_of(hand.lost[seat] & ~hand.first_up[seat])
    ups = [cards_of(s.card)[0] for s in public.steps if s.kind == DEAL and s.seat == seat]
    is_pattern, width = _kind(choices[0])
    first_downs = hand.step_firsts[0]
    slots: tuple[Card | str, ...] = (ANY,) * own.size
    if not (is_pattern and width == own.size):
        slots = (*(ANY,) * (first_downs - len(lost)), *lost, *ups)[:width]
        if not first_downs <= width == len(slots):
            raise InputError(
                f"A range here covers the first {first_downs} to {first_downs + len(ups)} cards "
                f"dealt to {public.setup.names[seat]}, not {width}."
            )
    wild = "".join({card.rank for card in cards_of(hand.wild)})
    unseen = cards_of(hand.deck & ~hand.exposed)
    ranges = calculator.Ranges(model.game, unseen, wild)
    if ranges.cost(slots, choices) > MOST_LISTED:
        raise InputError("That range has too many wide choices: write it with fewer.")
    rows, found = ranges.weighed(slots, choices, shares)
    size = slots.count(ANY)
    weights = np.zeros(len(multisets(own.kinds, size)))
    weights[places_of(np.sort(_PLACES[rows[:, :size]] // (len(DECK) // own.kinds)))] = found
    if size == own.size:
        return weights
    weights *= holdings_of(own._replace(size=size, since_barred=0)).deals > 0
    return np.asarray(weights[own.sets.shrunk].mean(1))
