"""Badugi's holdings, which are its 1,092 values, and ranges of them as a user writes them."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from standpat.core.cards import DECK
from standpat.core.errors import InputError, quoted
from standpat.extras.badugi.trained import model
from standpat.extras.badugi.trained.tree import KEY
from standpat.extras.badugi.trained.values import VALUES, value_of
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.odds.notation import poker_game, read_hand
from standpat.odds.ranges import Ranges
from standpat.solver.given_ranges import weights_by_name
from standpat.solver.model import Holdings

_LETTERS = "A23456789TJQK"
_NAMES = tuple("".join(_LETTERS[rank - 1] for rank in ranks) for ranks in VALUES)
_PLACES = {name: place for place, name in enumerate(_NAMES)}
_HAND = 4
_MOST_ROWS = 20_000_000  # That reading one range may make.


@cache
def holdings() -> Holdings:
    cards, values = model.every_deal()
    deals = np.bincount(values)
    # The middle deal of each value, so that its spare cards are neither all low nor all high.
    typical = cards[:, np.argsort(values, kind="stable")[np.cumsum(deals) - deals // 2 - 1]]
    return Holdings(_NAMES, deals.astype(float), (1 << 16 * (typical % 4) + typical // 4).sum(0))


def place_of(cards: int) -> int:
    """Of one to four cards, as bits."""
    return value_of(cards_of(cards))


def drawn(chances: Floats, cards: int) -> Floats:
    """The chance of each value after a draw, from the chance of each before it."""
    if not cards:
        return chances
    kept, made = model.draw_of(cards)
    return np.bincount(kept, chances) @ made


def before_drawing(worths: Floats, cards: int) -> Floats:
    """What each value is worth as it draws, from what each is worth afterwards."""
    if not cards:
        return worths
    kept, made = model.draw_of(cards)
    return (made @ worths)[kept]


def read_range(given: str | Mapping[str, float]) -> Floats:
    if not isinstance(given, str):
        return weights_by_name(given, _NAMES, _place_named)
    if not (weights := _from_text(given)).any():
        raise InputError(f"No Badugi hand fits {quoted(given)}: bare ranks are cards that count.")
    return weights


def _from_text(text: str) -> Floats:
    """Fewer than four cards are just those that count, as in ``A23`` and ``keep3to8``."""
    written = read_hand(KEY, text)
    if written.worst_pats:
        raise InputError(f"{quoted(text)} has a rule for standing pat, which the solver chooses.")
    if not 1 <= len(written.slots) <= _HAND:
        raise InputError(
            f"A Badugi hand has 1 to 4 cards; {quoted(text)} has {len(written.slots)}."
        )
    ranges = Ranges(poker_game(KEY), DECK)
    if ranges.cost(written.slots, written.choices) > _MOST_ROWS:
        raise InputError(f"{quoted(text)} has too many choices: write it with fewer.")
    if written.weights:
        rows, weights = ranges.weighed(written.slots, written.choices, written.weights)
    else:
        weights = np.ones(len(rows := ranges.holdings(written.slots, written.choices)))
    # The model has the ace lowest, and a card's code has it highest.
    values = model.values_of(list((rows.T.astype(np.int64) + 4) % 52))
    listed = np.bincount(values, minlength=len(VALUES)).clip(1)
    sums = np.bincount(values, weights, len(VALUES))
    return sums / (holdings().deals if rows.shape[1] == _HAND else listed)


def _place_named(name: str) -> int:
    """The ranks may come in any order."""
    if (place := _PLACES.get("".join(sorted(name.upper(), key=_LETTERS.find)))) is None:
        raise InputError(
            f"{quoted(name)} is not a Badugi holding: "
            "write the one to four different ranks that count, as in A23."
        )
    return place
