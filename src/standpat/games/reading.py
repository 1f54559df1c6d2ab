"""Reading a game's file. It is data, and runs no code."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, cast

from standpat.core import toml
from standpat.core.cards import RANKS, parse_cards, parse_ranks
from standpat.core.errors import InputError, quoted
from standpat.games.dealable import MOST_OWN_CARDS, require_dealable
from standpat.games.fields import Fields, GameFileError
from standpat.games.writing import FORMAT, definition_of, game_text
from standpat.poker.setup import MOST_PLAYERS
from standpat.poker.stakes import Limit
from standpat.poker.steps import Bet, Deal, Draw, Effect, Opener, Showdown, Step, Turn
from standpat.poker.variant import Half, Variant
from standpat.rankings.catalog import RANKINGS

MOST_CHARACTERS = 12_000
MOST_STEPS = 24
MOST_WILD_RANKS = 4
LONGEST_TITLE, LONGEST_NAME, LONGEST_ABOUT, LONGEST_PARAGRAPH = 40, 24, 300, 600
_MOST_PARAGRAPHS = 10
_KEY = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")
_LIMITS = ("fixed", "pot", "no")
_FIELDS = (
    "format", "key", "title", "about", "players", "limits", "wild", "ante", "steps", "showdown",
    "rules", "advice", "short_title", "kind", "pitch", "sample", "cloth", "order", "featured",
    "phh", "sites",
)  # fmt: skip
_STEP_FIELDS = {
    "down": ("down", "up", "name"),
    "up": ("down", "up", "name"),
    "bet": ("bet", "opener"),
    "draw": ("draw", "name"),
    "turn": ("turn", "plays", "name"),
}
# What word processors and chat programs put into a file.
_MISTYPED = (
    ("^```", "Take out the lines of backticks."),
    (r"^\{\\rtf", "Save the file as plain text, not rich text."),
    (r"[=\[,]\s*[\u2018\u2019\u201c-\u201e]", 'Use straight quotes ("), not curly ones.'),
    ("[\u00a0\u202f\u3000]", "It has a no-break or wide space: type an ordinary one."),
)
_ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth".split()  # noqa: SIM905


@lru_cache(maxsize=256)  # Every hand of a user's game carries its definition.
def read_game(text: str) -> Variant:
    """A user's game, whatever its key. Raises GameFileError."""
    if len(text) > MOST_CHARACTERS:
        raise GameFileError(f"A game's file is over the limit of {MOST_CHARACTERS:,} characters.")
    if not (text := text.removeprefix("\ufeff")).strip():
        raise GameFileError("The game's file is empty.")
    try:
        return game_from(toml.load(text))
    except toml.TomlError as error:
        if not error.line:
            raise GameFileError(str(error)) from None
        line = text.split("\n")[error.line - 1]
        cause = next((why for marks, why in _MISTYPED if re.search(marks, line)), "")
        raise GameFileError(f"Line {error.line}: {error} {cause}".rstrip()) from None


def game_from(table: Mapping[str, Any]) -> Variant:
    """From a file's contents, or the same as JSON."""
    version = table.get("format")
    if type(version) is int and version > FORMAT:
        raise GameFileError(
            f"This game is in format {quoted(version)}: upgrade Standpat.", "format"
        )
    fields = Fields(table, _FIELDS)
    if type(version) is not int or version != FORMAT:
        raise fields.fault(f"A game's file needs format = {FORMAT}, without quotes.", "format")
    key, title = _key(fields), fields.text("title", LONGEST_TITLE)
    least, most = _players(fields)
    steps = _steps(fields.items("steps", "a list of steps", 1, MOST_STEPS))
    has_blinds = any(isinstance(s, Bet) and s.opener is Opener.AFTER_BLINDS for s in steps)
    about = fields.text("about", LONGEST_ABOUT, "")
    variant = Variant(
        id="",
        definition="",
        key=key,
        title=title,
        about=about,
        least=least,
        most=most,
        steps=(*steps, Showdown()),
        halves=_halves(fields),
        limits=_limits(fields),
        wild=_wild(fields),
        ante=fields.number("ante", 0 if has_blinds else 1, 10, 0 if has_blinds else 2),
        rules=fields.texts("rules", _MOST_PARAGRAPHS, LONGEST_PARAGRAPH),
        advice=fields.texts("advice", _MOST_PARAGRAPHS, LONGEST_PARAGRAPH),
        short_title=fields.text("short_title", LONGEST_TITLE, title),
        kind=fields.text("kind", LONGEST_TITLE, ""),
        pitch=fields.text("pitch", LONGEST_ABOUT, ""),
        sample=_sample(fields),
        cloth=_cloth(fields),
        order=fields.number("order", 0, 1000, 0),
        featured=fields.flag("featured", False),
        phh=_codes(fields),
        sites=fields.texts("sites", 20, 2 * LONGEST_TITLE),
    )
    require_dealable(variant)
    definition = game_text(definition_of(variant))
    digest = hashlib.sha256(definition.encode()).hexdigest()[:16]
    return replace(variant, id=f"{key}.{digest}", definition=definition)


def _key(fields: Fields) -> str:
    if not _KEY.fullmatch(key := fields.text("key", LONGEST_TITLE)):
        cause = f"key is up to 32 small letters, digits and dashes, not {quoted(key)}."
        raise fields.fault(cause, "key")
    return key


def _players(fields: Fields) -> tuple[int, int]:
    what = "the least and the most, such as [2, 6]"
    players = fields.take("players", list, what)
    if [type(count) for count in players] != [int, int]:
        raise fields.fault(f"players must be {what}.", "players")
    least, most = players
    if not 2 <= least <= most <= MOST_PLAYERS:
        cause = (
            f"players must run from 2 or more to {MOST_PLAYERS} or fewer, not {quoted(players)}."
        )
        raise fields.fault(cause, "players")
    return least, most


