"""Telling, by a first line, the histories of sites that Standpat does not read."""

import re

_FIRST_LINES = {
    "GGPoker": r"(?:GG)?Poker Hand #[A-Z]{0,3}[0-9]+: ",
    "888poker": r"#Game No ?: ?[0-9]|\*+ (?:888|Pacific|Cassava)\S* (?:Snap |Poker )*Hand History",
    "partypoker": r"\*+ Hand History [Ff]or Game |Game #[0-9]+ starts\.",
    "iPoker": r"(?:<\?xml[^>]*>)?<session sessioncode=|<game gamecode=|GAME #[0-9]+[: ]",
    "Ignition": r"Ignition Hand #",
    "Bovada": r"Bovada Hand #",
    "Bodog": r"Bodog(?:\.\w+| UK| Canada|88)? Hand #",
    "Winning Poker Network": r"Game started at: |(?:Game )?Hand #[0-9]+ - .*Limit\) - ",
    "CoinPoker": r"CoinPoker Hand #",
    "Unibet": r"Unibet Hand #",
    "BetOnline": r"BetOnline(?: Poker)? (?:Game|Hand) #",
    "SwC Poker": r"SwCPoker Hand #",
    "Poker Mavens": r"Hand #[0-9]+-[0-9]+ - [0-9]{4}-",
    "Merge": r"<description type=",
    "Absolute Poker": r"Stage #[0-9]+: ",
}
_ANY = re.compile("|".join(f"({line})" for line in _FIRST_LINES.values()))
_SUMMARIES = (
    "PokerStars Tournament #",
    "Full Tilt Poker Tournament Summary",
    "Winamax Poker - Tournament summary",
)
READ = "Standpat reads PHH, and text in English from PokerStars, Full Tilt, Winamax and KingsClub."


def unread_kind(line: str) -> str | None:
    """Why the text that starts with this line can't be read, if it is of a known kind."""
    start = line[:200].lstrip("> \t")
    if found := _ANY.match(start):
        site = list(_FIRST_LINES)[(found.lastindex or 1) - 1]
        return f"This is a history from {site}, which can't be read. {READ}"
    if start.startswith(_SUMMARIES):
        return "This is a tournament's summary, which has no hands in it."
    return None
