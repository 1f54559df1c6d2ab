"""The stakes, stacks and forced bets of a PHH hand."""

from dataclasses import replace
from decimal import Decimal

from standpat.core.errors import InputError
from standpat.history.phh.fields import Fields
from standpat.history.posts import departures_in, require_players
from standpat.history.script import Details, HistoryError, Step
from standpat.poker.referee import Departure
from standpat.poker.setup import Post, PostKind, Setup
from standpat.poker.stakes import Limit, Stakes
from standpat.poker.variant import Variant


def read_setup(
    fields: Fields, details: Details, variant: Variant, limit: Limit, steps: list[Step]
) -> tuple[Setup, list[Departure]]:
    given = fields.items("starting_stacks")
    require_players(variant, len(given), lambda: fields.line("starting_stacks"))
    unknown = [s for s, stack in enumerate(given) if type(stack) is Decimal and stack.is_infinite()]
    stacks = [
        0 if s in unknown else fields.chips("starting_stacks", v) for s, v in enumerate(given)
    ]
    antes = _by_seat(fields, "antes", len(stacks))
    blinds = _blinds(fields, len(stacks)) if variant.has_blinds else []
    stakes = _stakes(fields, variant, limit, max(antes), blinds)
    if unknown:
        # Deep enough never to run out, and round enough to read as a stand-in.
        most = max(stacks) + max(antes) + sum(step.amount or 0 for step in steps) + stakes.big_bet
        deep = 10 ** len(str(most + sum(post.amount for post in blinds)))
        stacks = [deep if seat in unknown else stack for seat, stack in enumerate(stacks)]
        details.unknown_stacks = frozenset(unknown)
    if not all(stacks):
        fields.refuse("starting_stacks", "has a player with no chips")
    uneven = len(set(antes)) > 1
    short = any(stack < ante for stack, ante in zip(stacks, antes, strict=True))
    dead = (uneven or short) and not fields.get("ante_trimming_status", bool)
    kind: PostKind = "dead ante" if dead else "ante"
    posts = [Post(seat, kind, ante) for seat, ante in enumerate(antes) if ante] + blinds
    names = fields.names(len(stacks))
    setup = Setup(variant, stakes, tuple(stacks), tuple(posts), names, fields.decimals)
    dealt_here = "_standpat" in fields.values and details.venue in ("", "Standpat")
    return setup, departures_in(setup, dealt_here=dealt_here)


def _by_seat(fields: Fields, key: str, players: int, *, signed: bool = False) -> list[int]:
    amounts = fields.all_chips(key, players, signed=signed)
    return amounts[::-1] if players == 2 else amounts


def _blinds(fields: Fields, players: int) -> list[Post]:
    """A negative entry is a newcomer's post, which does not move the first turn."""
    amounts = _by_seat(fields, "blinds_or_straddles", players, signed=True)
    seats = [seat for seat in ((1, 0) if players == 2 else range(players)) if amounts[seat] > 0]
    if not seats:
        fields.refuse("blinds_or_straddles", "has no big blind")
    seats[:2] = sorted(seats[:2], key=amounts.__getitem__)
    kinds: list[PostKind] = ["small blind", "big blind"] if len(seats) > 1 else ["big blind"]
    kinds += ["straddle"] * (len(seats) - 2)
    posts = [Post(seat, kind, amounts[seat]) for seat, kind in zip(seats, kinds, strict=True)]
    return posts + [
        Post(s, "extra blind", -amount) for s, amount in enumerate(amounts) if amount < 0
    ]


def _stakes(
    fields: Fields, variant: Variant, limit: Limit, ante: int, blinds: list[Post]
) -> Stakes:
    posted = {post.kind: post.amount for post in blinds}
    fixed = limit == "fixed"
    small_bet = fields.chips("small_bet" if fixed else "min_bet")
    big_bet = fields.chips("big_bet") if fixed else None
    big_blind = posted.get("big blind")
    bring_in = fields.chips("bring_in") if variant.has_bring_in else None
    if variant.has_bring_in and not fixed and "_small_bet" in fields.values:
        small_bet, big_blind = (
            fields.chips("_small_bet", fields.values.pop("_small_bet")),
            small_bet,
        )
    cap = fields.values.get("_cap", 4)
    try:
        return Stakes(
            limit=limit,
            small_bet=small_bet,
            big_bet=big_bet,
            small_blind=posted.get("small blind", 0) if blinds else None,
            big_blind=big_blind,
            ante=ante,
            bring_in=bring_in,
            cap=cap or None,
        )
    except InputError as error:
        raise HistoryError(str(error), fields.line("small_bet" if fixed else "min_bet")) from None


def with_short_posts(setup: Setup, steps: list[Step]) -> Setup | None:
    """The setup of a room where a short blind or bring-in lowers the call, if this hand has one."""
    stakes = setup.stakes
    behind = [max(0, stack - (stakes.ante or 0)) for stack in setup.stacks]
    settings = dict(vars(stakes))
    blinds = [min(p.amount, behind[p.seat]) for p in setup.posts if not p.kind.endswith("ante")]
    bring_ins = [behind[step.seat] for step in steps if step.verb in ("bring in", "raise")]
    if blinds and 0 < max(blinds) < stakes.big_blind:
        settings.update(big_blind=max(blinds), small_blind=min(stakes.small_blind, max(blinds)))
    elif setup.variant.has_bring_in and bring_ins and 0 < bring_ins[0] < stakes.bring_in:
        settings.update(bring_in=bring_ins[0])
    else:
        return None
    return replace(setup, stakes=Stakes(**settings))
