"""PHH's names for games, and ours for those that it lacks."""

from standpat.games.catalog import VARIANTS
from standpat.poker.stakes import Limit

FORMAT = 1  # Of our own codes and underscore fields, written as _standpat.
BAI_BUU = "BAIBUU"  # not a game's name: a released code
RESHUFFLED = "reshuffled"  # A comment on the deal that the deck ran out in.

GAMES = {code: (game, limit) for game in VARIANTS.values() for limit, code in game.phh}
CODES = {game: code for code, game in GAMES.items()}
# For a game with no code, which one of the two fields names or defines.
ANY_GAME: dict[Limit, str] = {"fixed": "FPOKER", "pot": "PPOKER", "no": "NPOKER"}
ANY_GAME_LIMITS = {code: limit for limit, code in ANY_GAME.items()}
GAME_FIELDS = ("_game", "_definition")
# Carried through a conversion, though nothing here reads them.
EXTRAS = ("author", "url", "address", "city", "region", "postal_code", "country", "level")
# All that are read. Any other field is written back as it came.
FIELDS = frozenset({
    "variant", "ante_trimming_status", "antes", "blinds_or_straddles", "bring_in", "small_bet",
    "big_bet", "min_bet", "starting_stacks", "actions", "players", "finishing_stacks", "winnings",
    "hand", "venue", "event", "table", "seats", "seat_count", "year", "month", "day", "time",
    "time_zone", "time_zone_abbreviation", "currency", "currency_symbol", *EXTRAS,
    "_cap", "_rake", "_cash_outs", "_hero", "_mucked", "_tournament", "_standpat",
    "_min_wager", "_max_wager", "_ties", "_commission", "_spots", "_shaker",
})  # fmt: skip
VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring in": "pb"}  # Those with no amount.
