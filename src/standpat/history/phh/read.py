"""Reading and replaying one PHH hand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain

from standpat.core.cards import DECK, UNKNOWN
from standpat.core.errors import InputError, StandpatError, quoted
from standpat.core.hand import MOST_CHIPS
from standpat.history.history import History
from standpat.history.phh import codes
from standpat.history.phh.actions import in_drawing_order, read_steps
from standpat.history.phh.baibuu import replay_baibuu
from standpat.history.phh.fields import Fields, read_number
from standpat.history.phh.setup import read_setup, with_short_posts
from standpat.history.replay import replay
from standpat.history.script import Amount, Block, Claim, Script, SkippedError, Step
from standpat.poker.referee import Departure

_AMOUNTS = ("small_bet", "big_bet", "min_bet", "bring_in", "_rake")
_LISTS = ("starting_stacks", "antes", "blinds_or_straddles")
_CODE = re.compile(r"\s*[\w/ -]{1,40}\s*", re.ASCII)
_INFINITE, _CENT = Decimal("inf"), Decimal("0.01")


def replay_phh(block: Block, history: History, *, strict: bool) -> None:
    fields = Fields(block)
    fields.describe(history.details)
    code = fields.require("variant")
    if type(code) is not str or not _CODE.fullmatch(code):
        fields.refuse("variant", f"must be a code such as 'FB' or 'FR', not {quoted(code)}")
    if (fields.get("_standpat", int) or 0) > codes.FORMAT:
        fields.refuse("_standpat", "says that a newer Standpat wrote this hand")
    code = code.strip().upper()
    if code == codes.BAI_BUU:
        replay_baibuu(fields, history)
    elif code in codes.GAMES:
        _replay_first_that_fits(_readings(_script(fields, code, history), strict), history, strict)
    else:
        history.details.game = code
        raise SkippedError(f"Standpat does not play the variant {quoted(code)}.")


def _script(fields: Fields, code: str, history: History) -> Script:
    details = history.details
    details.game, limit = codes.GAMES[code]
    actions = fields.strings("actions")
    players = len(fields.items("starting_stacks"))
    fields.describe_players(details, players)
    fields.decimals = 2 if details.currency and not details.tournament else 0
    lists = (fields.get(key, list) or () for key in _LISTS)
    fields.fit_decimals(chain(map(fields.values.get, _AMOUNTS), *lists, _raises(actions)))
    fields.fit_decimals(_raked_winnings(fields))
    steps, origins = read_steps(fields, actions, players)
    setup, departures = read_setup(fields, details, limit, steps)
    if details.hero is None:
        details.hero = _only_known_hand(steps[:players])

    def place(index: int) -> tuple[int, str]:
        return fields.line("actions", origins[index]), actions[origins[index]]

    # PHH has no fold without a turn to bet, but a site's hand that we converted may.
    converted = "_standpat" in fields.values
    return Script(setup, steps, place, _claim(fields, players), departures, forfeits=converted)


def _raises(actions: list[str]) -> Iterator[Decimal]:
    for action in actions if "." in "".join(actions) else ():
        if "." in action and len(words := action.split()) > 2 and words[1] == "cbr":
            try:
                yield read_number(words[2])
            except InputError:
                continue  # It is reported, with its line, when the step is read.


def _raked_winnings(fields: Fields) -> list[Decimal]:
    """Winnings whose cents don't add up to whole chips: a rake's work, and not a split pot's."""
    parts = [won for won in fields.get("winnings", list) or () if type(won) is Decimal]
    in_cents = all(won.is_finite() and 0 <= won <= MOST_CHIPS and not won % _CENT for won in parts)
    return parts if in_cents and sum(parts) % 1 else []


def _only_known_hand(deals: list[Step]) -> int | None:
    known = [step.seat for step in deals if step.verb == "deal" and step.cards[0] is not UNKNOWN]
    return known[0] if len(known) == 1 else None


def _claim(fields: Fields, players: int) -> Claim | None:
    keys = [key for key in ("winnings", "finishing_stacks") if key in fields.values]
    if not keys:
        return None
    claim = Claim(lambda: fields.line(keys[0]))
    if "winnings" in keys:
        claim.won = fields.shares("winnings", players)
    if "finishing_stacks" in keys:
        starts = fields.items("starting_stacks")
        claim.stacks = _finishing_stacks(fields, starts)
    if "_rake" in fields.values:
        claim.rake = fields.chips("_rake")
    return claim


def _finishing_stacks(fields: Fields, starts: list[object]) -> Sequence[Amount | None]:
    if Decimal not in map(type, starts):
        return fields.shares("finishing_stacks", len(starts))
    return [
        None if start == _INFINITE else fields.share("finishing_stacks", end)
        for start, end in zip(starts, fields.items("finishing_stacks", len(starts)), strict=True)
    ]


def _readings(script: Script, strict: bool) -> Iterator[Script]:
    """PHH leaves two things to the house rules. The reading by our own comes first."""
    orders = [script]
    if script.setup.variant.key == "badugi":
        dealt = sum([len(cards) for verb, _, _, cards in script.steps if verb == "deal"])
        if dealt > len(DECK) - 4:  # The order of a draw matters only if the deck runs out.
            order = in_drawing_order(script.steps)
            steps = [script.steps[index] for index in order]
            orders.insert(0, replace(script, steps=steps, place=lambda i: script.place(order[i])))
    yield from orders
    if not strict and (lowered := with_short_posts(script.setup, script.steps)):
        departures = [*script.departures, Departure.SHORT_POST]
        yield from (replace(each, setup=lowered, departures=departures) for each in orders)


def _replay_first_that_fits(readings: Iterator[Script], history: History, strict: bool) -> None:
    faults = []
    for script in readings:
        try:
            replay(script, history, strict=strict)
        except StandpatError as fault:
            faults.append(fault)
        else:
            return
    raise faults[0]
