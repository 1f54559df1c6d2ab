"""standpat rank"""

from typing import Annotated

import typer

from standpat.cli.console import Json, emit, for_each_hand
from standpat.core.cards import parse_ranks, pretty
from standpat.games import ranking
from standpat.games.catalog import find_game


def rank(
    game: Annotated[str, typer.Argument(help="badugi, razz, gbu or baibuu.")],
    hands: Annotated[
        list[str] | None, typer.Argument(help="Such as As2d3h4c. Default: standard input.")
    ] = None,
    wild: Annotated[str | None, typer.Option(metavar="RANK", help="The wild rank, in gbu.")] = None,
    as_json: Json = False,
) -> None:
    """Name each hand, and pick out the cards that play."""
    key = find_game(game).key
    ranking.wild_rank(key, wild)

    def answer(hand: str) -> None:
        value = ranking.rank(key, hand, wild=wild)
        bare = parse_ranks(hand) is not None
        if as_json:
            plays = [card.rank if bare else card for card in value.plays]
            emit({"hand": hand, "name": value.name, "plays": plays, "strength": value.strength})
        else:
            print(f"{hand}: {value.name}" + ("" if bare else f"  [{pretty(value.plays)}]"))

    for_each_hand(hands, answer)
