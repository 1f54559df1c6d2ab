"""Playing on from a spot against ``strong``.

Nothing is stored. The same seed and moves give the same hand, so a request may be sent again.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from standpat.bots.strong import Strong
from standpat.coach.studying.line import link_of_view
from standpat.coach.studying.link import MOST_WORDS, Link
from standpat.core.cards import pretty
from standpat.core.errors import InputError, quoted
from standpat.core.hand import require_seat
from standpat.core.moves import Move
from standpat.poker.hand import PokerHand
from standpat.poker.view import PokerView
from standpat.practice.spots import spot_at
from standpat.practice.table import legal_move, table_for
from standpat.scenes.stage import Json
from standpat.solver.given_ranges import Given
from standpat.solver.position import Position
from standpat.solver.public import Step, live_seats, steps_of
from standpat.solver.range_hands import dead_cards, hand_at
from standpat.solver.real_cards import mix_of
from standpat.workers.child import report


def seats_at(game: str, text: str) -> Json:
    """The table as a watcher sees it, and the seats that can be taken."""
    _, study = spot_at(game, text)
    position, hand = study.position, _hand_with_play_left(study.position, 0)
    view = hand.view(None)
    seats = [
        {
            "seat": seat,
            "name": f"{view.setup.names[seat]} {pretty(view.up_cards[seat])}".strip(),
            "example": _likeliest(position, seat),
        }
        for seat in live_seats(position.hand)
    ]
    table = table_for(view, dead_cards(position.public))
    return table | {"seats": seats, "near": hand.turn}


def played(game: str, text: str, seat: int, holding: str, seed: int, moves: Sequence[str]) -> Json:
    """As ``seat`` sees the hand after these moves of its own, and the replies to them."""
    link, study = spot_at(game, text)
    _require_possible(start := study.position, seat, holding)
    hand = _hand_with_play_left(start, seed, {seat: holding} if holding else None)
    rng = Random(f"{seed} moves")
    since, left = len(hand.state.events), list(moves)
    while not hand.is_over and (left or hand.turn != seat):
        view = hand.view(hand.turn)
        if hand.turn == seat:
            since = len(hand.state.events)
            hand.play(legal_move(view, left.pop(0)))
        elif seat in view.live:
            hand.play(_reply(start, view, rng))
        else:  # Nobody is left to solve against.
            hand.play(Strong(rng.getrandbits(64), solves=False).act(view))
    if left:
        raise InputError("The hand is over.")
    view = hand.view(seat)
    table = table_for(view, dead_cards(start.public), since)
    if not hand.is_over:
        return table | {"ending": None}
    won = (hand.stacks[seat] - start.hand.stacks[seat]) / 10**link.setup.decimals
    return table | {"ending": {"won": won, "link": str(_as_played(link, view))}}


def _require_possible(start: Position, seat: int, holding: str) -> None:
    name = start.public.setup.names[require_seat(seat, start.hand.seats)]
    if seat not in live_seats(start.hand):
        raise InputError(f"{name} is out of the hand. Take another seat.")
    deals = start.holdings(seat).deals
    if holding and not start.model.read_range(start.public, seat, holding) @ deals > 0:
        raise InputError(f"{name} can't hold {quoted(holding)}, given the cards seen.")


def _hand_with_play_left(start: Position, seed: int, held: Given | None = None) -> PokerHand:
    """Any cards that are due are dealt, which after an all-in ends the hand."""
    if (hand := hand_at(start, Random(seed), held)).is_over:
        raise InputError("Nobody has a decision left to make in this hand.")
    return hand


def _likeliest(position: Position, seat: int) -> str:
    names, deals, _ = position.holdings(seat)
    return names[int((position.weights(seat) * deals).argmax())]


def _reply(start: Position, view: PokerView, rng: Random) -> Move:
    """From the spot's own ranges and locks, so that it plays as Study shows."""
    report()
    steps, position = steps_of(view.setup, view.events, view.seat), start
    assert steps is not None
    for step in steps[len(start.public.steps) :]:
        position = _after(position, step)
    chances = mix_of(position, view)
    return rng.choices([*chances], [*chances.values()])[0]


@lru_cache(48)  # So that a hand's earlier solves are not made again at each move.
def _after(position: Position, step: Step) -> Position:
    return position.after(step)


def _as_played(link: Link, view: PokerView) -> Link:
    """The same spot, with the play since then as the rest of its line."""
    line = (*link.path, *link_of_view(view).line[link.at :])[:MOST_WORDS]
    edits = (edit for edit in link.edits if edit.kind == "lock" or len(edit.path) <= link.at)
    return replace(link, line=line, edits=tuple(edits))
