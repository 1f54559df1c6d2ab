"""Short ways to set up and play a hand."""

import copy

import pytest

import standpat


def play(hand, moves):
    """``moves`` are separated by commas."""
    for move in filter(None, moves.split(", ")):
        hand.play(move)
    return hand


def offered(hand):
    return [str(move) for move in hand.legal_moves]


def check_down(hand, until=lambda hand: False):
    """Check, call, bring in or stand pat, to the end or until the condition holds."""
    while not hand.is_over and not until(hand):
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
    return hand


def to_round(hand, name):
    """To the first betting decision after the named deal, draw or table card."""

    def there(hand):
        return hand.view(None).round == name and hand.legal_moves[0].action != "stand pat"

    return check_down(hand, there)


def events(hand, kind):
    return [event for event in hand.state.events if type(event).__name__ == kind]


def innards(thing):
    """Every attribute at every depth, as plain values that can be compared."""
    if isinstance(thing, list | tuple):
        return [innards(item) for item in thing]
    if not type(thing).__module__.startswith("standpat") or isinstance(thing, str):
        return copy.copy(thing)
    names = getattr(thing, "__slots__", None) or vars(thing)
    return {name: innards(getattr(thing, name)) for name in names if name not in _FIXED}


_FIXED = ("setup", "_setup", "_steps", "__objclass__", "_random", "_offered")


def refused(hand, move, why, seat=None):
    before = innards(hand)
    with pytest.raises(standpat.StandpatError, match=why):
        hand.play(move, seat=seat)
    assert innards(hand) == before
