"""The part of a spot's link that gives the game, the seats, the stakes and the stacks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from standpat.core.errors import InputError, quoted
from standpat.poker.setup import MOST_PLAYERS, Post, PostKind, Setup, usual_setup
from standpat.poker.stakes import Stakes
from standpat.poker.variant import Variant
from standpat.solver.trained import trained_games

TABLE_FIELDS = (
    "game", "players", "bets", "blinds", "ante", "bringin", "cap", "stacks", "posts", "decimals",
)  # fmt: skip
MOST_CHIPS = 10**12
_DEEP = 100  # Small bets.
_MOST_CAP, _MOST_DECIMALS = 99, 8
_POSTS: dict[str, PostKind] = {"small": "small blind", "big": "big blind", "extra": "extra blind"}
_LATE = ("Lojack", "Hijack", "Cutoff", "Button", "Small blind", "Big blind")


def positions(players: int) -> list[str]:
    """In a game with blinds, in the order of acting."""
    if players == 2:
        return ["Button", "Big blind"]
    late = _LATE[-min(players, max(players - 1, 5)) :]
    return [*("Under the gun", "Under the gun + 1")[: players - len(late)], *late]


def seat_names(game: Variant, players: int) -> list[str]:
    if not game.has_blinds:
        return [f"Seat {seat + 1}" for seat in range(players)]
    first = 1 if players == 2 else 2
    return [positions(players)[(seat - first) % players] for seat in range(players)]


def number(what: str, text: str, most: int, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,15}", text) or not least <= int(text) <= most:
        raise InputError(f"{what} is a whole number from {least} to {most:,}, not {quoted(text)}.")
    return int(text)


def read_seat(text: str, players: int) -> int:
    if text not in (seats := [f"p{seat + 1}" for seat in range(players)]):
        raise InputError(f"The seats at this table are p1 to p{players}, not {quoted(text)}.")
    return seats.index(text)


def read_table(fields: Mapping[str, str]) -> Setup:
    """Whatever is left out is as in ``standpat.deal``, but for two players."""
    games = {game.key: game for game in trained_games()}
    if (game := games.get(key := fields.get("game", ""))) is None:
        raise InputError(f"Study is for one of {', '.join(games)}, not {quoted(key)}.")
    players = number("The number of players", fields.get("players", "2"), game.most, game.least)
    stakes = _stakes(fields)
    written = fields.get("stacks", str(_DEEP * stakes.small_bet)).split("-")
    if len(written) not in (1, players):
        raise InputError(f"Give one stack for all, or {players} of them, not {len(written)}.")
    stacks = [number("A stack", text, _DEEP * MOST_CHIPS, 1) for text in written]
    setup = usual_setup(game, stakes, stacks * (players // len(stacks)), seat_names(game, players))
    if "posts" in fields:
        setup = replace(setup, posts=_posts(setup, fields["posts"]))
    decimals = number("The number of decimals", fields.get("decimals", "0"), _MOST_DECIMALS)
    return replace(setup, decimals=decimals)


def _stakes(fields: Mapping[str, str]) -> Stakes:
    def chips(name: str, *whats: str) -> list[int | None]:
        if name not in fields:
            return [None] * len(whats)
        if len(parts := fields[name].split("-", len(whats) - 1)) < len(whats):
            raise InputError(f"Write the {name} as in 10-20, not {quoted(fields[name])}.")
        return [number(what, part, MOST_CHIPS) for what, part in zip(whats, parts, strict=True)]

    small_bet, big_bet = chips("bets", "The small bet", "The big bet")
    small_blind, big_blind = chips("blinds", "The small blind", "The big blind")
    cap = fields.get("cap", "4")
    return Stakes(
        small_bet=10 if small_bet is None else small_bet,
        big_bet=big_bet,
        small_blind=small_blind,
        big_blind=big_blind,
        ante=chips("ante", "The ante")[0],
        bring_in=chips("bringin", "The bring-in")[0],
        cap=None if cap == "none" else number("The cap", cap, _MOST_CAP, 1),
    )


def _posts(setup: Setup, text: str) -> tuple[Post, ...]:
    posts = [post for post in setup.posts if post.kind == "ante"]
    for word in [] if text == "none" else text.split("-", MOST_PLAYERS):
        parts = word.split(".")
        if len(parts) != 3 or parts[1] not in _POSTS or not setup.variant.has_blinds:
            raise InputError(f"{quoted(word)} is not a blind here. One is written as p2.big.10.")
        amount = number("A blind", parts[2], setup.stakes.big_blind)
        posts.append(Post(read_seat(parts[0], len(setup.stacks)), _POSTS[parts[1]], amount))
    if len({post.seat for post in _blinds(posts)}) < len(_blinds(posts)):
        raise InputError("A seat posts one blind at most.")
    return tuple(posts)


def _blinds(posts: "tuple[Post, ...] | list[Post]") -> list[Post]:
    return [post for post in posts if post.kind != "ante"]


def table_fields(setup: Setup) -> Iterator[tuple[str, str]]:
    """A field that is as usual is empty."""
    game, stakes, stacks = setup.variant, setup.stakes, setup.stacks
    usual = Stakes(small_bet=stakes.small_bet)
    ante, usual_ante = (
        max((post.amount for post in each.posts if post.kind == "ante"), default=0)
        for each in (setup, usual_setup(game, usual, stacks))
    )
    bets, blinds = (stakes.small_bet, stakes.big_bet), (stakes.small_blind, stakes.big_blind)
    has_odd_blinds = game.has_blinds and blinds != (usual.small_blind, usual.big_blind)
    yield "game", game.key
    yield "players", str(len(stacks))
    yield "bets", "{}-{}".format(*bets) * (bets != (10, 20))
    yield "blinds", "{}-{}".format(*blinds) * has_odd_blinds
    yield "ante", str(ante) * (ante != usual_ante)
    yield (
        "bringin",
        str(stakes.bring_in) * (game.has_bring_in and stakes.bring_in != usual.bring_in),
    )
    yield "cap", str(stakes.cap or "none") * (stakes.cap != usual.cap)
    written = "-".join(map(str, stacks if len(set(stacks)) > 1 else stacks[:1]))
    yield "stacks", written * (written != str(_DEEP * stakes.small_bet))
    if sorted(posts := _blinds(setup.posts)) != sorted(
        _blinds(usual_setup(game, stakes, stacks).posts)
    ):
        words = (f"p{seat + 1}.{kind.split()[0]}.{amount}" for seat, kind, amount in posts)
        yield "posts", "-".join(words) or "none"
    yield "decimals", str(setup.decimals or "")
