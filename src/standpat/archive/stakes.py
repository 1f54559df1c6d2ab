"""A hand's stakes. They are stored as an id, such as ``5/10:no``, and put into words for a page."""

from functools import reduce

from standpat.archive.amounts import MILLIONTHS, exact
from standpat.history.history import History
from standpat.history.money import spoken
from standpat.poker.state import PokerState

# Format 3 stored the words, and links made then still hold them.
_FORMAT_3 = {
    " pot limit": ":pot",
    " no limit": ":no",
    "Wagers ": "wagers:",
    " to ": ":",
    ", ties push": ":push",
    "% commission": "%",
    ", ": ":",
}
_AS_ID = reduce(
    lambda sql, pair: "replace({}, '{}', '{}')".format(sql, *pair), _FORMAT_3.items(), "stakes"
)
STAKES_IDS = f"""
    UPDATE hands SET stakes = {_AS_ID} WHERE stakes LIKE '% %';
    UPDATE tallies SET stakes = {_AS_ID}
    """


def stakes_of(history: History) -> str:
    state = history.state
    if state is None:
        return ""
    if not isinstance(state, PokerState):
        terms = state.setup.stakes
        ties = ":push" if terms.ties == "push" else ""
        commission = f":{terms.commission:g}%" if terms.commission else ""
        return f"wagers:{terms.min_wager:,}:{terms.max_wager:,}{ties}{commission}"
    stakes, sign = state.setup.stakes, history.details.currency
    fixed = stakes.limit == "fixed"
    sizes = (stakes.small_bet, stakes.big_bet) if fixed else (stakes.small_blind, stakes.big_blind)
    scale = MILLIONTHS // 10**state.setup.decimals
    limit = "" if fixed else f":{stakes.limit}"
    return "/".join(spoken(exact(size * scale), 0, sign) for size in sizes) + limit


def stakes_words(stakes: str) -> str:
    match stakes.split(":"):
        case ["wagers", least, most, *terms]:
            words = ("ties push" if term == "push" else f"{term} commission" for term in terms)
            return ", ".join([f"Wagers {least} to {most}", *words])
        case [*sizes, "pot" | "no" as limit] if sizes:
            return f"{':'.join(sizes)} {limit} limit"
    return stakes


def stakes_id(text: str) -> str:
    """For a filter or a search, which may have an id or the words that the list prints."""
    return reduce(lambda words, pair: words.replace(*pair), _FORMAT_3.items(), text)
