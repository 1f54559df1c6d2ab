"""Sharing the prizes that are left, if everyone who is left agrees."""

from collections.abc import Mapping

from standpat.room.errors import RefusedError
from standpat.room.tournament.prizes import deal_points
from standpat.room.tournament.standings import prize_points
from standpat.room.tournament.state import Deal, DealMethod, Entry, TournamentState

SECONDS_TO_ANSWER = 120
LAPSED = 0  # In ``no_deal``. No entry has this id.


def why_not(state: TournamentState, entry: Entry | None, tables: int) -> str | None:
    """Why this player cannot propose one now."""
    if state.stage != "playing" or entry is None or entry.out:
        return "Only a player who is still in can propose a deal."
    if state.is_entry_open:
        return "There can be no deal until entry has closed."
    if tables > 1:
        return "There can be no deal until the final table."
    if state.deal:
        return "A deal has already been proposed."
    if entry.proposed_at == state.level:
        return "You can propose a deal once a level."
    return None


def propose(state: TournamentState, entry: Entry, method: DealMethod) -> None:
    entry.proposed_at = state.level
    state.deal, state.no_deal = Deal(method, entry.id, SECONDS_TO_ANSWER), None


def work_out(state: TournamentState, deal: Deal, stacks: Mapping[int, int]) -> None:
    """From the chips of each entry. Whoever cannot answer takes their ICM share or better."""
    chips, prizes = list(stacks.values()), prize_points(state)[: len(stacks)]
    deal.points = dict(zip(stacks, deal_points(deal.method, chips, prizes), strict=True))
    for entry_id, fair in zip(stacks, deal_points("icm", chips, prizes), strict=True):
        entry = state.entry(entry_id)
        if state.deal and (entry.style or entry.removed):
            _answer(state, deal, entry, deal.points[entry_id] >= fair)


def answer(state: TournamentState, entry: Entry | None, accepts: bool, points: int) -> None:
    deal = state.deal
    if deal is None:
        raise RefusedError("No deal is on offer.")
    if entry is None or entry.out:
        raise RefusedError("Only a player who is still in can answer a deal.")
    if accepts and deal.points.get(entry.id) != points:
        raise RefusedError("That is not the deal now on offer. Look at it again.")
    _answer(state, deal, entry, accepts)


def _answer(state: TournamentState, deal: Deal, entry: Entry, accepts: bool) -> None:
    if not accepts:
        state.deal, state.no_deal = None, entry.id
    elif entry.id not in deal.accepted:
        deal.accepted.append(entry.id)
