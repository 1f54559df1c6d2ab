"""PHH's names for games, and ours for those that it lacks."""

from standpat.poker.stakes import Limit

FORMAT = 1  # Of our own codes and underscore fields, written as _standpat.
BAI_BUU = "BAIBUU"
RESHUFFLED = "reshuffled"  # A comment on the deal that the deck ran out in.

GAMES: dict[str, tuple[str, Limit]] = {
    "FB": ("badugi", "fixed"),
    "PB": ("badugi", "pot"),
    "NB": ("badugi", "no"),
    "FR": ("razz", "fixed"),
    "FGBU": ("gbu", "fixed"),
    "PGBU": ("gbu", "pot"),
    "NGBU": ("gbu", "no"),
}
CODES = {game: code for code, game in GAMES.items()}
CURRENCIES = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR"}
# Carried through a conversion, though nothing here reads them.
EXTRAS = ("author", "url", "address", "city", "region", "postal_code", "country", "level")
VERBS = {"fold": "f", "check": "cc", "call": "cc", "bring in": "pb"}  # Those with no amount.
