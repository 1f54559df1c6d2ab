"""standpat baibuu"""

from typing import TYPE_CHECKING, Annotated, cast

import typer

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.cli.console import Json, emit, for_each_hand
from standpat.core.cards import dashed, parse_ranks, pretty
from standpat.games.ranking import read_four
from standpat.rankings.baibuu import natural

if TYPE_CHECKING:
    from standpat.odds.baibuu import Way

app = typer.Typer(help="Set Bai Buu hands, and work out the house's edge.")

TiesOption = Annotated[str, typer.Option(metavar="house|push", help="Who takes an equal hand.")]
Commission = Annotated[float, typer.Option(metavar="PERCENT", help="Taken from each win.")]


@app.command("set")
def set_hands(
    hands: Annotated[
        list[str] | None, typer.Argument(help="Four cards or ranks. Default: standard input.")
    ] = None,
    ties: TiesOption = "house",
    commission: Commission = 0,
    as_json: Json = False,
) -> None:
    """Set each hand by the house way, and give the exact value of every way to set it."""
    from standpat.odds.baibuu import ways_to_set

    stakes = _stakes(ties, commission)

    def answer(hand: str) -> None:
        cards, bare = read_four(hand), parse_ranks(hand) is not None
        usual, ways = house_way(cards), ways_to_set(cards, stakes)
        if as_json:
            house = usual and {**_fields(usual.setting, bare), "rule": usual.rule}
            valued = [{**_fields(w.setting, bare), "ev": w.ev} for w in ways if w.setting]
            best = valued[0] if valued else None
            facts = {"ev": ways[0].ev, "ways": valued}
            emit({"hand": hand, "natural": usual is None, "house": house, "best": best, **facts})
        elif usual:
            print(f"{hand}: {_words(usual.setting, bare)}. {usual.rule}.")
            _print_ways(ways, bare)
        else:
            print(f"{hand}: {natural(cards)}, a natural, which is not set.")
            print(f"  Worth      {ways[0].ev:+.4f} a chip")

    for_each_hand(hands, answer)


@app.command()
def edge(
    ties: TiesOption = "house",
    commission: Commission = 0,
    strategy: Annotated[
        str, typer.Option(metavar="best|house|simple", help="How the player sets.")
    ] = "best",
    as_json: Json = False,
) -> None:
    """The exact house edge, against best play unless another strategy is named."""
    from standpat.odds.edge import house_edge

    stakes, strategy = _stakes(ties, commission), strategy.lower()
    figure = house_edge(ties=stakes.ties, commission=commission, strategy=strategy)
    if as_json:
        emit({"edge": figure, "ties": stakes.ties, "commission": commission, "strategy": strategy})
        return
    against = "best play" if strategy == "best" else f"the {strategy} way"
    favour = " The player has the advantage." if figure < 0 else ""
    print(f"House edge against {against}: {figure:.4%}.{favour}")


def _stakes(ties: str, commission: float) -> BaiBuuStakes:
    return BaiBuuStakes(ties=cast(Ties, ties.lower()), commission=commission)


def _print_ways(ways: list["Way"], bare: bool) -> None:
    for place, way in enumerate(ways):
        if way.setting:
            label = "Or" if place else "Best play"
            print(f"  {label:<10} {way.ev:+.4f} a chip: {_words(way.setting, bare)}")


def _fields(setting: Setting, bare: bool) -> dict[str, list[str]]:
    high, low = ([card.rank if bare else card for card in hand.plays] for hand in setting)
    return {"high": high, "low": low}


def _words(setting: Setting, bare: bool) -> str:
    high, low = (f"{(dashed if bare else pretty)(hand.plays)} ({hand.name})" for hand in setting)
    return f"High {high}, Low {low}"
