"""Writing a hand as PHH, in the order of actions that PokerKit needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from standpat.baibuu import events as baibuu_events
from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.state import BaiBuuState
from standpat.core.errors import InputError
from standpat.core.hand import Hand
from standpat.history.history import History
from standpat.history.money import written
from standpat.history.phh import codes
from standpat.history.phh.baibuu import baibuu_actions, baibuu_fields
from standpat.history.phh.toml import string
from standpat.history.script import Details
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Setup
from standpat.poker.state import PokerState


def to_phh(
    hand: Hand[Any] | History,
    names: Sequence[str] = (),
    *,
    viewer: int | None = None,
    number: int | None = None,
) -> str:
    """A dealt or replayed hand as the text of a ``.phh`` file. It need not be finished.

    With a ``viewer``, it holds only the cards which that seat saw; without, every card known.
    """
    history = hand if isinstance(hand, History) else history_of(hand)
    state, details = history.state, history.details
    if state is None:
        raise InputError("Only a hand that was replayed without a fault can be written.")
    names = tuple(names) or history.players
    if len(names) != len(history.players):
        raise InputError(f"{len(history.players)} players need as many names, not {len(names)}.")
    if viewer is not None:
        if not 0 <= viewer < len(names):
            raise InputError(f"There is no seat {viewer}: the seats are 0 to {len(names) - 1}.")
        details = replace(
            details, hero=viewer, mucked=details.mucked if viewer == details.hero else {}
        )
    if number is not None:
        details = replace(details, number=number)
    play = _play(state, viewer, details)
    people = [
        f"players = {_list(map(string, names))}",
        *_result(history),
        *_details(details, names),
    ]
    return "\n".join([*play, *people, f"_standpat = {codes.FORMAT}", ""])


def phhs_entry(place: int, phh: str) -> str:
    """One hand of a ``.phhs`` file, which is these one after another, counted from 1."""
    return f"[{place}]\n{phh}\n"


def history_of(hand: Hand[Any], details: Details | None = None) -> History:
    """A live hand in the form that a replayed one has."""
    if not isinstance(hand, PokerHand | BaiBuuHand):
        raise InputError("That is not a hand.")
    state = hand.state
    history = History("", players=state.setup.names, details=details or Details(), state=state)
    history.details.game = hand.game
    if not hand.is_over:
        history.status = "unfinished"
        return history
    won = state.chips.won if isinstance(state, PokerState) else [max(p, 0) for p in hand.payoffs]
    history.won = tuple(map(Decimal, won))
    history.payoffs = tuple(map(Decimal, hand.payoffs))
    history.finishing_stacks = tuple(map(Decimal, hand.stacks))
    return history


def _play(state: PokerState | BaiBuuState, viewer: int | None, details: Details) -> list[str]:
    if isinstance(state, PokerState):
        fields, decimals = _poker_fields(state.setup), state.setup.decimals
        events = state.events if viewer is None else ev.told(state.events, viewer)
        rounds = _poker_actions(state.setup, events)
    else:
        fields, decimals = baibuu_fields(state.setup), 0
        told = state.events if viewer is None else baibuu_events.told(state.events, viewer)
        rounds = baibuu_actions(state.setup, told)
    stacks = [
        "inf" if seat in details.unknown_stacks else written(stack, decimals)
        for seat, stack in enumerate(state.setup.stacks)
    ]
    rows = ["  '" + "', '".join(actions) + "'," for actions in rounds if actions]
    return [*fields, f"starting_stacks = {_list(stacks)}", "actions = [", *rows, "]"]


def _poker_fields(setup: Setup) -> list[str]:
    stakes, players = setup.stakes, len(setup.stacks)
    antes, blinds = [0] * players, [0] * players
    for seat, kind, amount in setup.posts:
        if kind in ("ante", "dead ante", "dead blind"):
            antes[seat] += amount
        else:
            blinds[seat] += -amount if kind == "extra blind" else amount
    dead = any(post.kind.startswith("dead") for post in setup.posts)

    def by_seat(amounts: list[int]) -> str:
        return _list(
            written(a, setup.decimals) for a in (amounts[::-1] if players == 2 else amounts)
        )

    def field(key: str, amount: int) -> str:
        return f"{key} = {written(amount, setup.decimals)}"

    fields = [
        f"variant = '{codes.CODES[setup.variant.key, stakes.limit]}'",
        f"ante_trimming_status = {'false' if dead else 'true'}",
        f"antes = {by_seat(antes)}",
        f"blinds_or_straddles = {by_seat(blinds)}"
        if setup.variant.has_blinds
        else field("bring_in", stakes.bring_in),
    ]
    if stakes.limit != "fixed":
        return [*fields, field("min_bet", stakes.big_blind)]
    fields += [field("small_bet", stakes.small_bet), field("big_bet", stakes.big_bet)]
    return fields if stakes.cap == 4 else [*fields, f"_cap = {stakes.cap or 0}"]


def _poker_actions(setup: Setup, events: Iterable[ev.Event]) -> list[list[str]]:
    """A row for each deal and round of betting. A draw's new cards follow all its discards."""
    rows: list[list[str]] = [[]]
    live, note = len(setup.stacks), ""
    for event in events:
        match event:
            case ev.Acted(seat, action, _, total):
                word = codes.VERBS.get(action) or f"cbr {written(total, setup.decimals)}"
                rows[-1].append(f"p{seat + 1} {word}")
                live -= action == "fold"
            case ev.Began():
                rows += [[], [], []]
            case ev.Dealt(seat, down, up):
                rows[-2].append(f"d dh p{seat + 1} {''.join(down + up)}{note}")
                note = ""
            case ev.Drew(seat, cards):
                rows[-3].append(f"p{seat + 1} sd {''.join(cards)}".rstrip())
            case ev.Turned(card, _):
                rows[-3].append(f"d db {card}")
            case ev.Lost(seat, cards):
                rows[-2].append(f"p{seat + 1} sd {''.join(cards)}")
            case ev.Shown(seat, cards):
                rows[-1].append(f"p{seat + 1} sm {''.join(cards)}")
            case ev.Mucked(seat) if (live := live - 1) > 0:  # The last hand left has already won.
                rows[-1].append(f"p{seat + 1} sm")
            case ev.Reshuffled():
                note = f" # {codes.RESHUFFLED}"
    return rows


