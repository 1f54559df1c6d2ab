"""Reading and replaying one PHH hand."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain

from standpat.core.cards import DECK, UNKNOWN
from standpat.core.errors import InputError, StandpatError, quoted
from standpat.core.hand import MOST_CHIPS
from standpat.games.catalog import VARIANTS, game_in
from standpat.history.history import History
from standpat.history.limits import MOST_NAME_CHARACTERS
from standpat.history.phh import codes
from standpat.history.phh.actions import in_drawing_order, read_steps
from standpat.history.phh.baibuu import replay_baibuu
from standpat.history.phh.details import describe, describe_players, read_annotations
from standpat.history.phh.fields import Fields, read_number
from standpat.history.phh.setup import read_setup, with_short_posts
from standpat.history.replay import replay
from standpat.history.script import (
    Amount,
    Block,
    Claim,
    Comment,
    Details,
    Script,
    SkippedError,
    Step,
)
from standpat.poker.referee import Departure
from standpat.poker.stakes import Limit
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant

_AMOUNTS = ("small_bet", "big_bet", "min_bet", "bring_in", "_rake")
_LISTS = ("starting_stacks", "antes", "blinds_or_straddles", "_cash_outs")
_CODE = re.compile(r"\s*[\w/ -]{1,40}\s*", re.ASCII)
_INFINITE, _CENT = Decimal("inf"), Decimal("0.01")


def replay_phh(block: Block, history: History, *, strict: bool, stored: bool = False) -> None:
    fields = Fields(block, stored=stored)
    describe(fields, history.details)
    code = fields.require("variant")
    if type(code) is not str or not _CODE.fullmatch(code):
        fields.refuse("variant", f"must be a code such as 'FB' or 'FR', not {quoted(code)}")
    if (fields.get("_standpat", int) or 0) > codes.FORMAT:
        fields.refuse("_standpat", "says that a newer Standpat wrote this hand")
    code = code.strip().upper()
    if code == codes.BAI_BUU:
        replay_baibuu(fields, history)
        return
    script = _script(fields, *_game(fields, code, history.details), history)
    readings = _readings(script, strict, discards_first=code in codes.GAMES)
    _replay_first_that_fits(readings, history, strict)


def _game(fields: Fields, code: str, details: Details) -> tuple[Variant, Limit]:
    if code in codes.GAMES:
        return codes.GAMES[code]
    if code not in codes.ANY_GAME_LIMITS:
        details.game = code
        raise SkippedError(f"Standpat does not play the variant {quoted(code)}.")
    # Taken out, since under any other code they are a user's own fields, and are written back.
    key, definition = (fields.values.pop(field, None) for field in codes.GAME_FIELDS)
    limit = codes.ANY_GAME_LIMITS[code]
    if type(definition) is str and key is None:
        try:
            return game_in(definition), limit
        except InputError as error:
            fields.refuse("_definition", f"is not a game that can be dealt. {error}".rstrip("."))
    if type(key) is not str or definition is not None:
        fields.refuse("variant", f"{code} needs either _game or _definition, as text in quotes")
    if key not in VARIANTS:
        details.game = key[:MOST_NAME_CHARACTERS]
        raise SkippedError(f"Standpat does not play the game {quoted(key)}.")
    return VARIANTS[key], limit


def _script(fields: Fields, variant: Variant, limit: Limit, history: History) -> Script:
    details = history.details
    details.game = variant.key
    actions = fields.actions()
    players = len(fields.items("starting_stacks"))
    describe_players(fields, details, players)
    fields.decimals = 2 if details.currency and not details.tournament else 0
    lists = (fields.get(key, list) or () for key in _LISTS)
    fields.fit_decimals(chain(map(fields.values.get, _AMOUNTS), *lists, _raises(actions)))
    result = "winnings" if "winnings" in fields.values else "finishing_stacks"
    cents = _raked_in_cents(fields, result, fields.decimals)
    fields.fit_decimals(cents)
    steps, origins = read_steps(fields, actions, players)
    setup, departures = read_setup(fields, details, variant, limit, steps)
    if details.hero is None:
        details.hero = _only_known_hand(steps[:players])
        # It let a comment take the place of a deal.
        details.first_release["hero"] = _only_known_hand(steps[: bisect_left(origins, players)])
    comments = [
        comment._replace(at=_step_for(comment, origins))
        for comment in read_annotations(fields, details, actions)
    ]
    if claim := _claim(fields, players):
        claim.may_be_raked = bool(details.currency or cents) and not details.tournament

    def place(index: int) -> tuple[int, str]:
        return fields.line("actions", origins[index]), actions[origins[index]]

    # PHH has no fold without a turn to bet, but a site's hand that we converted may.
    converted = "_standpat" in fields.values
    return Script(setup, steps, place, claim, departures, forfeits=converted, comments=comments)


def _step_for(comment: Comment, origins: list[int]) -> int:
    """A deal that follows a reshuffle is the second of its action's two steps."""
    return max(bisect_left(origins, comment.at), bisect_right(origins, comment.at) - 1)


def _raises(actions: list[str]) -> Iterator[Decimal]:
    for action in actions if "." in "".join(actions) else ():
        if "." in action and len(words := action.split()) > 2 and words[1] == "cbr":
            try:
                yield read_number(words[2])
            except InputError:
                continue  # It is reported, with its line, when the step is read.


def _raked_in_cents(fields: Fields, key: str, decimals: int) -> list[Decimal]:
    """A result whose cents don't add up to whole chips: a rake's work, and not a split pot's."""
    if decimals and key == "finishing_stacks":
        return []  # The stacks had cents to begin with.
    parts = [won for won in fields.get(key, list) or () if type(won) is Decimal]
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
    if "_cash_outs" in fields.values:
        fields.require("winnings")
        paid = enumerate(fields.all_chips("_cash_outs", players))
        claim.cash_outs = {seat: amount for seat, amount in paid if amount}
    return claim


def _finishing_stacks(fields: Fields, starts: list[object]) -> Sequence[Amount | None]:
    if Decimal not in map(type, starts):
        return fields.shares("finishing_stacks", len(starts))
    return [
        None if start == _INFINITE else fields.share("finishing_stacks", end)
        for start, end in zip(starts, fields.items("finishing_stacks", len(starts)), strict=True)
    ]


def _readings(script: Script, strict: bool, *, discards_first: bool) -> Iterator[Script]:
    """PHH leaves two things to the house rules. The reading by our own comes first."""
    orders = [script]
    if discards_first and script.setup.variant.steps_of(Draw):
        dealt = sum([len(cards) for verb, _, _, cards in script.steps if verb == "deal"])
        if dealt > len(DECK) - 4:  # The order of a draw matters only if the deck runs out.
            order = in_drawing_order(script.steps)
            steps = [script.steps[index] for index in order]
            moved = {old: new for new, old in enumerate(order)}
            comments = [each._replace(at=moved.get(each.at, each.at)) for each in script.comments]
            drawn = replace(script, steps=steps, comments=comments)
            orders.insert(0, replace(drawn, place=lambda index: script.place(order[index])))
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
