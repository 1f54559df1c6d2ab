"""standpat study"""

from math import isnan
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import Json, compiling_notice, emit, print_table
from standpat.cli.replay import expanded, printable
from standpat.core.errors import InputError, quoted
from standpat.odds.rounding import adding_up

if TYPE_CHECKING:
    from standpat.coach.studying.messages import Figures, Grid
    from standpat.history.history import History
    from standpat.solver.study import Study

_RARE, _OUT = 0.0005, 0.005  # The least share of a class, and the least weight of a square.
_MIXED = 0.25


def study(
    file: Annotated[Path, typer.Argument(metavar="FILE.phh", help="One unfinished hand.")],
    ranges: Annotated[
        list[str] | None,
        typer.Option("--range", metavar="pN=RANGE", help="Default: as strong would have played."),
    ] = None,
    accuracy: Annotated[
        float | None,
        typer.Option(metavar="X", help="The exploitability wanted, in pots. Default: 0.002."),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="List every holding, in place of the classes.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Solve the decision that a hand waits for, with every holding of the seat to act."""
    from standpat.history.given import history_given
    from standpat.solver import study as solver

    file, *more = expanded([file])
    if more:
        raise InputError(f"That matches {len(more) + 1:,} files. Give just one.")
    history = history_given(file, bare_ranks=True)
    given = _by_seat(ranges or [], len(history.players))
    with compiling_notice("about a minute"):
        found = solver.study(history, ranges=given or None, accuracy=accuracy)
        if (seat := found.seat) is None:
            raise InputError("Nobody has a decision to make: a face-up card is due.")
        if as_json:
            _emit_study(history, found, seat)
        else:
            _print_study(history, found, seat, every)


def _by_seat(ranges: list[str], players: int) -> dict[int, str]:
    from standpat.history.phh.actions import player_number

    given = {}
    for text in ranges:
        player, _, cards = text.partition("=")
        if not cards:
            raise InputError(f"Write a range as pN=RANGE, such as p2=3to8, not {quoted(text)}.")
        if (seat := player_number(player.strip().lower(), players)) in given:
            raise InputError(f"p{seat + 1} is given two ranges. Join them with a /.")
        given[seat] = cards
    return given


def _emit_study(history: "History", found: "Study", seat: int) -> None:
    from standpat.coach.wording import action_of

    decimals, chances, values = (
        found.position.public.setup.decimals,
        found.strategy(),
        found.values(),
    )
    emit({
        "seat": seat,
        "player": history.players[seat],
        "basis": found.basis,
        "chips_only": history.details.in_tournament,
        "exploitability": found.exploitability,
        "actions": [action_of(move, decimals) for move in found.moves],
        "value": [found.value(each) for each in range(len(history.players))],
        "holdings": [
            {
                "holding": name,
                "weight": weight,
                "probabilities": chances[name],
                "evs": [None if isnan(value) else value for value in values[name]],
            }
            for name, weight in found.range(seat).items()
        ],
    })  # fmt: skip


def _print_study(history: "History", found: "Study", seat: int, every: bool) -> None:
    import numpy as np

    from standpat.coach.studying.figures import SeatRange
    from standpat.coach.studying.outline import actions_at
    from standpat.coach.studying.squares import Square
    from standpat.coach.wording import CHIPS_ONLY
    from standpat.solver import worths

    position, labels = found.position, _labels(history, found)
    own, actions = SeatRange(found, seat, worths.of_holdings(position)), actions_at(position.public)
    drawn, decimals = own.drawn(), position.public.setup.decimals
    pot = position.hand.pot / 10**decimals
    print(printable(f"{history.players[seat]} to act, with {pot:,.{decimals}f} in the pot."))
    letters = [action["letter"] for action in actions]
    for grid in drawn["grids"]:
        _print_grid(grid, {square["id"]: square for square in drawn["squares"]}, letters)
    key = ", ".join(f"{action['letter']} {action['name'].lower()}" for action in actions)
    second = "A small letter, or /1," if "1" in letters else "A small letter"
    print(f"\n{key}. {second} is a second play. A dot is out of the range.")
    print("Each play has how often it is made, and what it wins from here on.", end="\n\n")
    rows = [row for row in (*drawn["totals"], *drawn["classes"]) if row["share"] >= _RARE]
    if every:
        names = position.holdings(seat).names
        places, groups = np.arange(len(names)), [Square(n, n, n or "None") for n in names]
        rows = own.figures(groups, places, places)
        rows.sort(key=lambda row: -max(value for value in row["values"] if value is not None))
    # Three figures of the pot, so that five draws fit in 80 columns.
    digits = max(3 - len(str(int(pot))), 0) + (pot < 1)
    print_table(["Holding" if every else "Class", "Share", *labels], _lines(rows, digits))
    print(f"\n{drawn['remark']}" if drawn["remark"] else "")
    winners = (
        f"{player} {_chips(value, digits)}"
        for each, player in enumerate(history.players)
        if (value := found.value(each))
    )
    print(printable(f"Each range wins: {', '.join(winners)}."))
    line = "An estimate" if found.basis == "estimate" else found.basis.capitalize()
    if (chips := found.exploitability) is not None:
        line += f", and exploitable by {chips / pot:.2%} of the pot"
    print(f"{line}.", *[CHIPS_ONLY] * history.details.in_tournament, sep="\n")


def _print_grid(grid: "Grid", squares: dict[str, "Figures"], letters: list[str]) -> None:
    def mark(name: str | None) -> str:
        if name not in squares or squares[name]["weight"] < _OUT:
            return "." * (name in squares)
        first, *rest = sorted(zip(squares[name]["mix"], letters, strict=True), reverse=True)
        second = "".join(letter.lower() for share, letter in rest[:1] if share >= _MIXED)
        return first[1] + "/" * second.isdigit() + second  # Or two draws would read as one number.

    def head(rank: str) -> str:
        return rank + "*" * (rank == grid["wild"] != "")

    marks = [[*map(mark, row)] for row in grid["cells"]]
    if any(each.strip(".") for row in marks for each in row):
        print(f"\n{grid['title']}. {grid['about']}{' * is wild.' * bool(grid['wild'])}")
        lines = zip(("", *grid["rows"]), ([*map(head, grid["columns"])], *marks), strict=True)
        for rank, row in lines:
            print("".join(f"{each:<4}" for each in (head(rank), *row)).rstrip())


def _lines(rows: list["Figures"], digits: int) -> list[tuple[str, ...]]:
    columns = [[row["words"] for row in rows], [f"{row['share']:.1%}" for row in rows]]
    mixes = [adding_up(row["mix"]) for row in rows]
    for play in range(len(mixes[0])):
        wins = [_chips(row["values"][play], digits) for row in rows]
        width = max(map(len, wins))
        oftens = (f"{mix[play]:.0%}" if mix[play] >= _OUT else "" for mix in mixes)
        columns.append([f"{often} {won:>{width}}" for often, won in zip(oftens, wins, strict=True)])
    return list(zip(*columns, strict=True))


def _labels(history: "History", found: "Study") -> list[str]:
    from standpat.coach.wording import label_of

    decimals, currency = found.position.public.setup.decimals, history.details.currency
    return [
        f"Draw {len(move.cards)}" if move.cards else label_of(move, decimals, currency)
        for move in found.moves
    ]


def _chips(value: float | None, places: int) -> str:
    return "" if value is None else f"{value:+,.{places}f}" if round(value, places) else "0"
