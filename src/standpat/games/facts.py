"""What a page needs to know about a game, as JSON."""

import colorsys
import zlib

from typing_extensions import TypedDict

from standpat.core.game import Game
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant

_BRIGHTEST_CLOTH = 0.14  # In relative luminance. Light text on anything paler is hard to read.


class Facts(TypedDict):
    id: str
    key: str
    title: str
    short_title: str
    about: str
    least: int
    most: int
    cloth: str
    featured: bool
    is_shipped: bool
    is_poker: bool
    limits: list[str]
    has_blinds: bool
    has_bring_in: bool
    has_draws: bool
    halves: list[str]
    definition: str | None


def facts_of(game: Game) -> Facts:
    """``definition`` is there only for a user's game, as nothing else can tell its rules."""
    poker = game if isinstance(game, Variant) else None
    return {
        "id": game.id,
        "key": game.key,
        "title": game.title,
        "short_title": game.short_title,
        "about": game.about,
        "least": game.least,
        "most": game.most,
        "cloth": cloth_of(game),
        "featured": game.is_shipped and game.featured,
        "is_shipped": game.is_shipped,
        "is_poker": poker is not None,
        "limits": list(poker.limits) if poker else [],
        "has_blinds": bool(poker and poker.has_blinds),
        "has_bring_in": bool(poker and poker.has_bring_in),
        "has_draws": bool(poker and poker.steps_of(Draw)),
        "halves": [half.ranking.half for half in poker.halves] if poker else [],
        "definition": poker.definition if poker and not poker.is_shipped else None,
    }


def cloth_of(game: Game) -> str:
    """The file's colour, darkened if need be. A game with none gets one that its key decides."""
    if game.cloth:
        colour = [part / 255 for part in bytes.fromhex(game.cloth[1:])]
    else:
        colour = list(colorsys.hls_to_rgb(zlib.crc32(game.key.encode()) % 360 / 360, 0.32, 0.5))
    while _luminance(colour) > _BRIGHTEST_CLOTH:
        colour = [0.97 * part for part in colour]
    return "#" + bytes(round(255 * part) for part in colour).hex()


def _luminance(colour: list[float]) -> float:
    red, green, blue = (float(((part + 0.055) / 1.055) ** 2.4) for part in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
