"""Writing a hand as PHH, in the order of actions that PokerKit needs."""

import operator
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any

from standpat.baibuu import events as baibuu_events
from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.state import BaiBuuState
from standpat.core.errors import InputError, quoted
from standpat.core.hand import Hand
from standpat.core.toml import comment, pair, string
from standpat.history.history import History
from standpat.history.limits import MOST_NAME_CHARACTERS, MOST_NUMBER_DIGITS
from standpat.history.money import CODES, written
from standpat.history.phh import codes
from standpat.history.phh.baibuu import baibuu_actions, baibuu_fields
from standpat.history.script import Comment, Details
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Setup
from standpat.poker.state import PokerState
from standpat.poker.steps import Draw

# An action, after its place in the play.
_Placed = tuple[int, str]
_RESHUFFLED = f" # {codes.RESHUFFLED}"


def to_phh(
    hand: Hand[Any] | History,
    names: Sequence[str] = (),
    *,
    viewer: int | None = None,
    number: int | str | None = None,
) -> str:
    """A dealt or replayed hand as the text of a ``.phh`` file. It need not be finished.

    With a ``viewer``, it holds only the cards which that seat saw; without, every card known.
    """
    history = hand if isinstance(hand, History) else history_of(hand)
    state, details = history.state, history.details
    if state is None:
        raise InputError("Only a hand that was replayed without a fault can be written.")
    given = _checked_names(names, len(history.players))
    names = given or ["" if s in details.unnamed else n for s, n in enumerate(history.players)]
    if viewer is not None:
        viewer = _whole("viewer", viewer)
        if not 0 <= viewer < len(names):
            raise InputError(f"There is no seat {viewer}: the seats are 0 to {len(names) - 1}.")
        mucked = details.mucked if viewer == details.hero else {}
        # A comment may tell of any card.
        details = replace(unannotated(details), hero=viewer, mucked=mucked)
    if number is not None:
        details = replace(
            details, number=number if type(number) is str else _whole("number", number)
        )
    play = _play(state, viewer, details)
    people = [
        f"players = {_list(map(string, names))}",
        *_result(history),
        *_details(details, names),
    ]
    lines = [*play, *people, f"_standpat = {codes.FORMAT}"]
    return "\n".join([*_with_remarks(lines, details.remarks), ""])


def unannotated(details: Details) -> Details:
    return replace(details, comments=[], remarks=[], other_fields={})


def _checked_names(names: Iterable[object] | None, players: int) -> list[str]:
    if names is None:
        return []
    if isinstance(names, str | bytes | dict | set) or not isinstance(names, Iterable):
        raise InputError("Give the names as a list, in the order of the seats.")
    checked = []
    for name in names:
        if not isinstance(name, str):
            raise InputError(f"A name must be text, not {type(name).__name__}.")
        if len(name) > MOST_NAME_CHARACTERS:
            raise InputError(f"{quoted(name)} is over {MOST_NAME_CHARACTERS} characters long.")
        checked.append(name)
    if checked and len(checked) != players:
        raise InputError(f"{players} players need as many names, not {len(checked)}.")
    return checked


def _whole(argument: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise InputError(f"The {argument} must be a whole number, not {type(value).__name__}.")
    if abs(whole := operator.index(value)) >= 10**MOST_NUMBER_DIGITS:
        raise InputError(f"The {argument} can have at most {MOST_NUMBER_DIGITS} digits.")
    return whole


def _with_remarks(lines: list[str], remarks: Sequence[tuple[str, str]]) -> list[str]:
    """Each goes under its field, or at the top if that is not written."""
    if not remarks:
        return lines
    ends = {line.partition(" = ")[0]: place for place, line in enumerate(lines, start=1)}
    ends["actions"] = lines.index("]") + 1
    rows: list[list[str]] = [[], *([line] for line in lines)]
    for key, text in remarks:
        rows[ends.get(key, 0)].append(comment(text))
    return [line for row in rows for line in row]


def phhs_entry(place: int, phh: str) -> str:
    """One hand of a ``.phhs`` file, which is these one after another, counted from 1."""
    return f"[{place}]\n{phh}\n"


def history_of(hand: Hand[Any], details: Details | None = None) -> History:
    """A live hand in the form that a replayed one has."""
    if not isinstance(hand, PokerHand | BaiBuuHand):
        raise InputError(f"Give a Hand or a History, not {type(hand).__name__}.")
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
        places = count()
        rounds = [[(next(places), a) for a in row] for row in baibuu_actions(state.setup, told)]
    stacks = [
        "inf" if seat in details.unknown_stacks else written(stack, decimals)
        for seat, stack in enumerate(state.setup.stacks)
    ]
    rows = [f"  {', '.join(row)}," for row in _with_comments(rounds, details.comments) if row]
    return [*fields, f"starting_stacks = {_list(stacks)}", "actions = [", *rows, "]"]


def _with_comments(rounds: list[list[_Placed]], comments: Sequence[Comment]) -> list[list[str]]:
    """The actions in quotes. A comment whose own action is not written goes with the next."""
    if not comments:
        return [[f"'{action}'" for _, action in row] for row in rounds]
    left = deque(sorted(comments, key=lambda each: each.at))
    written_as: dict[int, list[str]] = {}
    for place, action in sorted(placed for row in rounds for placed in row):
        due = []
        while left and left[0].at <= place:
            due.append(left.popleft())
        move = action.removesuffix(_RESHUFFLED)
        said = "".join(f" # {each.text}" for each in due if not each.alone)
        above = [f"# {each.text}" for each in due if each.alone]
        written_as[place] = [*above, move + said + action[len(move) :]]
    rows = [[action for place, _ in row for action in written_as[place]] for row in rounds]
    return [list(map(string, row)) for row in (*rows, [f"# {each.text}" for each in left])]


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
        *_game_fields(setup),
        f"ante_trimming_status = {'false' if dead else 'true'}",
        f"antes = {by_seat(antes)}",
    ]
    if setup.variant.has_blinds:
        fields.append(f"blinds_or_straddles = {by_seat(blinds)}")
    elif setup.variant.has_bring_in:
        fields.append(field("bring_in", stakes.bring_in))
    if stakes.limit != "fixed":
        if setup.variant.has_bring_in and stakes.small_bet != stakes.big_blind:
            fields.append(field("_small_bet", stakes.small_bet))  # What completes the bring-in.
        return [*fields, field("min_bet", stakes.big_blind)]
    fields += [field("small_bet", stakes.small_bet), field("big_bet", stakes.big_bet)]
    return fields if stakes.cap == 4 else [*fields, f"_cap = {stakes.cap or 0}"]