def _limits(fields: Fields) -> tuple[Limit, ...]:
    given = fields.items("limits", 'a list such as ["fixed", "pot"]', 1, 3, ["fixed"])
    words = [fields.one_of("limits", word, _LIMITS) for word in given]
    return tuple(cast(Limit, limit) for limit in _LIMITS if limit in words)


def _wild(fields: Fields) -> str:
    given = fields.raw("wild", "")
    text = " ".join(map(_bare, given)) if isinstance(given, list) else _bare(given)
    if not text.strip():
        return ""
    try:
        ranks = {card.rank for card in parse_ranks(text) or ()}
    except InputError:
        ranks = set()
    if not 1 <= len(ranks) <= MOST_WILD_RANKS:
        cause = f'wild is 1 to {MOST_WILD_RANKS} ranks, such as "2" or "2 J", not {quoted(given)}.'
        raise fields.fault(cause, "wild")
    return "".join(rank for rank in RANKS if rank in ranks)


def _bare(given: object) -> str:
    """A rank may be typed without its quotes."""
    return str(given) if isinstance(given, str) or given in range(2, 11) else "?"


def _halves(fields: Fields) -> tuple[Half, ...]:
    what = 'a list of one or two rankings, such as [{ ranking = "high" }]'
    try:
        return tuple(
            _half(Fields(half, ("ranking", "qualifier")))
            for half in fields.items("showdown", what, 1, 2)
        )
    except GameFileError as error:
        where = "" if error.field == "showdown" else "In showdown: "
        raise GameFileError(f"{where}{error}", "showdown") from None


def _half(fields: Fields) -> Half:
    ranking = RANKINGS[fields.word("ranking", RANKINGS)]
    if "qualifier" not in fields:
        return Half(ranking)
    if not ranking.takes_qualifier:
        lows = " and ".join(key for key, low in RANKINGS.items() if low.takes_qualifier)
        raise fields.fault(f"A qualifier is for {lows}, not {ranking.key}.")
    ranks = list("56789TJQK" if ranking.aces == "low" else "789TJQKA")
    given = fields.raw("qualifier", "")
    if (rank := _bare(given).strip().upper().replace("10", "T")) not in ranks:
        raise fields.fault(
            f"qualifier is a rank from {ranks[0]} to {ranks[-1]}, not {quoted(given)}."
        )
    return Half(ranking, rank)


def _steps(tables: Sequence[object]) -> list[Step]:
    steps = [_step(table, number) for number, table in enumerate(tables, 1)]
    return [
        step
        if isinstance(step, Bet) or step.name
        else replace(step, name=_usual_name(steps, place))
        for place, step in enumerate(steps)
    ]


def _step(table: object, number: int) -> Step:
    every = dict.fromkeys(name for names in _STEP_FIELDS.values() for name in names)
    fields = Fields(table, every, number)
    kinds = {names for kind, names in _STEP_FIELDS.items() if kind in fields}
    if len(kinds) != 1:
        raise fields.fault("A step does one thing: a deal (down or up), a bet, a draw or a turn.")
    fields = Fields(table, kinds.pop(), number)
    if "bet" in fields:
        opener = fields.word("opener", [each.value for each in Opener], Opener.LEFT_OF_BUTTON.value)
        return Bet(Opener(opener), big=fields.word("bet", ("small", "big")) == "big")
    name = fields.text("name", LONGEST_NAME, "")
    if "draw" in fields:
        return Draw(name, fields.number("draw", 1, MOST_OWN_CARDS))
    if "turn" in fields:
        effect = Effect(fields.word("turn", [each.value for each in Effect]))
        return Turn(name, effect, fields.flag("plays", True))
    down, up = (fields.number(face, 0, MOST_OWN_CARDS, 0) for face in ("down", "up"))
    if not down + up:
        raise fields.fault("A deal needs at least one card.")
    return Deal(name, down, up)


def _usual_name(steps: Sequence[Step], place: int) -> str:
    step = steps[place]
    alike = [at for at, other in enumerate(steps) if type(other) is type(step)]
    nth = alike.index(place)
    if isinstance(step, Deal):
        deals = [each for each in steps if isinstance(each, Deal)]
        held = sum(deal.down + deal.up for deal in deals[: nth + 1])
        if len(deals) > 1 and any(deal.up for deal in deals) and held <= len(_ORDINALS):
            return f"{_ORDINALS[held - 1]} street"
        if not nth:
            return "The deal"
    noun = {Deal: "deal", Draw: "draw", Turn: "table card"}[type(step)]
    if len(alike) == 1:
        return f"The {noun}"
    return f"{'Last' if place == alike[-1] else _ORDINALS[min(nth, 8)]} {noun}"


def _sample(fields: Fields) -> str:
    text = fields.text("sample", LONGEST_TITLE, "")
    try:
        return " ".join(parse_cards(text))
    except InputError as error:
        raise fields.fault(f"In sample: {error}", "sample") from None


def _cloth(fields: Fields) -> str:
    if (colour := fields.text("cloth", 7, "")) and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise fields.fault(f'cloth is a colour such as "#12706f", not {quoted(colour)}.', "cloth")
    return colour.lower()


def _codes(fields: Fields) -> tuple[tuple[Limit, str], ...]:
    codes = Fields(fields.take("phh", dict, 'a table such as { fixed = "F7S" }', {}), _LIMITS)
    return tuple((cast(Limit, each), codes.text(each, 20)) for each in _LIMITS if each in codes)
