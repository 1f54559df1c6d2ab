"""How the hero played a hand, as the facts that the statistics count."""

from typing import NamedTuple

from standpat.baibuu import events as baibuu
from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import as_set
from standpat.baibuu.state import BaiBuuState
from standpat.core.cards import Card
from standpat.core.moves import RAISES
from standpat.history.history import History
from standpat.poker import events as ev
from standpat.poker.state import PokerState


class Flag:
    """Bits of a stored number, so none may change its meaning."""

    UNTIMED = 1
    COULD_ENTER = 2  # Had a turn in the first round.
    ENTERED = 4
    RAISED_FIRST = 8
    WENT_ON = 16  # Was still in when the second round's cards came.
    RAISED_LATER = 32
    SHOWDOWN = 64
    WON = 128
    PUSHED = 256
    NATURAL = 512
    FOULED = 1024
    HOUSE_WAY = 2048


class Conduct(NamedTuple):
    """``cards`` are the hero's first, and ``unit`` is the big bet or the Bai Buu wager."""

    cards: tuple[Card, ...]
    outcome: str
    flags: int = 0
    unit: int = 1


def conduct_of(history: History) -> Conduct:
    state, hero = history.state, history.details.hero
    if state is None or hero is None:
        winners = zip(history.players, history.won or (), strict=False)
        names = " and ".join(name[:40] for name, won in winners if won)
        return Conduct((), f"Won by {names or 'the house'}")
    return _at_poker(state, hero) if isinstance(state, PokerState) else _at_baibuu(state, hero)


def _at_poker(state: PokerState, hero: int) -> Conduct:
    cards: tuple[Card, ...] = ()
    flags, stages, stage, left_at = 0, 0, "", ""
    for event in state.events:
        if type(event) is ev.Acted and event.seat == hero:
            if stages > 1:
                flags |= Flag.RAISED_LATER if event.action in RAISES else 0
            elif event.action in RAISES:
                flags |= Flag.COULD_ENTER | Flag.ENTERED | Flag.RAISED_FIRST
            elif event.action != "bring in":
                flags |= Flag.COULD_ENTER | (Flag.ENTERED if event.action == "call" else 0)
            if event.action == "fold":
                left_at = _folded(stage, stages)
        elif type(event) is ev.Began:
            stages, stage = stages + 1, event.name
            flags |= Flag.WENT_ON if stages == 2 and not left_at else 0
        elif type(event) is ev.Dealt and event.seat == hero:
            cards = cards or event.down + event.up
        elif type(event) is ev.ForcedOut and event.seat == hero:
            left_at = "Folded by the Ugly"
    won, showdown = state.chips.won[hero] > 0, hero in state.live and len(state.live) > 1
    flags |= (Flag.WON if won else 0) | (Flag.SHOWDOWN if showdown else 0)
    outcome = left_at or "Won unopposed"
    if showdown:
        shared = 0 < state.chips.won[hero] < sum(state.chips.won)
        outcome = "Shared the pot" if shared else f"{'Won' if won else 'Lost'} at showdown"
    stakes = state.setup.stakes
    unit = stakes.big_bet if stakes.limit == "fixed" else 2 * stakes.big_blind
    return Conduct(cards, outcome, flags, unit)


def _folded(stage: str, stages: int) -> str:
    if stage.endswith("street"):
        return f"Folded on {stage.lower()}"
    if stages == 1:
        return "Folded on the deal"
    return f"Folded after the {stage[4:] if stage.startswith('The ') else stage.lower()}"


def _at_baibuu(state: BaiBuuState, hero: int) -> Conduct:
    events = state.events
    wager = next(e.amount for e in events if isinstance(e, baibuu.Wagered) and e.seat == hero)
    _, cards, verdict, _ = next(
        e for e in events if isinstance(e, baibuu.Settled) and e.seat == hero
    )
    flags = {"win": Flag.WON, "push": Flag.PUSHED, "lose": 0}[verdict.outcome]
    outcome = {"win": "Won", "push": "Pushed", "lose": "Lost"}[verdict.outcome]
    way = house_way(cards)
    if way is None:
        return Conduct(cards, f"{outcome} with a natural", flags | Flag.NATURAL, wager)
    if as_set(cards).foul:
        return Conduct(cards, "Fouled", flags | Flag.FOULED, wager)
    flags |= Flag.HOUSE_WAY if as_set(cards) == way.setting else 0
    return Conduct(cards, outcome, flags, wager)
