"""A tournament's clock. It is stored as time played, so it stands still while the room is down."""

from math import ceil
from typing import Literal

from standpat.room.tournament.state import TournamentState

Countdown = Literal["level", "break", "deal", "last_call"]
_SKIPPED_HAND = 60  # Seconds that a hand counts for when nobody waits for it.
# Skipped hands are played and stored at full speed. Past this many in all, each one ends a level.
MOST_HANDS_BEFORE_RUSH = 1000
_ROUNDING = 1e-6


def counting(state: TournamentState, *, in_play: bool) -> Countdown | None:
    """What time now runs down. A break or a deal waits for every table to finish its hand."""
    if state.stage != "playing" or state.paused or state.skipping:
        return None
    if state.last_call is not None:
        return "last_call"
    if state.deal and state.deal.points:
        return "deal"
    if state.break_left:
        return None if in_play else "break"
    return "level" if state.structure.by == "time" else None


def seconds_left(state: TournamentState, countdown: Countdown) -> float:
    match countdown:
        case "level":
            return _left_of_level(state)
        case "break":
            return state.break_left
        case "deal":
            return state.deal.seconds_left if state.deal else 0
        case "last_call":
            return state.last_call or 0


def hands_left(state: TournamentState) -> int:
    return ceil(_left_of_level(state) - _ROUNDING)


def pass_time(state: TournamentState, countdown: Countdown, seconds: float) -> None:
    left = seconds_left(state, countdown) - seconds
    left = left if left > _ROUNDING else 0
    if countdown == "level":
        _play(state, seconds)
    elif countdown == "break":
        state.break_left = left
    elif countdown == "last_call":
        state.last_call = left
    elif state.deal:
        state.deal.seconds_left = left


def count_hand(state: TournamentState, tables: int) -> None:
    if state.skipping and state.hands_dealt > MOST_HANDS_BEFORE_RUSH:
        next_level(state)
    elif state.structure.by == "hands":
        _play(state, 1 / tables)
    elif state.skipping:
        _play(state, _SKIPPED_HAND / tables)


def next_level(state: TournamentState) -> None:
    state.break_left = 0 if state.skipping else 60 * state.structure.level(state.level).break_after
    state.level, state.played = state.level + 1, 0


def _play(state: TournamentState, amount: float) -> None:
    state.played += amount
    if _left_of_level(state) <= _ROUNDING:
        next_level(state)


def _left_of_level(state: TournamentState) -> float:
    length = state.structure.level(state.level).length
    return length * (60 if state.structure.by == "time" else 1) - state.played
