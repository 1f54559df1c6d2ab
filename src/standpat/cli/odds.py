"""standpat odds, and standpat outs"""

import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated

import typer

from standpat.cli.console import Json, compiling_notice, emit, print_table, progress_bar

Game = Annotated[
    str, typer.Argument(help="A poker game that standpat games lists, or a .toml file.")
]
# Lists, or a second --dead would silently replace the first.
Dead = Annotated[list[str] | None, typer.Option(metavar="CARDS", help="Cards out of the deck.")]
Board = Annotated[
    list[str] | None,
    typer.Option(metavar="CARDS", help="Table cards turned so far, or a stud game's common card."),
]
Draws = Annotated[int | None, typer.Option(metavar="N", help="Draws to come. Default: all.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Repeats a sampled answer.")]

_HANDS_HELP = (
    "Two to eight, each as dealt, with ? for an unknown card: AsAdKh, '??7'. Before a draw, the "
    "cards kept will do, and As2d3h:J stands pat on a jack. Ranges: 3to8, patT, pairT."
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
    players, is_split = answer.players, bool(answer.players[0].halves)

    def percents(*shares: float) -> list[str]:
        return [f"{share:.{places}%}" for share in shares]

    headings = ["Hand", "Equity", *(("Scoop", "Split") if is_split else ("Win", "Tie"))]
    headings += [] if answer.exact else ["Std. error"]
    rows = [(p.hand, *percents(p.equity, p.win, p.tie), f"{p.stderr:.3%}") for p in players]
    print_table(headings, [row[: len(headings)] for row in rows])
    if finishes and not is_split:
        _print_finishes(hands, [player.finishes for player in players])
    for halves in zip(*(player.halves for player in players), strict=True):
        headings = [halves[0].name, "Equity", "Win", "Tie"]
        headings += ["Qualifies"] if any(half.qualifies < 1 for half in halves) else []
        rows = [
            (player.hand, *percents(half.equity, half.win, half.tie, half.qualifies))
            for player, half in zip(players, halves, strict=True)
        ]
        print()
        print_table(headings, [row[: len(headings)] for row in rows])
        if finishes:
            _print_finishes(hands, [half.finishes for half in halves])
    print(_method(answer.exact, answer.samples))


def outs(
    game: Game,
    hand: Annotated[str, typer.Argument(help="Such as As2d3h, or A23K.")],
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
    for name, finishes in (answer.halves or {"Chance": answer.finishes}).items():
        _print_finishes([name], [finishes])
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
