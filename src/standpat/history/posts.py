"""How another room's table and forced bets compare with ours."""

from collections.abc import Callable

from standpat.history.script import HistoryError
from standpat.poker.referee import Departure
from standpat.poker.setup import Setup
from standpat.poker.variant import Variant


def require_players(variant: Variant, count: int, line: Callable[[], int]) -> None:
    least, most = variant.least, variant.most
    if not least <= count <= most:
        cause = f"{variant.title} is for {least} to {most} players, and this hand has {count}."
        raise HistoryError(cause, line())


def departures_in(setup: Setup, *, dealt_here: bool = False) -> list[Departure]:
    """Our own tables take a live big blind from a player who missed one."""
    found = []
    players = len(setup.stacks)
    antes = [post.amount for post in setup.posts if post.kind.endswith("ante")]
    seats = {post.kind: post.seat for post in setup.posts}
    uneven = bool(antes) and (len(antes) < players or min(antes) < max(antes))
    owed = setup.stakes.big_blind if dealt_here else None
    extra = any(post.kind == "extra blind" and post.amount != owed for post in setup.posts)
    if uneven or extra or not seats.keys().isdisjoint(("straddle", "dead blind")):
        found.append(Departure.EXTRA_BLINDS)
    if "dead ante" in seats and not uneven:
        found.append(Departure.SHORT_ANTE)
    if setup.variant.has_blinds:
        small, big = (1, 0) if players == 2 else (0, 1)
        if seats.get("big blind") != big or seats.get("small blind", small) != small:
            found.append(Departure.MOVED_BLINDS)
    return found
