"""A tournament's levels and its state of play, in words."""

from standpat.poker.variant import Variant
from standpat.room.notices import NO_NOTICE, Notice, notice
from standpat.room.tournament.deals import LAPSED
from standpat.room.tournament.messages import LevelView
from standpat.room.tournament.state import TournamentState


def level_view(state: TournamentState, index: int) -> LevelView:
    game, level = state.game_at(index), state.structure.level(index)
    assert isinstance(game, Variant)
    stakes = state.structure.settings(index).poker_stakes(game)
    blinds = f"{stakes.small_blind:,}/{stakes.big_blind:,}"
    forced = [f"ante {stakes.ante:,}"] if stakes.ante else []
    if game.has_bring_in:
        forced.append(f"bring-in {stakes.bring_in:,}")
    if stakes.limit == "fixed":
        headline = f"Limits {stakes.small_bet:,}/{stakes.big_bet:,}"
        forced[:0] = [f"blinds {blinds}"] if game.has_blinds else []
    else:
        size = blinds if game.has_blinds else f"from {stakes.big_blind:,}"
        headline = f"{stakes.limit.capitalize()} limit {size}"
    return {
        "number": index + 1,
        "game": game.id,
        "title": game.title,
        "stakes": headline,
        "forced": ", ".join(forced),
        "length": level.length,
        "break_after": level.break_after,
    }


def level_notice(state: TournamentState) -> Notice:
    view = level_view(state, state.level)
    stakes = ", ".join(filter(None, (view["stakes"].lower(), view["forced"])))
    return notice("new_level", level=view["number"], game=view["title"], stakes=stakes)


def why_stopped(state: TournamentState) -> Notice:
    """Why no table may deal."""
    if state.stage == "entering":
        return notice("not_started")
    if state.stage == "finished":
        return notice("deal_made" if state.ended_by_deal else "finished")
    if state.stage == "cancelled":
        return notice("cancelled")
    if state.paused:
        return notice("paused")
    if state.last_call is not None:
        return notice("last_call")
    if state.deal:
        return notice("deal_open")
    return notice("on_break") if state.break_left else NO_NOTICE


def status(state: TournamentState) -> Notice:
    if (stopped := why_stopped(state)).id:
        return stopped
    if state.skipping:
        return notice("skipping")
    if state.no_deal is not None:
        return no_deal(state)
    return notice("hand_for_hand") if state.hand_for_hand else NO_NOTICE


def no_deal(state: TournamentState) -> Notice:
    if state.no_deal in (None, LAPSED):
        return notice("deal_lapsed")
    return notice("deal_refused", name=state.entry(state.no_deal or 0).name)
