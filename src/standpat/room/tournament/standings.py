"""Who finished where, and for how many points."""

from itertools import groupby
from typing import NamedTuple

from standpat.room.tournament.prizes import in_points, usual_prizes
from standpat.room.tournament.state import Entry, TournamentState


class Result(NamedTuple):
    """``sharing`` players have the places from ``place`` on, and share their prizes."""

    entry: Entry
    place: int
    sharing: int
    points: int


def prize_points(state: TournamentState) -> list[int]:
    """From first place down. Prizes for places that nobody can take are shared among the rest."""
    players, entered = len(state.entries), state.times_entered
    if state.stage == "entering":
        players = entered = max(min(players + state.computers, state.most_players), 2)
    shares = state.structure.prizes or usual_prizes(max(players, 2))
    return in_points(entered * state.structure.entry_points, shares[: max(players, 1)])


def results(state: TournamentState) -> list[Result]:
    """Of those who are out, best first. While entry is open, their places can still fall.

    In a finished tournament everyone is out, the winner last. A cancelled one pays nothing.
    """
    prizes = [] if state.stage == "cancelled" else prize_points(state)
    gone = [entry for entry in state.entries if entry.out]
    gone.sort(key=lambda entry: entry.out or (), reverse=True)
    found: list[Result] = []
    place = len(state.entries) - len(gone) + 1
    for _, group in groupby(gone, key=lambda entry: entry.out):
        tied = list(group)
        each, odd = divmod(sum(prizes[place - 1 : place - 1 + len(tied)]), len(tied))
        for index, entry in enumerate(tied):
            points = each + (index < odd) if entry.dealt_points is None else entry.dealt_points
            found.append(Result(entry, place, len(tied), points))
        place += len(tied)
    return found
