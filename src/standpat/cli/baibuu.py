"""standpat baibuu"""

from typing import Annotated

import typer

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting
from standpat.cli.console import Json, emit, for_each_hand
from standpat.core.cards import dashed, parse_ranks, pretty
from standpat.games.ranking import read_four
from standpat.ranking.baibuu import natural

app = typer.Typer(help="Set Bai Buu hands.")


@app.command("set")
def set_hands(
    hands: Annotated[
        list[str] | None, typer.Argument(help="Four cards or ranks. Default: standard input.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Set each hand by the house way."""

    def answer(hand: str) -> None:
        cards, bare = read_four(hand), parse_ranks(hand) is not None
        way = house_way(cards)
        if as_json:
            house = way and {**_fields(way.setting, bare), "rule": way.rule}
            emit({"hand": hand, "natural": way is None, "house": house})
        elif way:
            print(f"{hand}: {_words(way.setting, bare)}. {way.rule}.")
        else:
            print(f"{hand}: {natural(cards)}, a natural, which is not set.")

    for_each_hand(hands, answer)


def _fields(setting: Setting, bare: bool) -> dict[str, list[str]]:
    high, low = ([card.rank if bare else card for card in hand.plays] for hand in setting)
    return {"high": high, "low": low}


def _words(setting: Setting, bare: bool) -> str:
    high, low = (f"{(dashed if bare else pretty)(hand.plays)} ({hand.name})" for hand in setting)
    return f"High {high}, Low {low}"