def _game_fields(setup: Setup) -> list[str]:
    variant, limit = setup.variant, setup.stakes.limit
    if code := codes.CODES.get((variant, limit)):
        return [pair("variant", code)]
    named = ("_game", variant.key) if variant.is_shipped else ("_definition", variant.definition)
    return [pair("variant", codes.ANY_GAME[limit]), pair(*named)]


def _poker_actions(setup: Setup, events: Iterable[ev.Event]) -> list[list[_Placed]]:
    """A row for each deal and round of betting.

    Under a game's own code, a draw's new cards follow all its discards, as PokerKit needs.
    Any other game's are written as they came, since its steps could make that order ambiguous.
    """
    variant = setup.variant
    discards = -3 if (variant, setup.stakes.limit) in codes.CODES else -2
    rows: list[list[_Placed]] = [[]]
    live, note, refills = len(setup.stacks), "", False
    for at, event in enumerate(events):
        match event:
            case ev.Acted(seat, action, _, total):
                word = codes.VERBS.get(action) or f"cbr {written(total, setup.decimals)}"
                rows[-1].append((at, f"p{seat + 1} {word}"))
                live -= action == "fold"
            case ev.Began(_, step):
                rows += [[], [], []]
                # A reshuffle for a deal or a table card follows from the count of cards.
                refills = not isinstance(variant.steps[step], Draw) and bool(variant.steps_of(Draw))
            case ev.Dealt(seat, down, up):
                rows[-2].append((at, f"d dh p{seat + 1} {''.join(down + up)}{note}"))
                note = ""
            case ev.Drew(seat, cards):
                rows[discards].append((at, f"p{seat + 1} sd {''.join(cards)}".rstrip()))
            case ev.Turned(card, _):
                rows[-3].append((at, f"d db {card}"))
            case ev.Lost(seat, cards):
                rows[-2].append((at, f"p{seat + 1} sd {''.join(cards)}"))
            case ev.Shown(seat, cards):
                rows[-1].append((at, f"p{seat + 1} sm {''.join(cards) or '-'}"))
            case ev.Mucked(seat) if (live := live - 1) > 0:  # The last hand left has already won.
                rows[-1].append((at, f"p{seat + 1} sm"))
            case ev.Reshuffled() if not refills:
                note = _RESHUFFLED
    return rows


def _result(history: History) -> list[str]:
    if history.won is None or history.finishing_stacks is None:
        return []
    ends = ["inf" if stack is None else written(stack) for stack in history.finishing_stacks]
    seats = list(enumerate(history.won))
    lines = [
        f"finishing_stacks = {_list(ends)}",
        f"winnings = {_list(written(history.forgone.get(seat, won)) for seat, won in seats)}",
    ]
    if history.rake:
        lines.append(f"_rake = {written(history.rake)}")
    if history.forgone:
        paid = (written(won if seat in history.forgone else 0) for seat, won in seats)
        lines.append(f"_cash_outs = {_list(paid)}")
    return lines


def _details(details: Details, names: Sequence[str]) -> list[str]:
    day, sign, number = details.day, details.currency, details.number
    as_read = details.currency_code or details.currency_symbol
    values: dict[str, str | int | None] = {
        # TOML promises only 64 bits.
        "hand": str(number) if isinstance(number, int) and number >= 2**63 else number,
        "venue": details.venue,
        "event": details.event,
        "table": details.table,
        "seat_count": details.seat_count,
        "year": day.year if day else None,
        "month": day.month if day else None,
        "day": day.day if day else None,
        **details.part_of_date,
        "time_zone": details.time_zone,
        "time_zone_abbreviation": details.zone_abbreviation,
        "currency": details.currency_code if as_read else CODES.get(sign),
        "currency_symbol": details.currency_symbol
        or (sign if sign in CODES or not as_read else ""),
        **details.extras,
        "_hero": None if details.hero is None else details.hero + 1,
    }
    lines = [pair(key, value) for key, value in values.items() if value not in (None, "")]
    if details.time is not None:
        lines.append(pair("time", details.time))
    if details.seats:
        lines.append(f"seats = {list(details.seats)}")
    if details.tournament:
        lines.append("_tournament = true")
    if details.mucked:
        cards = (string("".join(details.mucked.get(seat, ()))) for seat in range(len(names)))
        lines.append(f"_mucked = {_list(cards)}")
    return lines + [pair(*field) for field in details.other_fields.items()]


def _list(items: Iterable[str]) -> str:
    return f"[{', '.join(items)}]"
