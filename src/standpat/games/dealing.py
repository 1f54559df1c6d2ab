"""Starting a hand of any game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, overload

from standpat.baibuu import setup as baibuu
from standpat.baibuu.hand import BaiBuuHand
from standpat.baibuu.stakes import BaiBuuStakes
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import Card, parse_cards, require_distinct
from standpat.core.dealer import Dealer
from standpat.core.errors import InputError, quoted
from standpat.core.hand import Hand, require_chips
from standpat.core.numbers import plain
from standpat.games.arguments import described, is_list, list_of, read_seed, require_order
from standpat.games.catalog import GameName, find_game
from standpat.poker import setup as poker
from standpat.poker.hand import PokerHand
from standpat.poker.stakes import Stakes
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView

_MOST_READ = 100  # Past any table, so that a near miss is told the game's own limit.


@lru_cache(maxsize=64, typed=True)  # A simulation deals the same table again and again.
def _poker_setup(variant: Variant, stakes: Stakes | None, *stacks: int) -> poker.Setup:
    return poker.usual_setup(variant, stakes or Stakes(limit=variant.limits[0]), stacks)


def _stacks(stacks: object) -> list[int]:
    require_order(stacks, "stacks")
    chips = [plain(stack) for stack in list_of(stacks, "stacks", _MOST_READ)]
    for stack in chips:
        require_chips("A stack", stack)
    return chips


def _stack(stack: object) -> int:
    if type(chips := plain(stack)) is not int:
        raise InputError(
            f"A stack must be a whole number, not {described(stack)}. "
            "Give one for everyone, or a list with one for each seat."
        )
    return chips


def _deck(deck: Any) -> tuple[Card, ...]:
    cards = parse_cards(deck)
    require_distinct(cards)
    return cards


@overload
def deal(
    game: Literal["badugi", "razz", "gbu"],  # not a game's name: released type hints
    players: int | None = None,
    *,
    stacks: int | Sequence[int] = 1000,
    stakes: Stakes | None = None,
    seed: int | None = None,
    deck: str | Iterable[str] = (),
) -> Hand[PokerView]: ...
@overload
def deal(
    game: Literal["baibuu"],  # not a game's name: released type hints
    players: int | None = None,
    *,
    stacks: int | Sequence[int] = 1000,
    stakes: BaiBuuStakes | None = None,
    seed: int | None = None,
    deck: str | Iterable[str] = (),
) -> Hand[BaiBuuView]: ...
@overload
def deal(
    game: GameName,
    players: int | None = None,
    *,
    stacks: int | Sequence[int] = 1000,
    stakes: Stakes | BaiBuuStakes | None = None,
    seed: int | None = None,
    deck: str | Iterable[str] = (),
) -> Hand[Any]: ...
def deal(
    game: GameName,
    players: int | None = None,
    *,
    stacks: int | Sequence[int] = 1000,
    stakes: Stakes | BaiBuuStakes | None = None,
    seed: int | None = None,
    deck: str | Iterable[str] = (),
) -> Hand[Any]:
    """Deal a hand of a game, named by its key or its file, by default to six players.

    ``stacks`` is one figure for all, or one for each seat. The same ``seed`` deals the same
    cards. Any cards in ``deck`` are dealt first, in order, a seat's whole share at a time.
    """
    found = find_game(game)
    title, least, most = found.title, found.least, found.most
    each = None if type(stacks) is int or not is_list(stacks) else _stacks(stacks)
    if players is None:
        players = min(max(6, least), most) if each is None else len(each)
    players = plain(players)
    if type(players) is not int or not least <= players <= most:
        raise InputError(f"{title} is for {least} to {most} players, not {quoted(players)}.")
    chips = [_stack(stacks)] * players if each is None else each
    if len(chips) != players:
        raise InputError(f"{players} players need {players} stacks, not {len(chips)}.")
    is_fresh = deck is None or (type(deck) is tuple and not deck)
    dealer = Dealer(read_seed(seed), () if is_fresh else _deck(deck))
    if isinstance(found, Variant) and (stakes is None or isinstance(stakes, Stakes)):
        return PokerHand(_poker_setup(found, stakes, *chips), dealer)
    if not isinstance(found, Variant) and (stakes is None or isinstance(stakes, BaiBuuStakes)):
        return BaiBuuHand(baibuu.usual_setup(stakes or BaiBuuStakes(), chips), dealer)
    wanted = Stakes if isinstance(found, Variant) else BaiBuuStakes
    raise InputError(f"{title} takes its stakes as {wanted.__name__}.")