def _result(history: History) -> list[str]:
    if history.won is None or history.finishing_stacks is None:
        return []
    ends = ["inf" if stack is None else written(stack) for stack in history.finishing_stacks]
    rake = [f"_rake = {written(history.rake)}"] if history.rake else []
    return [
        f"finishing_stacks = {_list(ends)}",
        f"winnings = {_list(map(written, history.won))}",
        *rake,
    ]


def _details(details: Details, names: Sequence[str]) -> list[str]:
    day, sign = details.day, details.currency
    values: dict[str, str | int | None] = {
        "hand": details.number,
        "venue": details.venue,
        "event": details.event,
        "table": details.table,
        "seat_count": details.seat_count,
        "year": day.year if day else None,
        "month": day.month if day else None,
        "day": day.day if day else None,
        "time_zone": details.time_zone,
        "currency": codes.CURRENCIES.get(sign),
        "currency_symbol": sign,
        **details.extras,
        "_hero": None if details.hero is None else details.hero + 1,
    }
    lines = [
        f"{key} = {string(value) if isinstance(value, str) else value}"
        for key, value in values.items()
        if value not in (None, "")
    ]
    if details.time is not None:
        lines.append(f"time = {details.time:%H:%M:%S}")
    if details.seats:
        lines.append(f"seats = {list(details.seats)}")
    if details.tournament:
        lines.append("_tournament = true")
    if details.mucked:
        cards = (string("".join(details.mucked.get(seat, ()))) for seat in range(len(names)))
        lines.append(f"_mucked = {_list(cards)}")
    return lines


def _list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"
