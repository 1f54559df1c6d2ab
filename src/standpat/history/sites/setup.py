"""Who was dealt in at a site's table, in what order, and for what stakes."""

from standpat.history.money import spoken
from standpat.history.posts import require_players
from standpat.history.script import HistoryError
from standpat.history.sites.transcript import Transcript
from standpat.history.sites.words import read_amount
from standpat.poker.setup import Post, Setup
from standpat.poker.stakes import Stakes


def read_setup(text: Transcript, first_line: int) -> Setup:
    header, decimals, variant = text.header, text.decimals, text.header.variant
    names = _in_playing_order(text, _dealt_in(text, variant.has_blinds), variant.has_blinds)
    require_players(variant, len(names), lambda: first_line)
    stacks = [text.seats[name].stack for name in names]
    small, big = (read_amount(amount, decimals) for amount in header.stakes)
    paid, all_in = _paid(text, names, decimals)
    _check_antes(text, decimals)
    full_blind = next((p.amount for p in paid if p.kind == "big blind" and p not in all_in), None)
    # Some exports give a limit game's blinds where the bets usually stand.
    if header.limit != "fixed" or full_blind == big != small:
        small, big = big, 2 * big
    big_blind = full_blind or small
    posts = _posts(paid, all_in, stacks, big_blind, variant.has_blinds)
    small_blind = next((post.amount for post in posts if post.kind == "small blind"), 0)
    stakes = Stakes(
        limit=header.limit,
        small_bet=small,
        big_bet=big,
        small_blind=small_blind,
        big_blind=big_blind,
        ante=max((post.amount for post in posts if post.kind == "ante"), default=0),
        bring_in=_bring_in(text, small) if variant.has_bring_in else None,
    )
    return Setup(variant, stakes, tuple(stacks), tuple(posts), tuple(names), decimals)


def _dealt_in(text: Transcript, blinds: bool) -> set[str]:
    """A listed seat may not be playing, and one that is sitting out may be."""
    names = {post.name for post in text.posts} | {entry.name for entry in text.play if entry.name}
    if blinds:
        listed = text.took_part if text.is_whole else text.seats
        names |= {name for name in listed if text.seats[name].stack and not text.seats[name].away}
    return names


def _in_playing_order(text: Transcript, playing: set[str], blinds: bool) -> list[str]:
    names = sorted(playing, key=lambda name: text.seats[name].number)
    if not blinds:
        return names
    big = next((post.name for post in text.posts if post.kind == "big blind"), None)
    small = next((post.name for post in text.posts if post.kind == "small blind"), None)
    if len(names) == 2 and big and text.seats[names[names[0] == big]].number != text.button:
        # With the button out of its usual place, the rooms differ on who draws first.
        first = next((entry.name for entry in text.play if entry.verb == "draw"), big)
    elif text.button is not None:
        first = next((name for name in names if text.seats[name].number > text.button), "")
    else:
        first = small or big or ""
    at = names.index(first) if first else 0
    return names[at:] + names[:at]


def _paid(text: Transcript, names: list[str], decimals: int) -> tuple[list[Post], list[Post]]:
    """The posts as they were paid, and those of them that put a player all-in."""
    left = {name: text.seats[name].stack for name in names}
    paid: list[Post] = []
    all_in: list[Post] = []
    for line, name, kind, amount in text.posts:
        if amount > left[name]:
            sizes = spoken(amount, decimals), spoken(left[name], decimals)
            raise HistoryError(f"{name} posts {sizes[0]}, but has only {sizes[1]}.", line)
        left[name] -= amount
        seat = names.index(name)
        after = (seat + 1) % len(names)
        earlier = {post.kind: post.seat for post in paid}
        if kind == "big blind" and kind in earlier:
            kind = "extra blind"
        elif kind == "small blind" and (
            kind in earlier or earlier.get("big blind", after) != after
        ):
            kind = "dead blind"  # A player who comes back owes the small blind that they missed.
        # Both blinds at once are told apart later, when the big blind's size is known.
        paid.append(Post(seat, kind or "dead ante", amount))
        if not left[name]:
            all_in.append(paid[-1])
    return paid, all_in


def _check_antes(text: Transcript, decimals: int) -> None:
    """An ante that nobody matched would go back, and so leave the pot looking right."""
    antes = [post for post in text.posts if post.kind == "ante"]
    full = [post.amount for post in antes if post.amount < text.seats[post.name].stack]
    posted = set()
    for line, name, _, amount in antes:
        if name in posted:
            raise HistoryError(f"{name} posts the ante twice.", line)
        if full and amount > min(full):
            sizes = spoken(amount, decimals), spoken(min(full), decimals)
            raise HistoryError(f"{name} antes {sizes[0]}, but another player {sizes[1]}.", line)
        posted.add(name)


def _posts(
    paid: list[Post], all_in: list[Post], stacks: list[int], big_blind: int, blinds: bool
) -> list[Post]:
    """The posts in full, as the engine wants them."""
    ante = max((post.amount for post in paid if post.kind == "ante"), default=0)
    for_the_table = blinds and sum(post.kind == "ante" for post in paid) == 1
    posts: list[Post] = []
    for post in paid:
        seat, kind, amount = post
        if kind == "dead ante":
            dead = amount - big_blind if amount > big_blind else min(amount, big_blind // 2)
            posts.append(Post(seat, "dead blind", dead))
            posts += [Post(seat, "extra blind", amount - dead)] if amount > dead else []
        elif kind == "ante" and for_the_table:
            posts.append(Post(seat, "dead ante", amount))
        elif post in all_in and kind in ("ante", "big blind"):
            posts.append(Post(seat, kind, ante if kind == "ante" else big_blind))
        else:
            posts.append(post)
    if blinds and not any(post.kind == "big blind" for post in posts):
        seat = 0 if len(stacks) == 2 else 1
        if stacks[seat] > ante:
            raise HistoryError("Nobody posts the big blind.")
        posts.append(Post(seat, "big blind", big_blind))  # The ante took their last chip.
    return posts


def _bring_in(text: Transcript, small_bet: int) -> int | None:
    """No line states it. A short one shows in what the callers pay, and a full bet hides it."""
    amounts: list[int] = []
    for entry in text.play:
        if entry.verb == "raise" or (amounts and entry.verb == "deal"):
            break
        if entry.verb in ("bring in", "call") and entry.amount:
            amounts.append(entry.amount)
            if entry.amount < text.seats[entry.name].stack - sum(
                post.amount for post in text.posts if post.name == entry.name
            ):
                break
    return max(amounts) if amounts and max(amounts) < small_bet else None
