"""The coach's jobs for a worker process, so that no table waits while it compiles or thinks.

A hand comes as PHH, cut down to what its seat saw.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import product

from standpat.coach.coach import advice_for, judge_in, review_of, with_tournament_note
from standpat.coach.equity import chances_of
from standpat.coach.results import Json, has_strategy
from standpat.core.errors import FaultError, InputError
from standpat.core.moves import FOLD, STAND_PAT, Move
from standpat.games.catalog import VARIANTS
from standpat.games.dealing import deal
from standpat.history.history import History
from standpat.history.reading import parse_stored
from standpat.history.turns import View, turn_at, turn_now
from standpat.poker.events import Began
from standpat.poker.hand import PokerHand, view_of
from standpat.poker.steps import Bet
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.solver.opponents import Opponent
from standpat.workers.child import report

_WARMING_SECONDS = 0.02


@lru_cache(64)
def warm(game: str, players: int, street: int = 0) -> None:
    """Load, and the first time compile, what hints and solves need in one round at such a table."""
    if game not in VARIANTS or not has_strategy(VARIANTS[game]):
        return
    is_last = street == len(VARIANTS[game].steps_of(Bet)) - 1
    # Short stacks take heads-up Badugi from its table to a network.
    stacks = (1000,) if street else (1000, 100)
    for stack, staying in product(stacks, {2, players} if is_last else {2}):
        hand = deal(game, players, stacks=stack, seed=0)
        assert isinstance(hand, PokerHand)
        for view in _first_turns(hand, staying, street):
            advice_for(view)


def _first_turns(hand: PokerHand, staying: int, street: int) -> Iterable[PokerView]:
    """A round's first bet and first draw, in a hand that so many players check down."""
    views: dict[bool, PokerView] = {}
    while not hand.is_over and (view := view_of(hand.state, hand.turn)).street <= street:
        if view.street == street:
            views.setdefault(STAND_PAT in view.legal_moves, view)
        folds = len(view.live) > staying and FOLD in view.legal_moves
        hand.play(FOLD if folds else next(move for move in view.legal_moves if move != FOLD))
    return views.values()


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
def hint(phh: str, opponent: Opponent | None = None) -> Json:
    history = _read(phh)
    assert history.state
    advice = advice_for(turn_now(history.state, history.details.hero), opponent=opponent)
    return with_tournament_note(advice, history.details).as_json()


def first_hint(view: PokerView) -> Json:
    from standpat.coach.first_hint import first_hint  # The room opens without NumPy.

    return first_hint(view)


def hint_for(view: View) -> Json:
    return advice_for(view).as_json()


@lru_cache(16)
def review(phh: str, seat: int | None = None, opponent: Opponent | None = None) -> list[Json]:
    decisions = review_of(_read(phh), seat, opponent).decisions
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
    return judge_in(history, turn.view, tried).as_json()


@lru_cache(32)
def chart(wishes: tuple[tuple[str, str], ...]) -> Json:
    from standpat.coach.charts import chart

    return chart(**dict(wishes))


def _read(phh: str) -> History:
    history = parse_stored(phh)
    if history.state is None:
        raise FaultError(f"This hand is damaged: {history.error or history.notes[0]}")
    return history
