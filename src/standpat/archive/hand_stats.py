"""How each seat played a hand, as the facts that the statistics count."""

from typing import NamedTuple

from standpat.baibuu import events as baibuu
from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import as_set
from standpat.baibuu.state import BaiBuuState
from standpat.core.cards import Card
from standpat.core.moves import RAISES, Action
from standpat.history.history import History
from standpat.poker import events as ev
from standpat.poker.state import PokerState

_LATE = 3  # Opponents still in: for the cutoff, the button and the two blinds.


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
    COULD_STEAL = 4096  # Was first to enter, with few left to act.
    STOLE = 8192


class HandStats(NamedTuple):
    """``cards`` are the hero's first, and ``unit`` is the big bet or the Bai Buu wager.

    ``outcome`` is an id that ``outcomes`` puts into words.
    """

    cards: tuple[Card, ...]
    outcome: str
    flags: int = 0
    unit: int = 1


def stats_of(history: History) -> HandStats:
    state, hero = history.state, history.details.hero
    if state is None or hero is None:
        winners = zip(history.players, history.won or (), strict=False)
        names = " and ".join(name[:40] for name, won in winners if won)
        return HandStats((), f"won-by:{names}" if names else "house-won")
    return _at_poker(state, hero) if isinstance(state, PokerState) else _at_baibuu(state, hero)


def poker_flags(state: PokerState) -> list[int]:
    """By seat."""
    variant = state.setup.variant
    flags, live = [0] * len(state.setup.stacks), set(range(len(state.setup.stacks)))
    rounds, is_unopened = 0, variant.has_blinds or variant.has_bring_in
    is_forced = variant.has_bring_in  # Whoever must bring it in has nothing to steal.
    for event in state.events:
        if type(event) is ev.Acted:
            if rounds:
                flags[event.seat] |= Flag.RAISED_LATER if event.action in RAISES else 0
            else:
                is_late = is_unopened and len(live) - 1 <= _LATE and not is_forced
                flags[event.seat] |= _first_round(event.action, is_late)
                is_unopened &= event.action in ("fold", "bring in")
                is_forced = False
            if event.action == "fold":
                live.discard(event.seat)
        elif type(event) is ev.Collected:
            rounds += 1
        elif type(event) is ev.Began and rounds == 1:
            for seat in live:
                flags[seat] |= Flag.WENT_ON
    for seat, won in enumerate(state.chips.won):
        showdown = seat in state.live and len(state.live) > 1
        flags[seat] |= (Flag.WON if won else 0) | (Flag.SHOWDOWN if showdown else 0)
    return flags


def _first_round(action: Action, is_late: bool) -> int:
    if action == "bring in":
        return 0
    flags = Flag.COULD_ENTER | (Flag.COULD_STEAL if is_late else 0)
    if action in RAISES:
        return flags | Flag.ENTERED | Flag.RAISED_FIRST | (Flag.STOLE if is_late else 0)
    return flags | (Flag.ENTERED if action == "call" else 0)


def _at_poker(state: PokerState, hero: int) -> HandStats:
    dealt = (e.down + e.up for e in state.events if type(e) is ev.Dealt and e.seat == hero)
    stakes = state.setup.stakes
    unit = stakes.big_bet if stakes.limit == "fixed" else 2 * stakes.big_blind
    return HandStats(next(dealt, ()), _outcome(state, hero), poker_flags(state)[hero], unit)


def _outcome(state: PokerState, hero: int) -> str:
    step, was_halved = 0, False
    for event in state.events:
        if type(event) is ev.Began:
            step = event.step
        elif type(event) is ev.Acted and event[:2] == (hero, "fold"):
            return f"folded:{step}"
        elif type(event) is ev.ForcedOut and event.seat == hero:
            return f"forced-out:{step}"
        elif type(event) is ev.Won:
            was_halved |= not event.whole
    won = state.chips.won
    if len(state.live) == 1:
        return "unopposed"
    if won[hero] < sum(won):
        return "shared" if won[hero] else "showdown-lost"
    return "scooped" if was_halved else "showdown-won"


def _at_baibuu(state: BaiBuuState, hero: int) -> HandStats:
    events = state.events
    wager = next(e.amount for e in events if isinstance(e, baibuu.Wagered) and e.seat == hero)
    _, cards, verdict, _ = next(
        e for e in events if isinstance(e, baibuu.Settled) and e.seat == hero
    )
    flags = {"win": Flag.WON, "push": Flag.PUSHED, "lose": 0}[verdict.outcome]
    way = house_way(cards)
    if way is None:
        return HandStats(cards, f"natural-{verdict.outcome}", flags | Flag.NATURAL, wager)
    if as_set(cards).foul:
        return HandStats(cards, "foul", flags | Flag.FOULED, wager)
    flags |= Flag.HOUSE_WAY if as_set(cards) == way.setting else 0
    return HandStats(cards, verdict.outcome, flags, wager)
