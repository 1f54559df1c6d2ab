"""standpat odds, and standpat outs"""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated

import typer

from standpat.cli.console import Json, compiling_notice, emit, print_table, progress_bar

Game = Annotated[str, typer.Argument(help="badugi, razz or gbu.")]
# Lists, or a second --dead would silently replace the first.
Dead = Annotated[list[str] | None, typer.Option(metavar="CARDS", help="Cards out of the deck.")]
Board = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help="Table cards turned so far, or Razz's common card."),
]
Draws = Annotated[int | None, typer.Option(metavar="N", help="Badugi draws to come. Default: 3.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeats a sampled answer.")]

_HANDS_HELP = (
    "Two to eight. Badugi: As2d3h, As2d3h:J, 3to7, patT. Razz: A23, '??7', '??7K=3to8'. "
    "gbu: AsAdKh, '??Kh', pairT."
)
_REPORT_SECONDS = 2


def odds(
    game: Game,
    hands: Annotated[list[str], typer.Argument(help=_HANDS_HELP)],
    dead: Dead = None,
    board: Board = None,
    draws: Draws = None,
    exact: Annotated[bool, typer.Option("--exact", help="Count every deal.")] = False,
    samples: Annotated[int | None, typer.Option(metavar="N", help="Sample N deals.")] = None,
    seed: Seed = None,
    threads: Annotated[int | None, typer.Option(metavar="N", help="Default: one a core.")] = None,
    finishes: Annotated[
        bool, typer.Option("--finishes", help="Also show what each hand ends as.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Each hand's share of the pot at showdown: exact when that is quick, otherwise sampled."""
    from standpat.odds.equity import equity

    with compiling_notice("a few seconds"), _progress() as progress:
        answer = equity(
            game, hands, dead=_joined(dead), board=_joined(board), draws=draws, exact=exact,
            samples=samples, seed=seed, threads=threads, progress=progress,
        )  # fmt: skip
    if as_json:
        emit(asdict(answer))
        return
    places = 4 if answer.exact else 2
    headings = ("Hand", "Equity", "Win", "Tie", "Std. error")[: 4 if answer.exact else 5]
    rows = [
        (p.hand, *(f"{x:.{places}%}" for x in (p.equity, p.win, p.tie)), f"{p.stderr:.3%}")
        for p in answer.players
    ]
    print_table(headings, [row[: len(headings)] for row in rows])
    if finishes:
        _print_finishes(hands, [player.finishes for player in answer.players])
    print(_method(answer.exact, answer.samples))


def outs(
    game: Game,
    hand: Annotated[str, typer.Argument(help="Such as As2d3h, or A23K in Razz.")],
    dead: Dead = None,
    board: Board = None,
    draws: Draws = None,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    """The next cards that improve one hand, and its chance of finishing in each class."""
    from standpat.odds.outs import outs as find_outs

    with compiling_notice("a few seconds"):
        answer = find_outs(
            game, hand, dead=_joined(dead), board=_joined(board), draws=draws, seed=seed
        )
    if as_json:
        emit({**asdict(answer), "count": answer.count})
        return
    print(f"{hand}: {answer.holds}. Outs: {answer.count} of {answer.unseen} unseen cards.")
    for name, cards in answer.cards.items():
        print(f"  {name}: {' '.join(cards)}")
    _print_finishes(["Chance"], [answer.finishes])
    print(_method(answer.exact, answer.samples))


def _joined(cards: list[str] | None) -> str:
    return " ".join(cards or ())


def _print_finishes(headings: Sequence[str], columns: Sequence[Mapping[str, float]]) -> None:
    names = [name for name in columns[0] if any(column[name] for column in columns)]
    print()
    rows = [(name, *(f"{column[name]:.2%}" for column in columns)) for name in names]
    print_table(("Finishes with", *headings), rows)


def _method(exact: bool, samples: int) -> str:
    count = f"{samples:,}" if samples < 10**15 else f"{samples:.3e}"
    deals = f"{count} deal" + "s" * (samples != 1)
    return f"Exact, over {deals}." if exact else f"Sampled from {deals}."


@contextmanager
def _progress() -> Iterator[Callable[[float], None]]:
    """A bar on a terminal, and elsewhere a line every few seconds. A quick run shows neither."""
    bar = progress_bar()
    task = bar.add_task("Dealing", total=1)
    due: float | None = None

    def report(done: float) -> None:
        nonlocal due
        now = time.monotonic()
        bar.update(task, completed=done)
        if due is None:
            due = now + (_REPORT_SECONDS if bar.disable else 0.3)
        elif now >= due:
            due = now + _REPORT_SECONDS
            bar.start()
            if bar.disable:
                print(f"Dealing: {done:.1%}", file=sys.stderr)

    try:
        yield report
    finally:
        if not bar.disable:
            bar.stop()
