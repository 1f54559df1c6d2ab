"""The coach's jobs for a worker process, so that no table waits while it compiles or thinks.

A hand comes as PHH, cut down to what its seat saw.
"""

from contextlib import suppress
from functools import lru_cache

from standpat.coach.coach import advice_for, judge, review_of
from standpat.coach.equity import chances_of
from standpat.coach.results import Json, has_strategy
from standpat.core.errors import FaultError, InputError
from standpat.core.moves import Move
from standpat.games.catalog import VARIANTS
from standpat.games.dealing import deal
from standpat.history.history import History
from standpat.history.reading import parse_stored
from standpat.history.turns import View, turn_at, turn_now
from standpat.poker.events import Began
from standpat.poker.hand import PokerHand
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.workers.child import report

_WARMING_SECONDS = 0.02


def warm(game: str, players: int) -> Json:
    """Load, and the first time compile, all that a hint at such a table needs."""
    # Short stacks take heads-up Badugi from its table to a network.
    for stack in (1000, 100) if game in VARIANTS and has_strategy(VARIANTS[game]) else ():
        hand = deal(game, players, stacks=stack, seed=0)
        advice_for(hand.view(hand.turn))
    return {"ready": True}


@lru_cache(16)
def warm_odds(game: Variant) -> None:
    """Load, and the first time compile, each way in which the calculator answers an all-in."""
    for players in {game.least, min(game.least + 1, game.most)}:
        hand = deal(game, players, stacks=1, seed=0)
        while not hand.is_over:
            hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
        assert isinstance(hand, PokerHand)
        view = PokerView(hand.state.setup, None)
        for event in hand.state.events:
            if isinstance(event, Began):
                report()
                with suppress(InputError):  # There is no question yet, or too short a deck.
                    chances_of(view, view.live[0], _WARMING_SECONDS)
            view.tell(event)


@lru_cache(64)
def hint(phh: str) -> Json:
    history = _read(phh)
    assert history.state
    return advice_for(turn_now(history.state, history.details.hero)).as_json()


def hint_for(view: View) -> Json:
    return advice_for(view).as_json()


@lru_cache(16)
def review(phh: str, seat: int | None = None) -> list[Json]:
    decisions = review_of(_read(phh), seat).decisions
    return [each.as_json() | {"event": each.event} for each in decisions]


def retry(phh: str, number: int, move: str) -> Json:
    """Judge another move at the hero's decision ``number``, counted from 0."""
    history = _read(phh)
    assert history.state
    turn = turn_at(history.state, history.details.hero or 0, number)
    tried = Move.parse(move)
    offered = ((legal.action, sorted(legal.cards)) for legal in turn.view.legal_moves)
    if (tried.action, sorted(tried.cards)) not in offered:
        raise InputError(f"You can't {tried} here.")
    return judge(turn.view, tried, currency=history.details.currency).as_json()


@lru_cache(32)
def chart(wishes: tuple[tuple[str, str], ...]) -> Json:
    from standpat.coach.charts import chart

    return chart(**dict(wishes))


def _read(phh: str) -> History:
    history = parse_stored(phh)
    if history.state is None:
        raise FaultError(f"This hand is damaged: {history.error or history.notes[0]}")
    return history
