"""standpat rank"""

from typing import Annotated

import typer

from standpat.cli.console import Json, emit, for_each_hand
from standpat.core.cards import parse_ranks, pretty
from standpat.games import ranking
from standpat.games.catalog import find_game
from standpat.rankings.value import HandValue


def rank(
    game: Annotated[str, typer.Argument(help="A game's key, or its .toml file.")],
    hands: Annotated[
        list[str] | None, typer.Argument(help="Such as As2d3h4c. Default: standard input.")
    ] = None,
    wild: Annotated[
        str | None, typer.Option(metavar="RANK", help="The rank that a table card has made wild.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Name each hand, and pick out the cards that play."""
    found = find_game(game)
    ranking.wild_ranks(found, wild)

    def answer(hand: str) -> None:
        value = ranking.rank(found, hand, wild=wild)
        bare = parse_ranks(hand) is not None
        if as_json:
            halves = [half and _fields(half, bare) for half in value.halves]
            emit({"hand": hand, **_fields(value, bare), **({"halves": halves} if halves else {})})
            return
        parts = (part for part in value.halves or [value] if part)
        words = (part.name + ("" if bare else f"  [{pretty(part.plays)}]") for part in parts)
        print(f"{hand}: {' / '.join(words)}")

    for_each_hand(hands, answer)


def _fields(value: HandValue, bare: bool) -> dict[str, object]:
    plays = [card.rank if bare else card for card in value.plays]
    return {"name": value.name, "plays": plays, "strength": value.strength}
